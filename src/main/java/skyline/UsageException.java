package skyline;

import org.jspecify.annotations.Nullable;

/** The request itself is wrong, whatever the data: trying again cannot help. */
public final class UsageException extends SkylineException {
  private static final long serialVersionUID = 1;

  UsageException(String message, @Nullable Throwable cause) {
    super(message, cause);
  }
}
