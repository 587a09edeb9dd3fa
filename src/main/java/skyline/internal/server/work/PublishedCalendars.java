package skyline.internal.server.work;

import com.github.benmanes.caffeine.cache.Ticker;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.eclipse.jetty.http.HttpStatus;
import skyline.internal.calendar.Details;
import skyline.internal.engine.Engine;
import skyline.internal.engine.Plan;
import skyline.internal.engine.Run;
import skyline.internal.job.Choices;
import skyline.internal.job.Job;
import skyline.internal.report.Cancellation;
import skyline.internal.report.Failure;
import skyline.internal.report.Reporter;
import skyline.internal.report.UnknownName;
import skyline.internal.server.access.Narrowing;
import skyline.internal.server.access.ServerSettings;
import skyline.internal.server.access.VisitorJob;
import skyline.internal.server.http.Refusal;
import skyline.internal.source.LoadedCalendar;

/** Reads each of the operator's sources once a refresh, and cuts visitors' periods out of that. */
final class PublishedCalendars {
  private static final long MOST_NARROWED_BYTES = 24_000_000;
  private static final Duration MOST_WAIT = Duration.ofSeconds(25);

  private final Engine engine;
  private final Queues queues;
  private final Plan plan;
  private final Refreshed<Job, Reading> wholes;
  private final Refreshed<List<Object>, Reading> narrowed;

  PublishedCalendars(
      ServerSettings settings, Engine engine, Queues queues, Ticker ticker, Reporter reporter) {
    this.engine = engine;
    this.queues = queues;
    plan = Plan.of(Job.DEFAULT, settings.forPublished(), reporter);
    // Only the operator adds to these, and one that was dropped could take minutes to read again.
    wholes =
        new Refreshed<>(
            settings.refresh(), Refreshed.BRIEF_WAIT, ticker, Long.MAX_VALUE, reading -> 1);
    narrowed =
        new Refreshed<>(
            settings.refresh(), Duration.ZERO, ticker, MOST_NARROWED_BYTES, Reading::bytes);
  }

  CompletableFuture<Current> get(VisitorJob job) {
    return wholes
        .get(job.toRead(), () -> queues.published.submit(stop -> read(job.toRead(), stop)))
        .thenCompose(
            whole ->
                cut(job, whole.value())
                    .thenApply(reading -> new Current(reading, wholes.lifeOf(whole))))
        // The reading goes on, for the next request.
        .orTimeout(MOST_WAIT.toSeconds(), TimeUnit.SECONDS)
        .exceptionallyCompose(
            fault ->
                CompletableFuture.failedFuture(
                    fault instanceof TimeoutException ? Refusal.busy() : fault));
  }

  /** Its warnings and faults may name paths and people, so they are the operator's alone. */
  private Reading read(Job toRead, Cancellation cancellation) {
    try (Run run = engine.run(plan.reading(toRead))) {
      cancellation.onCancel(run::close);
      LoadedCalendar loaded = run.calendar();
      Details details = loaded.calendar().details();
      Details shown = Choices.namesPeople(toRead) ? details : details.withoutPeople();
      return Reading.of(loaded.with(loaded.calendar().with(shown)), List.of(), List.of());
    } catch (Failure e) {
      plan.reporter().warn("a published source: " + e.getMessage());
      throw e.getCause() instanceof UnknownName
          ? new Refusal(HttpStatus.NOT_FOUND_404, "its source is gone; tell the server's operator")
          : Refusal.outage(e);
    }
  }

  private CompletableFuture<Reading> cut(VisitorJob job, Reading whole) {
    Narrowing to = Narrowing.of(job, whole.loaded()).orElse(null);
    if (to == null) {
      return CompletableFuture.completedFuture(whole);
    }
    return narrowed
        .get(List.of(whole.digest(), to), () -> queues.drawings.submit(stop -> whole.during(to)))
        .thenApply(Refreshed.Copy::value);
  }
}
