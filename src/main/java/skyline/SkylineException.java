package skyline;

import java.nio.file.InvalidPathException;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import skyline.internal.calendar.Wording;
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
    } catch (Misuse e) {
      throw new UsageException(String.valueOf(e.getMessage()), e);
    } catch (Failure e) {
      throw new SkylineException(String.valueOf(e.getMessage()), e);
    } catch (InvalidPathException e) {
      throw new UsageException(
          Wording.quoted(e.getInput()) + " cannot be a file's name here: " + e.getReason(), e);
    } catch (RuntimeException | LinkageError e) {
      if (e instanceof UnsatisfiedLinkError || e.getCause() instanceof UnsatisfiedLinkError) {
        throw new SkylineException(
            "cannot unpack and load the native libraries in "
                + System.getProperty("java.io.tmpdir")
                + "; make room there, or name another folder with JDK_JAVA_OPTIONS=-Djava.io.tmpdir=FOLDER",
            e);
      }
      throw e;
    }
  }
}
