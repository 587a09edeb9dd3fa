package skyline.internal.calendar;

import java.math.BigDecimal;
import java.text.Bidi;
import java.time.LocalDate;
import java.time.Month;
import java.time.format.TextStyle;
import java.util.Collection;
import skyline.internal.locale.EnglishNotation;
import skyline.internal.locale.Notation;

/** Counts, dates and strangers' text in the command's own messages, which are English. */
public final class Wording {
  public static final int LONGEST_NAME = 100;

  private static final int LONGEST_ORIGIN = 300;
  private static final Notation ENGLISH = EnglishNotation.INSTANCE;
  private static final char FIRST_RIGHT_TO_LEFT = '\u0590';
  private static final char LEFT_TO_RIGHT_MARK = '\u200e';

  private Wording() {}

  /** As in "1,449". */
  public static String number(long count) {
    return ENGLISH.number(BigDecimal.valueOf(count));
  }

  public static String total(Amount total) {
    return ENGLISH.number(Rounding.ofTotal(total));
  }

  /** A number as it would be typed, to four decimals. */
  public static String decimal(double number) {
    return BigDecimal.valueOf(Math.round(number * 1e4), 4).stripTrailingZeros().toPlainString();
  }

  /** As in "1 day" and "1,449 contributions". */
  public static String counted(long count, String noun) {
    return number(count) + " " + noun + (count == 1 ? "" : "s");
  }

  /** As in "Nov". */
  public static String month(Month month) {
    return ENGLISH.month(month, TextStyle.SHORT);
  }

  /** As in "28 Nov 2021". */
  public static String date(LocalDate day) {
    return ENGLISH.date(day);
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

  /** A person's or a part's, as a calendar keeps it. */
  public static String name(String text) {
    return oneLine(text, LONGEST_NAME);
  }

  /** A path or an address, as a message shows it. */
  public static String origin(String text) {
    return inSentence(text, LONGEST_ORIGIN);
  }

  /** As {@link #first}, with each value quoted. */
  public static String listed(Collection<String> values, int most) {
    return first(values.stream().map(Wording::quoted).toList(), most);
  }

  /** The first of those values, and how many more there are. */
  public static String first(Collection<String> values, int most) {
    return String.join(", ", values.stream().limit(most).toList())
        + (values.size() > most ? " and " + number(values.size() - most) + " more" : "");
  }

  /** A value from a file or the command line, as a message shows it. */
  public static String quoted(String value) {
    return '"' + inSentence(value, 60) + '"';
  }
}
