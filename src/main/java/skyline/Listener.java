package skyline;

/**
 * Hears what Skyline has to say, on any thread. Each text is for people: its words may change in a
 * later release, and it may hold a stranger's text, such as an author's name.
 */
@FunctionalInterface
public interface Listener {
  /** The job goes on, but its result may not be what was meant. */
  void warning(String message);

  /** A line of the summary: what was read, or what was written. */
  default void note(String line) {}

  /** A measurement that helps to explain a fault, such as the viewer's frame times. */
  default void debug(String line) {}

  /** Says that {@code done} of a task's {@code total} steps are finished. */
  default void progress(String task, int done, int total) {}
}
