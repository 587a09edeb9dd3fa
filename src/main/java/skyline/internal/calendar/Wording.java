package skyline.internal.calendar;

import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.Month;

/** Counts and dates as the user reads them. By hand, because locale data is slow to load. */
public final class Wording {
  private static final String MONTHS = "JanFebMarAprMayJunJulAugSepOctNovDec";

  private Wording() {}

  /** As in "1,449". */
  public static String number(long count) {
    StringBuilder digits = new StringBuilder(Long.toString(count));
    for (int at = digits.length() - 3; at > 0; at -= 3) {
      digits.insert(at, ',');
    }
    return digits.toString();
  }

  /** A number as it would be typed, to four decimals. */
  public static String decimal(double number) {
    return BigDecimal.valueOf(Math.round(number * 1e4), 4).stripTrailingZeros().toPlainString();
  }

  /** A share from 0 to 1, as in "42%". Only nothing is "0%", and only everything "100%". */
  public static String percent(double share) {
    long whole = Math.round(100 * share);
    if (whole == 0 && share > 0) {
      return "<1%";
    }
    return whole == 100 && share < 1 ? ">99%" : whole + "%";
  }

  /** As in "1 day" and "1,449 contributions". */
  public static String counted(long count, String noun) {
    return number(count) + " " + noun + (count == 1 ? "" : "s");
  }

  /** As in "Nov". */
  public static String month(Month month) {
    return MONTHS.substring(3 * month.getValue() - 3, 3 * month.getValue());
  }

  /** As in "28 Nov 2021". */
  public static String date(LocalDate day) {
    return day.getDayOfMonth() + " " + month(day.getMonth()) + " " + day.getYear();
  }

  /** As in "1 Mar 2024 to 30 Sep 2024". */
  public static String dates(DateRange range) {
    return date(range.first()) + (range.length() == 1 ? "" : " to " + date(range.last()));
  }

  /** Somebody else's text, made fit for one line of a terminal and cut to {@code most} chars. */
  public static String oneLine(String text, int most) {
    StringBuilder line = new StringBuilder();
    for (int i = 0; i < text.length() && i <= most; i++) {
      line.append(Character.isISOControl(text.charAt(i)) ? ' ' : text.charAt(i));
    }
    if (line.length() > most) {
      line.setLength(line.offsetByCodePoints(most - 2, -1));
      line.append("...");
    }
    return line.toString();
  }

  /** A value from a file or the command line, as a message shows it. */
  public static String quoted(String value) {
    return '"' + oneLine(value, 60) + '"';
  }
}
