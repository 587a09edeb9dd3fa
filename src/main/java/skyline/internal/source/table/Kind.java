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
  /** A sign for no value, such as "-" or "NA". */
  MISSING,
  YES,
  NO,
  NUMBER,
  /** A number that is also a date: 20240312, or a Unix time. */
  NUMERIC_DATE,
  DATE,
  /** A time of day or a duration, as in 7:30. */
  CLOCK,
  /** An offset from UTC, as in +0100. */
  OFFSET,
  /** A quantity that is no plain number, as in "45min", "1.2K", "$5" or "#DIV/0!". */
  AMOUNT,
  TEXT;

  private static final int LONGEST_WORD = 10;
  private static final int LONGEST_AMOUNT = 30;
  private static final int SHORTEST_HASH = 7;
  private static final int SHORTEST_NUMERIC_DATE = 8;
  private static final Map<String, Kind> WORDS = words();

  /** Compiled only for a table that has such cells. U+FFFD is a sign in another encoding. */
  private static final class Amounts {
    private static final String PREFIX = "(?:PT?|[A-Z]{3} |[A-Z]{1,2}\\$|[^\\p{L}\\d#]{0,3})";
    private static final String NUMBER = "\\d[\\d.,'’\\h\\ufffd]*+";
    private static final String UNIT =
        "(?!st\\b|nd\\b|rd\\b|th\\b|(?i:[ap]\\.?m)\\b)(?:[\\p{L}\\p{Sc}%+°][\\p{L}./]*+)?";
    static final Pattern PATTERN = Pattern.compile(PREFIX + "(?:" + NUMBER + UNIT + "\\h?){1,3}");
  }

  private static Map<String, Kind> words() {
    Map<String, Kind> words = new HashMap<>();
    Map.of(
            MISSING, "- -- --- – — na n/a #n/a <na> nan null none nil unknown",
            YES, "yes y true x ✓ ✔ ✔️ ✅ done yes_manual ja oui si sí wahr vrai verdadero",
            NO, "no n false ✗ ❌ skip missed yes_auto nein non falsch faux falso")
        .forEach(
            (kind, list) -> {
              for (String word : list.split(" ", -1)) {
                words.put(word, kind);
              }
            });
    return Map.copyOf(words);
  }

  /** The cheap tests come first, since a table may have millions of cells. */
  static Kind of(String cell, DateReader dates) {
    if (cell.length() < SHORTEST_NUMERIC_DATE && Counts.isDigits(cell)) {
      return NUMBER;
    }
    if (isFailedFormula(cell)) {
      return AMOUNT;
    }
    int numbers = digitRuns(cell);
    if (numbers == 0) {
      return cell.isEmpty() ? EMPTY : ofWord(cell);
    }
    return ofDigits(cell, numbers, dates);
  }

  private static Kind ofDigits(String cell, int numbers, DateReader dates) {
    if (isOffset(cell)) {
      return OFFSET;
    }
    if (isHash(cell) || (numbers == 4 && isIpAddress(cell))) {
      return TEXT;
    }
    if (!Character.isLetter(cell.charAt(0)) && Counts.isNumber(cell)) {
      return cell.length() >= SHORTEST_NUMERIC_DATE && dates.read(cell) != null
          ? NUMERIC_DATE
          : NUMBER;
    }
    if (seconds(cell) >= 0) {
      return CLOCK;
    }
    if (numbers > 1 && dates.read(cell) != null) {
      return DATE;
    }
    return isAmount(cell) ? AMOUNT : TEXT;
  }

  private static boolean isAmount(String cell) {
    boolean beginsWithWord =
        Character.isLetter(cell.charAt(0)) && Character.isLowerCase(cell.charAt(1));
    return cell.length() <= LONGEST_AMOUNT
        && !beginsWithWord
        && Amounts.PATTERN.matcher(cell).matches();
  }

  static Kind ofWord(String cell) {
    return cell.length() > LONGEST_WORD
        ? TEXT
        : WORDS.getOrDefault(cell.toLowerCase(Locale.ROOT), TEXT);
  }

  boolean isDate() {
    return this == DATE || this == NUMERIC_DATE;
  }

  static int digitRuns(String cell) {
    int runs = 0;
    boolean inRun = false;
    for (int i = 0; i < cell.length(); i++) {
      char c = cell.charAt(i);
      boolean isDigit = c >= '0' && c <= '9';
      runs += isDigit && !inRun ? 1 : 0;
      inRun = isDigit;
    }
    return runs;
  }

  static boolean isOffset(String cell) {
    if (cell.length() < 5 || (cell.charAt(0) != '+' && cell.charAt(0) != '-')) {
      return false;
    }
    String digits = cell.substring(1).replace(":", "");
    return digits.length() == 4
        && Counts.isDigits(digits)
        && digits.compareTo("1400") <= 0
        && Integer.parseInt(digits) % 100 % 15 == 0;
  }

  private static boolean isFailedFormula(String cell) {
    return cell.startsWith("#") && (cell.endsWith("!") || cell.equals("#NAME?"));
  }

  private static boolean isHash(String cell) {
    for (int i = 0; i < cell.length(); i++) {
      char c = cell.charAt(i);
      if ((c < '0' || c > '9') && (c < 'a' || c > 'f')) {
        return false;
      }
    }
    return cell.length() >= SHORTEST_HASH && !Counts.isDigits(cell);
  }

  private static boolean isIpAddress(String cell) {
    return Counts.isDigits(cell.replace(".", ""));
  }

  /** Of H:MM or H:MM:SS, which a fraction may follow. Negative for any other text. */
  static long seconds(String cell) {
    int colon = cell.indexOf(':');
    if (colon < 1 || colon > 3) {
      return -1;
    }
    boolean hasSeconds = cell.startsWith(":", colon + 3);
    int end = colon + (hasSeconds ? 6 : 3);
    boolean isClock =
        Counts.isDigits(cell.substring(0, colon))
            && isUnder60(cell, colon + 1)
            && (!hasSeconds || isUnder60(cell, colon + 4))
            && (cell.length() == end || (hasSeconds && cell.startsWith(".", end)));
    if (!isClock) {
      return -1;
    }
    long minutes =
        60L * Integer.parseInt(cell, 0, colon, 10)
            + Integer.parseInt(cell, colon + 1, colon + 3, 10);
    return 60 * minutes + (hasSeconds ? Integer.parseInt(cell, colon + 4, end, 10) : 0);
  }

  private static boolean isUnder60(String cell, int at) {
    return Counts.isDigit(cell, at) && Counts.isDigit(cell, at + 1) && cell.charAt(at) < '6';
  }
}
