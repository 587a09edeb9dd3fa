package skyline;

import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;
import skyline.internal.calendar.Wording;

/** The request itself is wrong, whatever the data: trying again cannot help. */
public final class UsageException extends SkylineException {
  private static final long serialVersionUID = 1;

  UsageException(String message, @Nullable Throwable cause) {
    super(message, cause);
  }

  static UsageException mustBe(String option, String expected, Object given) {
    String shown =
        given instanceof String text
            ? Wording.quoted(text)
            : given instanceof Double number && Double.isFinite(number)
                ? BigDecimal.valueOf(number).stripTrailingZeros().toPlainString()
                : given.toString();
    return new UsageException("`" + option + "` must be " + expected + ", not " + shown, null);
  }
}
