package skyline;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import skyline.internal.report.Failure;
import skyline.internal.report.Misuse;

/**
 * The job cannot be done. The message is one line that says what to do about it, and names any
 * option in backticks, by its method: {@code `countColumn`}.
 */
public sealed class SkylineException extends RuntimeException permits UsageException {
  private static final long serialVersionUID = 1;

  SkylineException(String message, @Nullable Throwable cause) {
    super(message, cause);
  }

  /** Does the work, giving its faults the API's types. */
  static <T> T translating(Supplier<T> work) {
    try {
      return work.get();
    } catch (RuntimeException | LinkageError e) {
      Failure failure = Failure.of(e);
      if (failure == null) {
        throw e;
      }
      String message = String.valueOf(failure.getMessage());
      throw failure instanceof Misuse
          ? new UsageException(message, e)
          : new SkylineException(message, e);
    }
  }
}
