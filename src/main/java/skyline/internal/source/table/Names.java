package skyline.internal.source.table;

import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** Headings and labels that mean something, whatever their case, spaces and punctuation. */
enum Names {
  DATE(
      "date day ds datum fecha data jour tag timestamp datetime authordate createdat created time"
          + " when"),
  COUNT("count counts contributions contributioncount commits commitcount anzahl value total n y"),
  /** Over numbers that name something, and count nothing. */
  ID(
      "id no nr index row unnamed0 year jahr quarter month week weekday day sha hash offset"
          + " utcoffset tz timezone"),
  /** Over counts in a table of two columns, and over ids in a wider one. */
  ID_OR_COUNT("# commit level"),
  DURATION("hours hrs duration stunden dauer durée spent elapsed"),
  TOTAL(
      "total totals subtotal grandtotal daytotal dailytotal weektotal weeklytotal monthtotal"
          + " monthlytotal sum summe zwischensumme gesamt totale totaal");

  private static final Pattern WORD_BREAK = Pattern.compile("\\P{L}+|(?<=\\p{Ll})(?=\\p{Lu})");

  /** The likeliest first. */
  @SuppressWarnings("ImmutableEnumChecker") // List.of makes it immutable.
  final List<String> keys;

  Names(String keys) {
    this.keys = List.of(keys.split(" "));
  }

  boolean has(String name) {
    return keys.contains(name.equals("#") ? name : key(name));
  }

  boolean hasWordOf(String name) {
    return words(name).stream().anyMatch(keys::contains);
  }

  /** The name's letters and digits, in lower case. */
  static String key(String name) {
    StringBuilder key = new StringBuilder();
    for (int i = 0; i < name.length(); i++) {
      char c = name.charAt(i);
      if (Character.isLetterOrDigit(c)) {
        key.append(Character.toLowerCase(c));
      }
    }
    return key.toString();
  }

  /** "release" and "year", for "Release Year", "release_year" or "releaseYear". */
  static List<String> words(String name) {
    return WORD_BREAK.splitAsStream(name).map(word -> word.toLowerCase(Locale.ROOT)).toList();
  }

  /** Whether it heads numbers that are seldom worth summing, such as ratings or order numbers. */
  static boolean isLabel(String name) {
    return String.join(" ", words(name))
        .matches("hour|.*\\b(rating|version)\\b.*|(?!.*\\bof\\b).+ (number|no|nr|code)");
  }
}
