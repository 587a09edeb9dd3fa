package skyline.internal.report;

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
}
