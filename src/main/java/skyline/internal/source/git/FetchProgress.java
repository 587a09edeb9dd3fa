package skyline.internal.source.git;

import org.eclipse.jgit.lib.EmptyProgressMonitor;
import skyline.internal.source.contract.SourceRequest;

/** Passes JGit's progress on, and tells it of a cancellation. */
final class FetchProgress extends EmptyProgressMonitor {
  private final String task;
  private final SourceRequest request;
  private int done;
  private int total;

  FetchProgress(String task, SourceRequest request) {
    this.task = task;
    this.request = request;
  }

  @Override
  public void beginTask(String title, int steps) {
    done = 0;
    total = steps;
  }

  @Override
  public void update(int steps) {
    done += steps;
    if (total > 0) {
      request.reporter().progress(task, Math.min(done, total), total);
    }
  }

  @Override
  public boolean isCancelled() {
    return request.cancellation().isCancelled();
  }
}
