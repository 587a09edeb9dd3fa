package skyline.internal.report;

/** Takes warnings, the summary's lines and progress, from any thread. */
public interface Reporter {
  void warn(String message);

  /** A warning for whoever owns the token, which a server must keep from its visitors. */
  default void warnOwner(String message) {
    warn(message);
  }

  /** A line of the summary: what was read, or what was written. */
  default void note(String line) {}

  /** A measurement that helps to explain a fault. */
  default void debug(String line) {}

  /** Says that {@code done} of a task's {@code total} steps are finished. */
  default void progress(String task, int done, int total) {}
}
