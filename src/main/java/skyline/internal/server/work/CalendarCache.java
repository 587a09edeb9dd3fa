package skyline.internal.server.work;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.Ticker;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.eclipse.jetty.http.HttpStatus;
import skyline.internal.calendar.Wording;
import skyline.internal.engine.Engine;
import skyline.internal.job.Job;
import skyline.internal.report.Reporter;
import skyline.internal.server.access.Account;
import skyline.internal.server.access.ServerSettings;
import skyline.internal.server.access.VisitorJob;
import skyline.internal.server.access.VisitorJob.Subject;
import skyline.internal.server.http.Refusal;

/** Admits visitors' jobs, and keeps their calendars and the names that do not exist. */
public final class CalendarCache {
  private static final long MOST_BYTES = 24_000_000;
  private static final Duration UNKNOWN_LIFE = Duration.ofMinutes(5);

  final VisitorReader reader;

  private final Queues queues;
  private final AllowList allowList;
  private final Refreshed<Job, Reading> profiles;
  private final PublishedCalendars published;
  private final Cache<Account, Refusal> unknown;

  /** The reporter hears what only the operator may. */
  public CalendarCache(
      ServerSettings settings, Engine engine, Queues queues, Ticker ticker, Reporter reporter) {
    this.queues = queues;
    Duration refresh = settings.refresh();
    reader = new VisitorReader(engine, settings.forVisitors(), reporter, this::forget);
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
                    () -> queue.submit(cancellation -> reader.read(job, cancellation))))
        .thenApply(copy -> new Current(copy.value(), profiles.lifeOf(copy)));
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
