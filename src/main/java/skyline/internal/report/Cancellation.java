package skyline.internal.report;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;

/** Lets any thread stop a piece of work, which looks at it between steps. */
public final class Cancellation {
  private final CountDownLatch signal = new CountDownLatch(1);
  private final Deque<Runnable> actions = new ArrayDeque<>();

  /** Runs the actions before it returns, the latest first. */
  public synchronized void cancel() {
    signal.countDown();
    while (!actions.isEmpty()) {
      actions.pop().run();
    }
  }

  public boolean isCancelled() {
    return signal.getCount() == 0;
  }

  /** What it throws is no {@link Failure}, so that nothing takes it for a gap and goes on. */
  public void check() {
    if (isCancelled()) {
      throw new CancellationException();
    }
  }

  /** For what does not look by itself, such as a socket or a process. It may run at once. */
  public synchronized void onCancel(Runnable action) {
    if (isCancelled()) {
      action.run();
    } else {
      actions.push(action);
    }
  }

  /** Waits, and then does as {@link #check} does. */
  public void sleep(Duration wait) throws InterruptedException {
    if (signal.await(wait.toMillis(), TimeUnit.MILLISECONDS)) {
      check();
    }
  }
}
