package skyline.internal.source.format;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import skyline.internal.calendar.Wording;

/** Numbers as people and spreadsheets write them: 1234, 1,234, 1 234, 12,5 and 1.2E+3. */
public final class Counts {
  public static final String UNDECIDED =
      "could be thousands or a fraction; write counts as plain digits";

  private static final int LONGEST = 40;
  private static final int MOST_PLAIN_DIGITS = 15;
  private static final long NOT_A_COUNT = -1;

  /** Past this, a double no longer holds every whole number. */
  private static final double MOST_EXACT = 0x1p53;

  /** Compiled only when a number has its digits in groups. India's are of two. */
  private static final class Groups {
    static final Pattern PATTERN =
        Pattern.compile("[1-9]\\d{0,2}([,.'’\\h])(?:\\d{2,3}\\1)*\\d{3}");
  }

  private Counts() {}

  /** The number in the text if {@code mark} is what begins its fraction, or else NaN. */
  public static double decimal(String text, char mark) {
    if (text.length() > LONGEST) {
      return Double.NaN;
    }
    double plain = ofPlain(text, mark);
    if (plain >= 0) {
      return plain;
    }
    int start = text.startsWith("-") || text.startsWith("+") ? 1 : 0;
    int exponent = Math.max(text.indexOf('e'), text.indexOf('E'));
    int end = exponent < 0 ? text.length() : exponent;
    int point = text.lastIndexOf(mark, end);
    String whole = text.substring(start, point < 0 ? end : point);
    whole = exponent < 0 ? ungrouped(whole, mark) : whole;
    String fraction = point < 0 ? "" : text.substring(point + 1, end);
    String power = text.substring(end);
    return isDigits(whole + fraction) && (power.isEmpty() || isExponent(power))
        ? Double.parseDouble(text.substring(0, start) + whole + '.' + fraction + power)
        : Double.NaN;
  }

  /** The usual case, without the cost of the general one. Negative for any other text. */
  private static double ofPlain(String text, char mark) {
    long digits = 0;
    long scale = 0;
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c >= '0' && c <= '9' && i < MOST_PLAIN_DIGITS) {
        digits = 10 * digits + c - '0';
        scale *= 10;
      } else if (c == mark && scale == 0 && i > 0) {
        scale = 1;
      } else {
        return -1;
      }
    }
    return text.isEmpty() ? -1 : (double) digits / Math.max(1, scale);
  }

  private static String ungrouped(String whole, char mark) {
    int last = whole.length() - 4;
    if (last < 1 || Character.isLetterOrDigit(whole.charAt(last)) || whole.charAt(last) == mark) {
      return whole;
    }
    Matcher groups = Groups.PATTERN.matcher(whole);
    return groups.matches() ? whole.replace(groups.group(1), "") : whole;
  }

  private static boolean isExponent(String text) {
    return isDigits(text.substring(text.startsWith("-", 1) || text.startsWith("+", 1) ? 2 : 1));
  }

  /** Whether the text is a number with either decimal mark. */
  public static boolean isNumber(String text) {
    char mark = text.lastIndexOf(',') > text.lastIndexOf('.') ? ',' : '.';
    return !Double.isNaN(decimal(text, mark))
        || !Double.isNaN(decimal(text, mark == '.' ? ',' : '.'));
  }

  /** Negative if the text is no whole number of zero or more, or could be two different ones. */
  static long parse(String text) {
    double withPoint = decimal(text, '.');
    return isUndecided(text)
        ? NOT_A_COUNT
        : whole(Double.isNaN(withPoint) ? decimal(text, ',') : withPoint);
  }

  /** Negative unless the number is whole and zero or more. */
  static long whole(double number) {
    return number == Math.rint(number) && number <= MOST_EXACT ? (long) number : NOT_A_COUNT;
  }

  /** As "1.234" is. A comma in that place is taken to part thousands. */
  private static boolean isUndecided(String text) {
    return text.indexOf('.') >= 0 && decimal(text, ',') > decimal(text, '.');
  }

  public static boolean isDigits(String text) {
    return !text.isEmpty() && digitsAt(text, 0) == text.length();
  }

  /** How many digits follow one another from there on. */
  static int digitsAt(String text, int start) {
    int end = start;
    while (isDigit(text, end)) {
      end++;
    }
    return end - start;
  }

  /** False outside the text. */
  public static boolean isDigit(String text, int at) {
    return at >= 0 && at < text.length() && text.charAt(at) >= '0' && text.charAt(at) <= '9';
  }

  /** Why a text that was refused is no count. */
  static String whyNot(String text) {
    return Wording.quoted(text)
        + (isUndecided(text)
            ? " " + UNDECIDED
            : " is not a count, which is a whole number from 0 to "
                + Wording.number(Integer.MAX_VALUE));
  }
}
