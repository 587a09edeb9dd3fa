package skyline.internal.source.sheet;

import java.math.BigDecimal;
import java.math.MathContext;
import java.time.LocalDate;
import java.util.Locale;

/** What a workbook's number stands for. A date is a number of days that is formatted as one. */
enum CellFormat {
  NUMBER,
  PERCENT,
  DATE,
  DATE_AND_TIME,
  /** A time of day, or a duration under a day. */
  CLOCK,
  ELAPSED;

  /** A spreadsheet keeps this many digits; more are the noise of binary fractions. */
  private static final MathContext DIGITS = new MathContext(15);

  private static final long MILLISECONDS_A_DAY = 86_400_000;
  private static final int DAYS_TO_9999 = 2_957_003;

  /** The 1900 system counts a 29 February in that year, which was not. */
  private static final int FALSE_LEAP_DAY = 60;

  static CellFormat builtIn(int id) {
    return switch (id) {
      case 9, 10 -> PERCENT;
      case 18, 19, 20, 21, 32, 33, 45, 47 -> CLOCK;
      case 22 -> DATE_AND_TIME;
      case 46 -> ELAPSED;
      case 14, 15, 16, 17 -> DATE;
      // East Asian dates.
      case 27, 28, 29, 30, 31, 34, 35, 36, 50, 51, 52, 53, 54, 55, 56, 57, 58 -> DATE;
      default -> NUMBER;
    };
  }

  static CellFormat ofCode(String code) {
    String bare =
        code.toLowerCase(Locale.ROOT)
            .replaceAll("\"[^\"]*+\"|[\\\\_*].|\\[(?![hms]++])[^]]*+]|general|a/p|am/pm", "");
    boolean hasTime = bare.contains("h") || bare.contains("s");
    if (bare.contains("[")) {
      return ELAPSED;
    }
    if (bare.contains("d") || bare.contains("y") || (bare.contains("m") && !hasTime)) {
      return hasTime ? DATE_AND_TIME : DATE;
    }
    return hasTime ? CLOCK : bare.contains("%") ? PERCENT : NUMBER;
  }

  /** The number as a text file would have it, in a spelling that has one reading. */
  String spell(String value, boolean countsFrom1904) {
    if (this == NUMBER && value.length() < DIGITS.getPrecision()) {
      return value;
    }
    double number = Double.parseDouble(value);
    if (this == NUMBER || this == PERCENT || !(Math.abs(number) <= DAYS_TO_9999)) {
      BigDecimal kept = BigDecimal.valueOf(number).round(DIGITS).stripTrailingZeros();
      String plain =
          kept.abs().compareTo(BigDecimal.ONE) < 0 ? kept.toString() : kept.toPlainString();
      return this == PERCENT ? kept.movePointRight(2).toPlainString() + "%" : plain;
    }
    long time = Math.round(number * MILLISECONDS_A_DAY);
    if (this == CLOCK || this == ELAPSED || (number < 1 && !countsFrom1904)) {
      return clock(time);
    }
    long days = Math.floorDiv(time, MILLISECONDS_A_DAY);
    LocalDate zero =
        countsFrom1904
            ? LocalDate.of(1904, 1, 1)
            : LocalDate.of(1899, 12, days < FALSE_LEAP_DAY ? 31 : 30);
    String date = zero.plusDays(days).toString();
    return this == DATE ? date : date + " " + clock(Math.floorMod(time, MILLISECONDS_A_DAY));
  }

  /** As in "7:30:00" and "-0:00:01.250". */
  private static String clock(long milliseconds) {
    long seconds = Math.abs(milliseconds) / 1000;
    long rest = Math.abs(milliseconds) % 1000;
    return (milliseconds < 0 ? "-" : "")
        + seconds / 3600
        + (":" + padded(seconds / 60 % 60, 100) + ":" + padded(seconds % 60, 100))
        + (rest == 0 ? "" : "." + padded(rest, 1000));
  }

  private static String padded(long number, int limit) {
    return Long.toString(limit + number).substring(1);
  }
}
