package skyline.internal.server.work;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.Ticker;
import java.io.ByteArrayInputStream;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import org.eclipse.jetty.http.HttpStatus;
import skyline.internal.calendar.Wording;
import skyline.internal.engine.Engine;
import skyline.internal.engine.Plan;
import skyline.internal.engine.Run;
import skyline.internal.job.Job;
import skyline.internal.report.Cancellation;
import skyline.internal.report.Reporter;
import skyline.internal.report.SourceFailure;
import skyline.internal.report.UnknownName;
import skyline.internal.server.access.Account;
import skyline.internal.server.access.ServerSettings;
import skyline.internal.server.access.VisitorJob;
import skyline.internal.server.access.VisitorJob.Subject;
import skyline.internal.server.http.Refusal;
import skyline.internal.source.LoadedCalendar;
import skyline.internal.source.file.Piped;

/**
 * Gives visitors' jobs their calendars, and turns a source's faults into what a visitor may hear.
 */
public final class CalendarCache {
  private static final long MOST_BYTES = 24_000_000;
  private static final Duration UNKNOWN_LIFE = Duration.ofMinutes(5);

  private final Engine engine;
  private final Queues queues;
  private final Reporter reporter;
  private final Plan forVisitors;
  private final AllowList allowList;
  private final CircuitBreaker breaker = new CircuitBreaker();
  private final Refreshed<Job, Reading> profiles;
  private final PublishedCalendars published;
  private final Cache<Account, Refusal> unknown;

  /** The reporter hears what only the operator may. */
  public CalendarCache(
      ServerSettings settings, Engine engine, Queues queues, Ticker ticker, Reporter reporter) {
    this.engine = engine;
    this.queues = queues;
    this.reporter = reporter;
    Duration refresh = settings.refresh();
    forVisitors = Plan.of(Job.DEFAULT, settings.forVisitors(), reporter);
    allowList = new AllowList(settings, engine, queues.fetches, ticker, reporter);
    profiles = new Refreshed<>(refresh, Refreshed.BRIEF_WAIT, ticker, MOST_BYTES, Reading::bytes);
    published = new PublishedCalendars(settings, engine, queues, ticker, reporter);
    unknown =
        Caffeine.newBuilder()
            .ticker(ticker)
            .expireAfterWrite(Collections.min(List.of(refresh, UNKNOWN_LIFE)))
            .maximumSize(10_000)
            .build();
  }

  /** Fails if an account is not served, or was lately found not to exist. */
  public CompletableFuture<Void> admit(VisitorJob job) {
    return allowList
        .require(job.accounts())
        .thenRun(
            () -> {
              for (Account account : job.accounts()) {
                Refusal refusal = unknown.getIfPresent(account);
                if (refusal != null) {
                  throw refusal;
                }
              }
            });
  }

  /** For any job but an upload's. */
  public CompletableFuture<Current> get(VisitorJob job) {
    if (job.subject() == Subject.PUBLISHED) {
      return published.get(job);
    }
    // The demo asks no forge, so it should not wait behind those that do.
    WorkQueue queue = job.accounts().isEmpty() ? queues.drawings : queues.fetches;
    return admit(job)
        .thenCompose(
            none ->
                profiles.get(
                    job.toRead(),
                    () -> queue.submit(cancellation -> read(job, new byte[0], cancellation))))
        .thenApply(copy -> new Current(copy.value(), profiles.lifeOf(copy)));
  }

  /** Reads at once, and keeps nothing. */
  Reading read(VisitorJob job, byte[] upload, Cancellation cancellation) {
    List<String> warnings = new CopyOnWriteArrayList<>();
    breaker.begin(job.accounts());
    try (Run run =
        engine.run(forVisitors.with(job.toRead(), forVisitors.policy(), warnings::add))) {
      cancellation.onCancel(run::close);
      LoadedCalendar loaded = run.calendar(new Piped("the file", new ByteArrayInputStream(upload)));
      breaker.answered(job.accounts());
      return Reading.of(loaded, warnings, job.accounts());
    } catch (SourceFailure e) {
      Account account = new Account(e.origin());
      if (!job.accounts().contains(account)) {
        throw new Refusal(HttpStatus.UNPROCESSABLE_ENTITY_422, String.valueOf(e.getMessage()), e);
      }
      if (e.getCause() instanceof UnknownName) {
        breaker.answered(List.of(account));
        throw forget(account);
      }
      reporter.warn(account.name() + ": " + e.getMessage());
      breaker.failed(account);
      throw Refusal.outage(e);
    } finally {
      breaker.end(job.accounts());
    }
  }

  private Refusal forget(Account account) {
    Refusal refusal =
        new Refusal(
            HttpStatus.NOT_FOUND_404,
            "there is no public profile "
                + Wording.quoted(account.name())
                + "; check the spelling");
    unknown.put(account, refusal);
    profiles.drop(reading -> reading.accounts().contains(account));
    return refusal;
  }
}
