package skyline.internal.source.forge.github.api;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletionService;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorCompletionService;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Function;
import skyline.internal.report.Reporter;

/** Fetches one thing for each of a list. The first failure ends them all. */
public interface Fetcher {
  /** For work that is itself one of several, so that the host sees no more requests at once. */
  Fetcher IN_TURN =
      new Fetcher() {
        @Override
        public <T, R> List<R> fetch(String task, List<T> items, Function<T, R> fetch) {
          return items.stream().map(fetch).toList();
        }
      };

  /** The results are in the order of {@code items}. */
  <T, R> List<R> fetch(String task, List<T> items, Function<T, R> fetch);

  /**
   * Fetches a few at a time, and reports its progress.
   *
   * @param before how many of a longer task are done already
   * @param whole the length of that task, or 0
   */
  record Parallel(Reporter reporter, int before, int whole) implements Fetcher {
    private static final int AT_A_TIME = 4;

    public Parallel(Reporter reporter) {
      this(reporter, 0, 0);
    }

    @Override
    public <T, R> List<R> fetch(String task, List<T> items, Function<T, R> fetch) {
      if (items.isEmpty()) {
        return List.of();
      }
      ExecutorService pool = Executors.newFixedThreadPool(AT_A_TIME, Parallel::daemon);
      try {
        CompletionService<R> pending = new ExecutorCompletionService<>(pool);
        int total = Math.max(whole, items.size());
        reporter.progress(task, before, total);
        List<Future<R>> inOrder = new ArrayList<>();
        for (T item : items) {
          inOrder.add(pending.submit(() -> fetch.apply(item)));
        }
        for (int done = 1; done <= items.size(); done++) {
          pending.take().get();
          reporter.progress(task, before + done, total);
        }
        List<R> fetched = new ArrayList<>();
        for (Future<R> result : inOrder) {
          fetched.add(result.get());
        }
        return fetched;
      } catch (ExecutionException e) {
        throw e.getCause() instanceof RuntimeException fault ? fault : new IllegalStateException(e);
      } catch (InterruptedException e) {
        Thread.currentThread().interrupt();
        throw new CancellationException();
      } finally {
        pool.shutdownNow();
      }
    }

    private static Thread daemon(Runnable work) {
      Thread thread = new Thread(work, "skyline-fetch");
      thread.setDaemon(true);
      return thread;
    }
  }
}
