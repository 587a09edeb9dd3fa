package skyline.internal.source.forge;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletionService;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorCompletionService;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import skyline.internal.calendar.DateRange;
import skyline.internal.report.Failure;
import skyline.internal.report.Reporter;
import skyline.internal.source.format.Parsed;

/** Fetches years a few at a time. The first failure ends them all. */
final class YearFetcher {
  private static final int AT_A_TIME = 4;

  record Fetched(DateRange range, Parsed calendar) {}

  private YearFetcher() {}

  /** The results are in the order of {@code years}. */
  static List<Fetched> fetch(
      GitHubRoute route, String login, List<DateRange> years, Reporter reporter) {
    if (years.isEmpty()) {
      return List.of();
    }
    ExecutorService pool = Executors.newFixedThreadPool(AT_A_TIME, YearFetcher::daemon);
    try {
      CompletionService<Fetched> pending = new ExecutorCompletionService<>(pool);
      String task = "Fetching " + login;
      reporter.progress(task, 0, years.size());
      List<Future<Fetched>> inOrder = new ArrayList<>();
      for (DateRange year : years) {
        inOrder.add(pending.submit(() -> new Fetched(year, route.days(login, year))));
      }
      for (int done = 1; done <= years.size(); done++) {
        pending.take().get();
        reporter.progress(task, done, years.size());
      }
      List<Fetched> fetched = new ArrayList<>();
      for (Future<Fetched> year : inOrder) {
        fetched.add(year.get());
      }
      return fetched;
    } catch (ExecutionException e) {
      throw e.getCause() instanceof RuntimeException fault ? fault : new IllegalStateException(e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new Failure("the fetch was interrupted", e);
    } finally {
      pool.shutdownNow();
    }
  }

  private static Thread daemon(Runnable work) {
    Thread thread = new Thread(work, "fetch");
    thread.setDaemon(true);
    return thread;
  }
}
