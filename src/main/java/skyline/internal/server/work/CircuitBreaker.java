package skyline.internal.server.work;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import skyline.internal.server.access.Account;
import skyline.internal.server.http.Refusal;

/**
 * Lets only a few fetches try a forge that keeps failing, until one succeeds. The rest are refused
 * at once, and leave the threads to other forges.
 */
final class CircuitBreaker {
  private static final int FAILURES_IN_A_ROW = 4;
  private static final int MOST_TRIALS = 2;

  private final Map<String, Health> byHost = new HashMap<>();

  private static final class Health {
    int failures;
    int underWay;
  }

  /** Each call that returns must be followed by {@link #end}. */
  synchronized void begin(List<Account> accounts) {
    if (of(accounts)
        .anyMatch(host -> host.failures >= FAILURES_IN_A_ROW && host.underWay >= MOST_TRIALS)) {
      throw Refusal.outage(null);
    }
    of(accounts).forEach(host -> host.underWay++);
  }

  synchronized void end(List<Account> accounts) {
    of(accounts).forEach(host -> host.underWay--);
  }

  synchronized void answered(List<Account> accounts) {
    of(accounts).forEach(host -> host.failures = 0);
  }

  synchronized void failed(Account account) {
    of(List.of(account)).forEach(host -> host.failures++);
  }

  private Stream<Health> of(List<Account> accounts) {
    return accounts.stream()
        .map(Account::host)
        .distinct()
        .map(host -> byHost.computeIfAbsent(host, first -> new Health()));
  }
}
