package skyline.internal.source.text;

import java.math.BigDecimal;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import skyline.internal.calendar.Amount;
import skyline.internal.calendar.Wording;

/** Numbers as people and spreadsheets write them: 1234, 1,234, 1 234, 12,5 and 1.2E+3. */
public final class Counts {
  public static final String NOT_A_COUNT =
      "is not a count, which is a plain number up to " + Wording.total(Amount.MOST);

  private static final int LONGEST = 40;
  private static final int MOST_PLAIN_DIGITS = 15;
  private static final int LONGEST_EXPONENT = "e+308".length();

  /** Past any total, yet far from what a long can hold. Larger numbers are read as this. */
  private static final BigDecimal HUGE = BigDecimal.valueOf(1_000_000_000_000_000L);

  /** Compiled only when a number has its digits in groups. India's are of two. */
  private static final class Groups {
    static final Pattern PATTERN =
        Pattern.compile("[1-9]\\d{0,2}([,.'’\\h])(?:\\d{2,3}\\1)*\\d{3}");
  }

  private Counts() {}

  /** The number in the text if {@code mark} is what begins its fraction. */
  public static @Nullable Amount decimal(String text, char mark) {
    if (text.length() > LONGEST) {
      return null;
    }
    Amount plain = ofPlain(text, mark);
    if (plain != null) {
      return plain;
    }
    boolean isNegative = text.startsWith("-") || text.startsWith("\u2212");
    int start = isNegative || text.startsWith("+") ? 1 : 0;
    int exponent = Math.max(text.indexOf('e'), text.indexOf('E'));
    int end = exponent < 0 ? text.length() : exponent;
    int point = text.lastIndexOf(mark, end);
    String whole = text.substring(start, point < 0 ? end : point);
    whole = exponent < 0 ? ungrouped(whole, mark) : whole;
    String fraction = point < 0 ? "" : text.substring(point + 1, end);
    String power = text.substring(end);
    if (!isDigits(whole + fraction) || !isExponent(power)) {
      return null;
    }
    BigDecimal size = new BigDecimal(whole + '.' + fraction + power).min(HUGE);
    return Amount.of(isNegative ? size.negate() : size);
  }

  /** The usual case, without the cost of the general one. */
  private static @Nullable Amount ofPlain(String text, char mark) {
    long digits = 0;
    int point = -1;
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c >= '0' && c <= '9' && i < MOST_PLAIN_DIGITS) {
        digits = 10 * digits + c - '0';
      } else if (c == mark && point < 0 && i > 0) {
        point = i;
      } else {
        return null;
      }
    }
    int decimals = point < 0 ? 0 : text.length() - point - 1;
    return text.isEmpty() || decimals > Amount.DECIMALS ? null : Amount.of(digits, decimals);
  }

  private static String ungrouped(String whole, char mark) {
    int last = whole.length() - 4;
    if (last < 1 || Character.isLetterOrDigit(whole.charAt(last)) || whole.charAt(last) == mark) {
      return whole;
    }
    Matcher groups = Groups.PATTERN.matcher(whole);
    return groups.matches() ? whole.replace(groups.group(1), "") : whole;
  }

  /** Or none at all. */
  private static boolean isExponent(String text) {
    int digits = text.startsWith("-", 1) || text.startsWith("+", 1) ? 2 : 1;
    return text.isEmpty()
        || (text.length() <= LONGEST_EXPONENT && isDigits(text.substring(digits)));
  }

  /** Whether the text is a number with either decimal mark. */
  public static boolean isNumber(String text) {
    return decimal(text, '.') != null || decimal(text, ',') != null;
  }

  public static boolean isDigits(String text) {
    return !text.isEmpty() && digitsAt(text, 0) == text.length();
  }

  /** How many digits follow one another from there on. */
  public static int digitsAt(String text, int start) {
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
}
