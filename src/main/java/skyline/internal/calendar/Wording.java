package skyline.internal.calendar;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.text.Bidi;
import java.time.DayOfWeek;
import java.time.LocalDate;
import java.time.Month;
import java.util.Collection;
import java.util.Locale;

/** Counts and dates as the user reads them. By hand, because locale data is slow to load. */
public final class Wording {
  private static final String MONTHS = "JanFebMarAprMayJunJulAugSepOctNovDec";

  private static final int LEAST_SHOWN_WHOLE = 10_000;
  private static final char FIRST_RIGHT_TO_LEFT = '\u0590';
  private static final char LEFT_TO_RIGHT_MARK = '\u200e';

  private Wording() {}

  /** As in "1,449". */
  public static String number(long count) {
    StringBuilder digits = new StringBuilder(Long.toString(count));
    for (int at = digits.length() - 3; at > 0; at -= 3) {
      digits.insert(at, ',');
    }
    return digits.toString();
  }

  /** A fraction is shown to one decimal below 10,000, and to two digits below 1: "1,396.2". */
  public static String total(Amount total) {
    return rounded(total, 1);
  }

  /** As {@link #total}, with a second decimal below 10: "7.75". */
  public static String amount(Amount count) {
    return rounded(count, count.whole() < 10 ? 2 : 1);
  }

  private static String rounded(Amount amount, int decimals) {
    if (amount.isWhole()) {
      return number(amount.whole());
    }
    if (amount.whole() == 0) {
      return amount.exact().round(new MathContext(2)).stripTrailingZeros().toPlainString();
    }
    BigDecimal shown = amount.exact().setScale(decimals, RoundingMode.HALF_UP);
    // Three times twenty minutes is an hour, though each is cut off at its ninth decimal.
    boolean isAllButWhole = Math.abs(amount.toDouble() - Math.rint(amount.toDouble())) < 1e-6;
    if (isAllButWhole || shown.longValue() >= LEAST_SHOWN_WHOLE) {
      return number(amount.exact().setScale(0, RoundingMode.HALF_UP).longValue());
    }
    String fraction = shown.remainder(BigDecimal.ONE).toPlainString().substring(1);
    return number(shown.longValue()) + fraction.replaceFirst("(?<=\\d)0$", "");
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
    return whole == 100 && share < 1 ? ">99%" : number(whole) + "%";
  }

  /** As in "1 day" and "1,449 contributions". */
  public static String counted(long count, String noun) {
    return number(count) + " " + noun + (count == 1 ? "" : "s");
  }

  /** As in "Nov". */
  public static String month(Month month) {
    return MONTHS.substring(3 * month.getValue() - 3, 3 * month.getValue());
  }

  /** As in "Sun". */
  public static String weekday(DayOfWeek day) {
    return day.name().charAt(0) + day.name().substring(1, 3).toLowerCase(Locale.ROOT);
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
    for (int i = 0; i < text.length() && line.length() <= most; i++) {
      line.append(harmless(text.charAt(i)));
    }
    if (line.length() > most) {
      line.setLength(line.offsetByCodePoints(most - 2, -1));
      line.append("...");
    }
    return line.toString();
  }

  /** A line break is a space, and a code that reorders the text after it is nothing. */
  private static String harmless(char c) {
    if ((c >= '\u202a' && c <= '\u202e') || (c >= '\u2066' && c <= '\u2069')) {
      return "";
    }
    return Character.isISOControl(c) || c == '\u2028' || c == '\u2029' ? " " : String.valueOf(c);
  }

  /** As {@link #oneLine}, for a name in a sentence, whose numbers Arabic would draw to itself. */
  public static String inSentence(String name, int most) {
    String line = oneLine(name, most);
    boolean turns =
        line.chars().anyMatch(c -> c >= FIRST_RIGHT_TO_LEFT)
            && Bidi.requiresBidi(line.toCharArray(), 0, line.length());
    return turns ? LEFT_TO_RIGHT_MARK + line + LEFT_TO_RIGHT_MARK : line;
  }

  /** As XML and HTML need it, between tags or in double quotes. */
  public static String escaped(String text) {
    return text.replace("&", "&amp;")
        .replace("<", "&lt;")
        .replace(">", "&gt;")
        .replace("\"", "&quot;");
  }

  /** The first of those values, quoted, and how many more there are. */
  public static String listed(Collection<String> values, int most) {
    return String.join(", ", values.stream().limit(most).map(Wording::quoted).toList())
        + (values.size() > most ? " and " + number(values.size() - most) + " more" : "");
  }

  /** A value from a file or the command line, as a message shows it. */
  public static String quoted(String value) {
    return '"' + inSentence(value, 60) + '"';
  }
}
