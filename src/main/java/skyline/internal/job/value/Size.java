package skyline.internal.job.value;

import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A picture's size in pixels.
 *
 * @param paper the sheet that it fills at {@link #PAPER_DPI}, as in "a4"; else empty
 */
public record Size(int width, int height, String paper) {
  public static final int PAPER_DPI = 300;
  public static final int LONGEST_SIDE = 16_384;

  private static final List<Map.Entry<String, Size>> NAMED =
      List.of(
          Map.entry("banner", new Size(1660, 480)),
          Map.entry("link", new Size(1200, 630)),
          Map.entry("square", new Size(1080, 1080)),
          Map.entry("story", new Size(1080, 1920)),
          Map.entry("4k", new Size(3840, 2160)),
          paper("a4", 2480, 3508),
          paper("a4-landscape", 3508, 2480),
          paper("a3", 3508, 4961),
          paper("a3-landscape", 4961, 3508),
          paper("a2", 4961, 7016),
          paper("a2-landscape", 7016, 4961));

  public Size(int width, int height) {
    this(width, height, "");
  }

  private static Map.Entry<String, Size> paper(String name, int width, int height) {
    return Map.entry(name, new Size(width, height, name));
  }

  /** Zero unless it is paper. */
  public int dpi() {
    return paper.isEmpty() ? 0 : PAPER_DPI;
  }

  public static List<String> names() {
    return NAMED.stream().map(Map.Entry::getKey).toList();
  }

  /** A name, both sides, or the width at 16:9. Null for anything else, or past the limit. */
  public static @Nullable Size parse(String text) {
    for (Map.Entry<String, Size> named : NAMED) {
      if (named.getKey().equalsIgnoreCase(text)) {
        return named.getValue();
      }
    }
    Matcher sides = Pattern.compile("(\\d{1,9})(?: ?[xX\u00d7] ?(\\d{1,9}))?").matcher(text);
    if (!sides.matches()) {
      return null;
    }
    int width = Integer.parseInt(sides.group(1));
    int height =
        sides.group(2) == null
            ? (int) Math.round(width * 9.0 / 16)
            : Integer.parseInt(sides.group(2));
    return Math.min(width, height) >= 1 && Math.max(width, height) <= LONGEST_SIDE
        ? new Size(width, height)
        : null;
  }

  public long pixels() {
    return (long) width * height;
  }

  /** As it is typed. */
  @Override
  public String toString() {
    return paper.isEmpty() ? width + "x" + height : paper;
  }
}
