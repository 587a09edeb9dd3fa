package skyline.internal.server.work;

import java.time.Duration;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import org.eclipse.jetty.http.HttpStatus;
import skyline.internal.report.Cancellation;
import skyline.internal.server.http.Refusal;

/** A few threads, and a bounded queue before them. Past either deadline, the answer is a 503. */
public final class WorkQueue implements AutoCloseable {
  private final String name;
  private final ThreadPoolExecutor threads;
  private final ScheduledExecutorService timer;
  private final Duration mostWait;
  private final Duration mostWork;

  WorkQueue(
      String name,
      int count,
      int places,
      Duration mostWait,
      Duration mostWork,
      ScheduledExecutorService timer) {
    this.name = name;
    this.mostWait = mostWait;
    this.mostWork = mostWork;
    this.timer = timer;
    threads =
        new ThreadPoolExecutor(
            count,
            count,
            0,
            TimeUnit.SECONDS,
            new ArrayBlockingQueue<>(places),
            work -> new Thread(work, "skyline-" + name));
  }

  <T> CompletableFuture<T> submit(Function<Cancellation, T> work) {
    CompletableFuture<T> result = new CompletableFuture<>();
    Runnable task = () -> run(work, result);
    try {
      threads.execute(task);
      unlessDone(
          result,
          mostWait,
          () -> {
            if (threads.remove(task)) {
              result.completeExceptionally(Refusal.busy());
            }
          });
    } catch (RejectedExecutionException e) {
      result.completeExceptionally(Refusal.busy());
    }
    return result;
  }

  private <T> void run(Function<Cancellation, T> work, CompletableFuture<T> result) {
    Cancellation cancellation = new Cancellation();
    unlessDone(
        result,
        mostWork,
        () -> {
          result.completeExceptionally(
              new Refusal(
                  HttpStatus.SERVICE_UNAVAILABLE_503,
                  "that took too long; try again later, or ask for less"));
          cancellation.cancel();
        });
    try {
      result.complete(work.apply(cancellation));
    } catch (RuntimeException | Error e) {
      result.completeExceptionally(Refusal.of(e));
    }
  }

  @SuppressWarnings("FutureReturnValueIgnored") // Cancelling a timer cannot fail.
  private void unlessDone(CompletableFuture<?> result, Duration wait, Runnable action) {
    Future<?> pending = timer.schedule(action, wait.toMillis(), TimeUnit.MILLISECONDS);
    result.whenComplete((value, fault) -> pending.cancel(false));
  }

  public String name() {
    return name;
  }

  public int waiting() {
    return threads.getQueue().size();
  }

  public long finished() {
    return threads.getCompletedTaskCount();
  }

  @Override
  public void close() {
    threads.shutdownNow();
  }
}
