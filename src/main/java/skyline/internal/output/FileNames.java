package skyline.internal.output;

import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import skyline.internal.layout.Scenes;
import skyline.internal.source.LoadedCalendar;

/** Makes files' names from calendars' and parts' names, which cannot be trusted. */
public final class FileNames {
  /** As in frame-%03d.png, with the number of digits in its group. */
  public static final Pattern FRAME_NUMBER = Pattern.compile("%(?:0?([1-9])d|d(?![A-Za-z]))");

  /** Nearly always of up to three bytes each, which leaves room in a name of 255. */
  private static final int MOST_CHARACTERS = 60;

  private FileNames() {}

  /** As in "octocat-2024-skyline". */
  public static String stem(LoadedCalendar loaded) {
    return stem(loaded.calendar().name(), loaded.slug());
  }

  /** From the name on the plinth, so that a file that is passed on has no name that it hides. */
  public static String stem(Scenes scenes, String slug) {
    return stem(scenes.label(), slug);
  }

  private static String stem(String name, String slug) {
    String safe = safe(name);
    return safe + (safe.isEmpty() ? "" : "-") + slug + "-skyline";
  }

  /** One word for each name. They differ even where a file system ignores letter case. */
  static List<String> distinct(List<String> names) {
    Set<String> taken = new HashSet<>();
    List<String> words = new ArrayList<>();
    for (String name : names) {
      String spelt =
          Normalizer.normalize(name, Normalizer.Form.NFC)
              .replace("++", "pp")
              .replace("#", "-sharp");
      // Windows drops a final dot, and keeps some names for devices.
      String base =
          safe(spelt)
              .replaceAll("[-.]+$", "")
              .replaceFirst("(?i)^(con|prn|aux|nul|com\\d|lpt\\d)(?=$|\\.)", "$1_");
      base = base.isEmpty() ? "part" : base;
      String word = base;
      for (int copy = 2; !taken.add(word.toUpperCase(Locale.ROOT)); copy++) {
        word = base + "-" + copy;
      }
      words.add(word);
    }
    return words;
  }

  /** The first name with that stem and ending that no file has. */
  public static Path unused(String stem, String ending) {
    Path file = Path.of(stem + ending);
    for (int copy = 2; Files.exists(file, LinkOption.NOFOLLOW_LINKS); copy++) {
      file = Path.of(stem + "-" + copy + ending);
    }
    return file;
  }

  private static String safe(String name) {
    StringBuilder safe = new StringBuilder();
    for (int c : name.codePoints().limit(MOST_CHARACTERS).toArray()) {
      // Besides letters, digits and "_", that allows the marks that many scripts' vowels are.
      if (Character.isUnicodeIdentifierPart(c) && !Character.isIdentifierIgnorable(c)) {
        safe.appendCodePoint(c);
      } else if (!safe.isEmpty()) {
        safe.append(c == '.' ? '.' : '-');
      }
    }
    return safe.toString();
  }
}
