package skyline.internal.source.table;

import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import skyline.internal.source.format.Counts;
import skyline.internal.source.format.DateReader;

/** What a cell holds, as far as it tells by itself. */
enum Kind {
  EMPTY,
  MISSING,
  YES,
  NO,
  NUMBER,
  UNIX_TIME,
  DATE,
  /** A time of day or a duration, as in 7:30. */
  CLOCK,
  /** An offset from UTC, as in +0100. */
  OFFSET,
  /** A quantity that is no plain number, as in "45min", "1.2K" or "$5", or a failed formula. */
  AMOUNT,
  TEXT;

  private static final Map<String, Kind> WORDS = new HashMap<>(Map.of("", EMPTY));
  private static final Pattern CLOCKS = Pattern.compile("\\d{1,3}:[0-5]\\d(:[0-5]\\d(\\.\\d*)?)?");
  private static final Pattern OFFSETS = Pattern.compile("[+-](0\\d|1[0-4]):?(00|15|30|45)");
  private static final Pattern IP_ADDRESSES = Pattern.compile("\\d{1,3}(\\.\\d{1,3}){3}");

  /** A sign, then up to three numbers with units. No hash, "1st" or "7am". */
  private static final Pattern AMOUNTS =
      Pattern.compile(
          "(?![\\da-f]{7,}$|.{31})(PT?|[A-Z]{3} |[A-Z]{1,2}\\$|[^\\p{L}\\d#]{0,3})"
              + "(\\d[\\d.,'’\\h\\ufffd]*+(?!(st|nd|rd|th|(?i:[ap]\\.?m))\\b)"
              + "([\\p{L}\\p{Sc}%+°][\\p{L}./]*+)?\\h?){1,3}");

  static {
    define(MISSING, "- -- --- – — na n/a #n/a <na> nan null none nil unknown");
    define(YES, "yes y true x ✓ ✔ ✔️ ✅ done yes_manual ja oui si sí wahr vrai verdadero");
    define(NO, "no n false ✗ ❌ skip missed yes_auto nein non falsch faux falso");
    define(AMOUNT, "#div/0! #ref! #value! #num! #name?");
  }

  private static void define(Kind kind, String words) {
    for (String word : words.split(" ", -1)) {
      WORDS.put(word, kind);
    }
  }

  static Kind of(String cell, DateReader dates) {
    Kind word = ofWord(cell);
    if (word != TEXT) {
      return word;
    }
    if (Counts.isDigits(cell) || DateReader.isUnixTime(cell)) {
      return dates.read(cell) == null ? NUMBER : DateReader.isUnixTime(cell) ? UNIX_TIME : DATE;
    }
    if (!Counts.isDigit(cell, 0) && OFFSETS.matcher(cell).matches()) {
      return OFFSET;
    }
    if (Counts.isNumber(cell) && !isIpAddress(cell)) {
      return NUMBER;
    }
    if (isClock(cell)) {
      return CLOCK;
    }
    if (dates.read(cell) != null) {
      return DATE;
    }
    return AMOUNTS.matcher(cell).matches() && !isIpAddress(cell) ? AMOUNT : TEXT;
  }

  static Kind ofWord(String cell) {
    return Counts.isDigit(cell, 0) ? TEXT : WORDS.getOrDefault(cell.toLowerCase(Locale.ROOT), TEXT);
  }

  static boolean isClock(String cell) {
    return cell.lastIndexOf(':', 3) > 0 && CLOCKS.matcher(cell).matches();
  }

  private static boolean isIpAddress(String cell) {
    return cell.indexOf('.') != cell.lastIndexOf('.') && IP_ADDRESSES.matcher(cell).matches();
  }

  boolean isDate() {
    return this == DATE || this == UNIX_TIME;
  }
}
