package skyline.internal.source.table;

import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import skyline.internal.source.date.DateReader;
import skyline.internal.source.sheet.Worksheet;
import skyline.internal.source.text.CellWords;
import skyline.internal.source.text.Counts;

/** What a cell holds, as far as it tells by itself. */
enum CellKind {
  /** Or a word for a missing value. */
  EMPTY,
  YES,
  NO,
  /** A yes, unless the column has another way to say that. */
  X,
  NUMBER,
  UNIX_TIME,
  DATE,
  /** A time of day or a duration, as in 7:30. */
  CLOCK,
  /** An offset from UTC, as in +0100. */
  OFFSET,
  /** An amount that is no plain number, as in "45min", "1.2K" or "$5", or a failed formula. */
  QUANTITY,
  TEXT;

  private static final Map<String, CellKind> WORDS = new HashMap<>(Map.of("", EMPTY));
  private static final Pattern OFFSETS = Pattern.compile("[+-](0\\d|1[0-4]):?(00|15|30|45)");
  private static final Pattern IP_ADDRESSES = Pattern.compile("\\d{1,3}(\\.\\d{1,3}){3}");

  /** A sign, then up to three numbers with units. No hash, "1st" or "7am". */
  private static final Pattern QUANTITIES =
      Pattern.compile(
          "(?![\\da-f]{7,}$|.{31})(PT?|[A-Z]{3} |[A-Z]{1,2}\\$|[^\\p{L}\\d#]{0,3})"
              + "(\\d[\\d.,'’\\h\\ufffd]*+(?!(st|nd|rd|th|(?i:[ap]\\.?m))\\b)"
              + "([\\p{L}\\p{Sc}%+°)][\\p{L}./]*+)?\\h?){1,3}");

  static {
    define(EMPTY, "- -- --- – — na n/a #n/a <na> nan null none nil unknown");
    CellWords.YES.forEach(word -> WORDS.put(word, YES));
    define(NO, "no n false ✗ ✘ ❌ skip missed yes_auto nein non falsch faux falso");
    CellWords.CROSSES.forEach(word -> WORDS.put(word, X));
    define(QUANTITY, "#div/0! #ref! #value! #num! #name? " + Worksheet.UNSAVED);
  }

  private static void define(CellKind kind, String words) {
    for (String word : words.toLowerCase(Locale.ROOT).split(" ", -1)) {
      WORDS.put(word, kind);
    }
  }

  static CellKind of(String cell, DateReader dates) {
    CellKind word = ofWord(cell);
    if (word != TEXT || isIpAddress(cell)) {
      return word;
    }
    if (Counts.isDigits(cell) || DateReader.isUnixTime(cell)) {
      return dates.read(cell) == null ? NUMBER : DateReader.isUnixTime(cell) ? UNIX_TIME : DATE;
    }
    if (!Counts.isDigit(cell, 0) && OFFSETS.matcher(cell).matches()) {
      return OFFSET;
    }
    if (Counts.isNumber(cell) || CellWords.isClock(cell)) {
      return CellWords.isClock(cell) ? CLOCK : NUMBER;
    }
    return dates.read(cell) != null ? DATE : QUANTITIES.matcher(cell).matches() ? QUANTITY : TEXT;
  }

  static CellKind ofWord(String cell) {
    return Counts.isDigit(cell, 0) ? TEXT : WORDS.getOrDefault(cell.toLowerCase(Locale.ROOT), TEXT);
  }

  private static boolean isIpAddress(String cell) {
    return cell.indexOf('.') != cell.lastIndexOf('.') && IP_ADDRESSES.matcher(cell).matches();
  }

  boolean isDate() {
    return this == DATE || this == UNIX_TIME;
  }
}
