package skyline.internal.source.table;

import java.util.List;
import java.util.Locale;
import java.util.Set;
import skyline.internal.source.format.Counts;

/** What headings and row labels say, whatever their case, spaces and punctuation. */
final class Names {
  /** The likeliest first. */
  static final List<String> DATES =
      words(
          "date day ds datum fecha data jour tag timestamp datetime authordate createdat created"
              + " time when");

  /** The likeliest first. */
  static final List<String> COUNTS =
      words(
          "count counts contributions contributioncount commits commitcount anzahl value total n y");

  private static final List<String> IDS =
      words(
          "no nr index row unnamed0 year jahr quarter month week weekday day hour sha hash"
              + " offset utcoffset tz timezone");

  private static final List<String> LABEL_WORDS = words("rating version");
  private static final List<String> LABEL_ENDINGS = words("number no nr code");

  private static final List<String> DURATIONS =
      words("hours hrs duration stunden dauer durée spent elapsed");

  private static final Set<String> TOTALS =
      Set.copyOf(
          words(
              "total totals subtotal grandtotal daytotal dailytotal weektotal weeklytotal monthtotal"
                  + " monthlytotal sum summe zwischensumme gesamt totale totaal"));

  private static final int LONGEST_TOTAL = 24;

  private Names() {}

  private static List<String> words(String text) {
    return List.of(text.split(" "));
  }

  /** The words of "Release Year", "release_year" or "releaseYear", in lower case. */
  private static List<String> wordsIn(String name) {
    return List.of(
        name.replaceAll("(?<=\\p{Ll})(?=\\p{Lu})", " ")
            .toLowerCase(Locale.ROOT)
            .split("\\P{L}+", 0));
  }

  /** The name's letters and digits, in lower case. */
  static String key(String name) {
    StringBuilder key = new StringBuilder();
    for (int i = 0; i < name.length(); i++) {
      if (Character.isLetterOrDigit(name.charAt(i))) {
        key.append(Character.toLowerCase(name.charAt(i)));
      }
    }
    return key.toString();
  }

  static boolean isDate(String heading) {
    return DATES.contains(key(heading));
  }

  static boolean mentionsDate(String heading) {
    return wordsIn(heading).stream().anyMatch(DATES::contains);
  }

  /** Whether the column's numbers surely name something, and count nothing. */
  static boolean isId(String heading) {
    return IDS.contains(key(heading)) || wordsIn(heading).contains("id");
  }

  /** Whether the column's numbers are seldom worth summing, as a rating's or an order number's. */
  static boolean isLabel(String heading) {
    List<String> words = wordsIn(heading);
    return words.stream().anyMatch(LABEL_WORDS::contains)
        || (words.size() > 1
            && !words.contains("of")
            && LABEL_ENDINGS.contains(words.get(words.size() - 1)));
  }

  static boolean mentionsYear(String heading) {
    return wordsIn(heading).contains("year");
  }

  /** Whether the heading stands for counts in a table of two columns, and for ids in others. */
  static boolean isIdOrCount(String heading) {
    return heading.equals("#") || List.of("commit", "level").contains(key(heading));
  }

  static boolean isDuration(String heading) {
    return wordsIn(heading).stream().anyMatch(DURATIONS::contains);
  }

  static boolean isTotal(String label) {
    return label.length() <= LONGEST_TOTAL
        && !Counts.isDigit(label, label.length() - 1)
        && TOTALS.contains(key(label));
  }
}
