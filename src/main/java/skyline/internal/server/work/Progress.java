package skyline.internal.server.work;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import skyline.internal.report.Reporter;

/** What a job has reported so far. Any thread may ask. */
public final class Progress implements Reporter {
  private final List<String> warnings = new CopyOnWriteArrayList<>();
  private volatile Steps steps = new Steps(0, 0);

  /** The total is zero until it is known. */
  public record Steps(int done, int total) {}

  public Steps steps() {
    return steps;
  }

  List<String> warnings() {
    return List.copyOf(warnings);
  }

  @Override
  public void warn(String message) {
    warnings.add(message);
  }

  @Override
  public void progress(String task, int done, int total) {
    steps = new Steps(done, total);
  }
}
