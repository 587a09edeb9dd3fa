package skyline.internal.source.table;

import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/** Headings and labels that mean something, whatever their case, spaces and punctuation. */
enum Vocabulary {
  DATE(
      "date day ds datum fecha data jour tag timestamp datetime authordate createdat created time when"),
  END("end ended stop finish ende"),
  TIME_OF_DAY(
      "time of day local start end stop from to at in out uhrzeit zeit heure hora beginn ende"),
  /** Over the counts, whatever other numbers stand beside them. */
  COUNT("count counts contributions contributioncount commits commitcount anzahl"),
  /** Over amounts, though not always the wanted ones. */
  VALUE("value total n y"),
  /** Over numbers that name something, and count nothing. */
  ID(
      "id index row unnamed0 year jahr quarter month week weekday day sha hash offset utcoffset tz"
          + " timezone version status invoice zip postcode plz phone room episode reference ref"),
  /** Over counts in some tables, and over ids in others. */
  ID_OR_COUNT("# no nr number commit level"),
  /** Over numbers that are seldom worth summing. */
  LEVEL("rating cumulative ytd balance saldo odometer zählerstand kilometerstand"),
  DONE("done completed complete checked"),
  DURATION("hours hrs minutes mins duration stunden minuten dauer durée spent elapsed"),
  /** Over things that come only in whole numbers. */
  WHOLE("count commits contributions steps views visits users words pages downloads calories"),
  TOTAL(
      "total totals subtotal grandtotal daytotal dailytotal weektotal weeklytotal monthtotal"
          + " monthlytotal sum summe tagessumme zwischensumme gesamt totale totaal");

  private static final int LONGEST = 24;
  private static final Pattern WORD_BREAK = Pattern.compile("\\P{L}+|(?<=\\p{Ll})(?=\\p{Lu})");

  @SuppressWarnings("ImmutableEnumChecker") // Set.of makes it immutable.
  private final Set<String> keys;

  Vocabulary(String keys) {
    this.keys = Set.of(keys.split(" "));
  }

  boolean has(String name) {
    return name.length() <= LONGEST && keys.contains(name.equals("#") ? name : key(name));
  }

  boolean hasWordOf(String name) {
    return words(name).stream().anyMatch(keys::contains);
  }

  /** Whether a cell may label a total, as "Total for March" does. Most are turned down quickly. */
  static boolean mentionsTotal(String cell) {
    String small = cell.length() <= LONGEST ? cell.toLowerCase(Locale.ROOT) : "";
    return (small.contains("tota") || small.contains("sum") || small.contains("gesamt"))
        && TOTAL.hasWordOf(cell);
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
    return WORD_BREAK
        .splitAsStream(name)
        .filter(word -> !word.isEmpty())
        .map(word -> word.toLowerCase(Locale.ROOT))
        .toList();
  }
}
