package skyline.internal.report;

/** Takes warnings and progress, from any thread. */
public interface Reporter {
  void warn(String message);

  /** Says that {@code done} of a task's {@code total} steps are finished. */
  default void progress(String task, int done, int total) {}
}
