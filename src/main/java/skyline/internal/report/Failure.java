package skyline.internal.report;

import java.nio.file.InvalidPathException;
import org.jspecify.annotations.Nullable;

/**
 * The job cannot be done. The message is one line that tells the user what to do about it.
 *
 * <p>A message or a warning names an option in backticks, as the library does: {@code
 * `countColumn`}. The command line shows that as its flag.
 */
public class Failure extends RuntimeException {
  private static final long serialVersionUID = 1;

  public Failure(String message) {
    super(message);
  }

  public Failure(String message, Throwable cause) {
    super(message, cause);
  }

  /** The fault in words that a user can act on, or null if it is a bug. */
  public static @Nullable Failure of(Throwable fault) {
    if (fault instanceof InvalidPathException path) {
      return new Misuse(
          "a file cannot have that name here (" + path.getReason() + "); choose another");
    }
    if (fault instanceof Failure failure) {
      return failure;
    }
    if (fault instanceof UnsatisfiedLinkError || fault.getCause() instanceof UnsatisfiedLinkError) {
      return new Failure(
          "cannot unpack and load the native libraries in "
              + System.getProperty("java.io.tmpdir")
              + "; make room there, or name another folder with JDK_JAVA_OPTIONS=-Djava.io.tmpdir=FOLDER",
          fault);
    }
    return null;
  }
}
