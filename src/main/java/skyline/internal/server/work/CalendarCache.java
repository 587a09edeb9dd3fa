package skyline.internal.server.work;

import static skyline.internal.job.option.SourceOptions.PERIOD;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.Ticker;
import java.io.ByteArrayInputStream;
import java.time.Duration;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.eclipse.jetty.http.HttpStatus;
import skyline.internal.calendar.DateRange;
import skyline.internal.calendar.Period;
import skyline.internal.calendar.Wording;
import skyline.internal.engine.Engine;
import skyline.internal.engine.Plan;
import skyline.internal.engine.Run;
import skyline.internal.job.Job;
import skyline.internal.report.Cancellation;
import skyline.internal.report.Failure;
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
  private static final Duration STALE_LIFE = Duration.ofMinutes(1);
  private static final Duration MOST_WAIT = Duration.ofSeconds(25);

  private final Duration refresh;
  private final Engine engine;
  private final Queues queues;
  private final Reporter reporter;
  private final Plan forVisitors;
  private final Plan forPublished;
  private final AllowList allowList;
  private final CircuitBreaker breaker = new CircuitBreaker();
  private final Refreshed<Job, Reading> profiles;

  /** Apart from the profiles, whose crowd could otherwise push a costly one out. */
  private final Refreshed<Job, Reading> published;

  private final Cache<Account, Refusal> unknown;

  /** A reading, and for how long a reply made of it may be kept. */
  public record Current(Reading reading, Duration life) {}

  /** The reporter hears what only the operator may. */
  public CalendarCache(
      ServerSettings settings, Engine engine, Queues queues, Ticker ticker, Reporter reporter) {
    this.engine = engine;
    this.queues = queues;
    this.reporter = reporter;
    refresh = settings.refresh();
    forVisitors = Plan.of(Job.DEFAULT, settings.forVisitors(), reporter);
    forPublished = Plan.of(Job.DEFAULT, settings.forPublished(), reporter);
    allowList = new AllowList(settings, engine, queues.fetches, ticker, reporter);
    profiles = new Refreshed<>(refresh, ticker, MOST_BYTES, Reading::bytes);
    published = new Refreshed<>(refresh, ticker, MOST_BYTES, Reading::bytes);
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
      return published(job.whole())
          .thenCompose(
              whole ->
                  job.query().equals(job.whole())
                      ? CompletableFuture.completedFuture(whole)
                      : narrowed(job, whole.reading().loaded().calendar().range()));
    }
    // The demo asks no forge, so it should not wait behind those that do.
    WorkQueue queue = job.accounts().isEmpty() ? queues.drawings : queues.fetches;
    return admit(job)
        .thenCompose(
            none ->
                profiles.get(
                    job.query(),
                    () -> queue.submit(cancellation -> read(job, new byte[0], cancellation))))
        .thenApply(copy -> current(profiles, copy));
  }

  private Current current(Refreshed<Job, Reading> cache, Refreshed.Copy<Reading> copy) {
    Duration life = cache.lifeOf(copy);
    return new Current(
        copy.value(), life.toSeconds() > 0 ? life : Collections.min(List.of(refresh, STALE_LIFE)));
  }

  /** Reads at once, and keeps nothing. */
  Reading read(VisitorJob job, byte[] upload, Cancellation cancellation) {
    List<String> warnings = new CopyOnWriteArrayList<>();
    breaker.begin(job.accounts());
    try (Run run = engine.run(forVisitors.with(job.query(), forVisitors.policy(), warnings::add))) {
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

  private CompletableFuture<Current> published(Job query) {
    CompletableFuture<Current> current =
        published
            .get(
                query,
                () -> queues.published.submit(cancellation -> readPublished(query, cancellation)))
            .thenApply(copy -> current(published, copy));
    // The reading goes on, for the next request.
    return current
        .orTimeout(MOST_WAIT.toSeconds(), TimeUnit.SECONDS)
        .exceptionallyCompose(
            fault ->
                CompletableFuture.failedFuture(
                    fault instanceof TimeoutException ? Refusal.busy() : fault));
  }

  /** Its warnings and faults may name paths and people, so they are the operator's alone. */
  private Reading readPublished(Job query, Cancellation cancellation) {
    try (Run run = engine.run(forPublished.reading(query))) {
      cancellation.onCancel(run::close);
      return Reading.of(run.calendar(), List.of(), List.of());
    } catch (Failure e) {
      reporter.warn("a published source: " + e.getMessage());
      throw e.getCause() instanceof UnknownName
          ? new Refusal(HttpStatus.NOT_FOUND_404, "its source is gone; tell the server's operator")
          : Refusal.outage(e);
    }
  }

  /**
   * With no period or "all", nothing is withheld, and any period that holds a day of it will do.
   */
  private CompletableFuture<Current> narrowed(VisitorJob job, DateRange held) {
    Period own = job.whole().find(PERIOD);
    LocalDate today = Collections.max(List.of(held.last(), LocalDate.now(ZoneId.systemDefault())));
    DateRange days = job.query().get(PERIOD).daysUntil(today).orElse(null);
    if (days == null && own == null) {
      return published(job.whole());
    }
    Optional<DateRange> bounds = own == null ? Optional.empty() : own.daysUntil(today);
    if (days == null
        || !bounds.map(all -> all.union(days).equals(all)).orElse(held.overlap(days).isPresent())) {
      throw new Refusal(
          HttpStatus.FORBIDDEN_403,
          "only " + Wording.dates(held) + " is published; give a period within that");
    }
    return published(job.query());
  }
}
