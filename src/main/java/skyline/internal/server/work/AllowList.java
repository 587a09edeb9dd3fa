package skyline.internal.server.work;

import com.github.benmanes.caffeine.cache.Ticker;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import org.eclipse.jetty.http.HttpStatus;
import skyline.internal.calendar.Wording;
import skyline.internal.engine.Engine;
import skyline.internal.engine.Plan;
import skyline.internal.engine.Run;
import skyline.internal.job.Job;
import skyline.internal.report.Cancellation;
import skyline.internal.report.Failure;
import skyline.internal.report.Misuse;
import skyline.internal.report.Reporter;
import skyline.internal.report.UnknownName;
import skyline.internal.server.access.Account;
import skyline.internal.server.access.ServerSettings;
import skyline.internal.server.http.Refusal;
import skyline.internal.source.contract.Gaps;
import skyline.internal.source.forge.Forges;

/** Whose profiles are served: anybody's, or only those of some logins and organisations. */
final class AllowList {
  private static final String ORGANISATION = "org:";

  private final Set<String> names = new HashSet<>();
  private final List<String> organisations = new ArrayList<>();
  private final Engine engine;
  private final WorkQueue queue;
  private final Plan plan;
  private final Refreshed<String, Set<String>> members;

  AllowList(
      ServerSettings settings, Engine engine, WorkQueue queue, Ticker ticker, Reporter reporter) {
    this.engine = engine;
    this.queue = queue;
    // Who is served tells who is a member, so this sees no more than a published list would show.
    plan = Plan.of(Job.DEFAULT, settings.forPublished(), reporter);
    // The calendar may need all the time that a request has to wait.
    members =
        new Refreshed<>(settings.refresh(), Duration.ZERO, ticker, Long.MAX_VALUE, logins -> 1);
    try (Run run = engine.run(plan);
        Forges forges = run.forges()) {
      for (String typed : settings.allowed()) {
        String who = typed.toLowerCase(Locale.ROOT);
        Account account = Account.parse(who, forges.knownHosts());
        if (account != null) {
          names.add(account.name());
        } else if (who.startsWith(ORGANISATION)) {
          organisations.add(who.substring(ORGANISATION.length()));
          // Making its source is what checks the name, and that a team has a token.
          forges.organisation(who.substring(ORGANISATION.length()));
        } else {
          throw new Misuse("`allow` takes one login, org:NAME or HOST/NAME; repeat it for more");
        }
      }
    }
  }

  /** Fails if any of them is not served. */
  CompletableFuture<Void> require(List<Account> accounts) {
    boolean isOpen = names.isEmpty() && organisations.isEmpty();
    return isOpen
        ? CompletableFuture.completedFuture(null)
        : CompletableFuture.allOf(
            accounts.stream()
                .map(account -> require(account.name().toLowerCase(Locale.ROOT), 0))
                .toArray(CompletableFuture[]::new));
  }

  /** Asks the organisations in turn, from that one on. */
  private CompletableFuture<Void> require(String name, int next) {
    if (names.contains(name)) {
      return CompletableFuture.completedFuture(null);
    }
    if (next == organisations.size()) {
      return CompletableFuture.failedFuture(
          new Refusal(
              HttpStatus.FORBIDDEN_403,
              "this server does not serve "
                  + Wording.quoted(name)
                  + "; ask its operator to allow that name"));
    }
    String path = organisations.get(next);
    return members
        .get(path, () -> queue.submit(cancellation -> fetch(path, cancellation)))
        .thenCompose(
            logins ->
                logins.value().contains(name)
                    ? CompletableFuture.completedFuture(null)
                    : require(name, next + 1));
  }

  private Set<String> fetch(String path, Cancellation cancellation) {
    try (Run run = engine.run(plan);
        Forges forges = run.forges()) {
      cancellation.onCancel(run::close);
      return Set.copyOf(
          forges.members(path, new Gaps(false, plan.reporter())).stream()
              .map(login -> login.toLowerCase(Locale.ROOT))
              .toList());
    } catch (UnknownName e) {
      plan.reporter().warn(String.valueOf(e.getMessage()));
      return Set.of();
    } catch (Failure e) {
      plan.reporter().warn(String.valueOf(e.getMessage()));
      throw Refusal.outage(e);
    }
  }
}
