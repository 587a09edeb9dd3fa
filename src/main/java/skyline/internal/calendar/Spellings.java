package skyline.internal.calendar;

import java.text.Normalizer;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.BinaryOperator;

/** Makes one name of those that differ only in Unicode form, letter case or outer spaces. */
public final class Spellings {
  private final Map<String, Long> uses = new HashMap<>();
  private final Set<String> fixed = new HashSet<>();
  private final Map<String, String> shown = new HashMap<>();

  /** The same for every spelling of one name. */
  public static String folded(String name) {
    String bare = stripped(name);
    if (bare.chars().allMatch(c -> c <= '~')) {
      return bare.toLowerCase(Locale.ROOT);
    }
    // By way of capitals, so that both of Greek's small sigmas meet, as do "ß" and "SS".
    String apart = Normalizer.normalize(bare, Normalizer.Form.NFD);
    return Normalizer.normalize(
        apart.toUpperCase(Locale.ROOT).toLowerCase(Locale.ROOT), Normalizer.Form.NFC);
  }

  /** Without its outer spaces, of which {@link String#strip} leaves those that do not break. */
  public static String stripped(String text) {
    int start = 0;
    int end = text.length();
    while (start < end && isSpace(text.charAt(start))) {
      start++;
    }
    while (start < end && isSpace(text.charAt(end - 1))) {
      end--;
    }
    return text.substring(start, end);
  }

  private static boolean isSpace(char c) {
    return c <= ' ' || (c > '~' && Character.isSpaceChar(c));
  }

  public void add(String spelling, long times) {
    uses.merge(spelling, times, Long::sum);
  }

  /** Adds a spelling that stays as it is, and that the others of its name give way to. */
  public void fix(String spelling) {
    fixed.add(spelling);
    add(spelling, 0);
  }

  /** The commonest spelling of that name, once all have been added. */
  public String commonest(String spelling) {
    if (shown.isEmpty()) {
      Comparator<String> bestFirst =
          Comparator.<String, Boolean>comparing(name -> !fixed.contains(name))
              .thenComparingLong(name -> -uses.getOrDefault(name, 0L))
              .thenComparingInt(String::length)
              .thenComparing(Comparator.naturalOrder());
      for (String name : uses.keySet()) {
        shown.merge(folded(name), name, BinaryOperator.minBy(bestFirst));
      }
    }
    return fixed.contains(spelling) ? spelling : shown.getOrDefault(folded(spelling), spelling);
  }
}
