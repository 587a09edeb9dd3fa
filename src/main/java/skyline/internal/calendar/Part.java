package skyline.internal.calendar;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A named share of a calendar, such as a language or an author. The name is a stranger's text.
 *
 * @param color the colour that its source gives it, as 0xRRGGBB
 */
public record Part(String name, Amount total, @Nullable Integer color) {
  /** The name of whatever cannot be placed, or is too small to show. */
  public static final String OTHER = "other";

  /** With the remainder last. */
  public static final Comparator<Part> LARGEST_FIRST =
      Comparator.comparing(Part::isOther)
          .thenComparing(Part::total, Comparator.reverseOrder())
          .thenComparing(Part::name);

  /**
   * The first {@code most} named parts of a sorted list, and the rest as {@link #OTHER}. A part
   * that would be the rest alone keeps its name.
   */
  public static List<Part> largest(List<Part> all, int most) {
    if (all.size() <= most + 1) {
      return all;
    }
    List<Part> rest =
        all.subList(most, all.size()).stream().filter(one -> !one.total.isZero()).toList();
    List<Part> kept = new ArrayList<>(all.subList(0, most));
    kept.addAll(
        rest.size() < 2 ? rest : List.of(new Part(OTHER, Amount.sum(rest, Part::total), null)));
    return kept;
  }

  public boolean isOther() {
    return name.equals(OTHER);
  }
}
