package skyline.internal.source.format;

import java.math.BigDecimal;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import skyline.internal.calendar.Wording;

/** Whole numbers as people and spreadsheets write them: 1234, 1,234, 1 234, 12.0 and 1.2E+3. */
public final class Counts {
  private static final int LONGEST = 30;
  private static final long NOT_A_COUNT = -1;

  /** Compiled only when a count is more than plain digits. */
  private static final class Spellings {
    static final Pattern GROUPED =
        Pattern.compile("\\+?([1-9]\\d{0,2}([,.'’\\h])(?:\\d{2,3}\\2)*\\d{3})(?:(?!\\2)[.,]0+)?");
    static final Pattern UNDECIDED = Pattern.compile("[1-9]\\d{0,2}\\.\\d{3}");
  }

  private Counts() {}

  /** Negative if the text is no whole number of zero or more, or could be two different ones. */
  public static long parse(String text) {
    if (isDigits(text) && text.length() < 19) {
      return Long.parseLong(text);
    }
    if (text.length() > LONGEST || Spellings.UNDECIDED.matcher(text).matches()) {
      return NOT_A_COUNT;
    }
    Matcher grouped = Spellings.GROUPED.matcher(text);
    return ofDecimal(
        grouped.matches()
            ? grouped.group(1).replace(grouped.group(2), "")
            : text.replace(',', '.'));
  }

  /** As {@link #parse}, where a point is known to be a decimal point. */
  static long ofDecimal(String text) {
    try {
      return new BigDecimal(text).longValueExact();
    } catch (NumberFormatException | ArithmeticException e) {
      return NOT_A_COUNT;
    }
  }

  public static boolean isDigits(String text) {
    for (int i = 0; i < text.length(); i++) {
      if (text.charAt(i) < '0' || text.charAt(i) > '9') {
        return false;
      }
    }
    return !text.isEmpty();
  }

  /** Why a text that was refused is no count. */
  public static String whyNot(String text) {
    if (Spellings.UNDECIDED.matcher(text.replace(',', '.')).matches()) {
      return Wording.quoted(text)
          + " could be thousands or a fraction; write counts as plain digits";
    }
    return Wording.quoted(text)
        + " is not a count, which is a whole number from 0 to "
        + Wording.number(Integer.MAX_VALUE);
  }
}
