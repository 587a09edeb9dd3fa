package skyline.internal.server.http;

import java.util.concurrent.CompletionException;
import org.eclipse.jetty.http.HttpStatus;
import org.jspecify.annotations.Nullable;
import skyline.internal.calendar.Wording;
import skyline.internal.job.option.Options;
import skyline.internal.report.Failure;
import skyline.internal.report.Misuse;

/** An error's status, and a line that is fit for any visitor to read. Its cause is not. */
public final class Refusal extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final int status;

  public Refusal(int status, String message) {
    this(status, message, null);
  }

  public Refusal(int status, String message, @Nullable Throwable cause) {
    super(message, cause, false, false);
    this.status = status;
  }

  public static Refusal busy() {
    return new Refusal(
        HttpStatus.SERVICE_UNAVAILABLE_503, "the server is busy; try again in a few seconds");
  }

  /** The fault's own words may name hosts, proxies and tokens' variables. */
  public static Refusal outage(@Nullable Failure fault) {
    return new Refusal(
        HttpStatus.SERVICE_UNAVAILABLE_503,
        "the calendar cannot be read just now; try again in a minute",
        fault);
  }

  /** For any fault of a visitor's own job. One with a cause is the machine's, as with no OpenGL. */
  public static Refusal of(Throwable fault) {
    if (fault instanceof CompletionException && fault.getCause() != null) {
      return of(fault.getCause());
    }
    if (fault instanceof Refusal refusal) {
      return refusal;
    }
    if (fault instanceof Failure && fault.getCause() == null) {
      int status =
          fault instanceof Misuse
              ? HttpStatus.BAD_REQUEST_400
              : HttpStatus.UNPROCESSABLE_ENTITY_422;
      return new Refusal(status, String.valueOf(fault.getMessage()));
    }
    return new Refusal(
        HttpStatus.INTERNAL_SERVER_ERROR_500,
        "the server could not make that; its log tells the operator why",
        fault);
  }

  public int status() {
    return status;
  }

  /** Whether the same request may succeed later. */
  public boolean isPassing() {
    return status == HttpStatus.SERVICE_UNAVAILABLE_503;
  }

  /** With each option named as in an address. */
  public String line() {
    return respelt(String.valueOf(getMessage()));
  }

  public static String respelt(String message) {
    return Wording.oneLine(Options.respelt(message, option -> "`" + option.name() + "`"), 2000);
  }
}
