package skyline.internal.report;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.util.Objects;

/** Plain words for I/O faults, whose own messages are often just a path. */
public final class Reasons {
  private Reasons() {}

  public static String of(IOException fault) {
    if (fault instanceof NoSuchFileException) {
      return "no such file or folder";
    }
    if (fault instanceof AccessDeniedException) {
      return "permission denied";
    }
    String reason = fault instanceof FileSystemException f ? f.getReason() : fault.getMessage();
    return Objects.requireNonNullElse(reason, fault.getClass().getSimpleName());
  }
}
