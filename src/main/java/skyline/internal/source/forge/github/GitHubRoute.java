package skyline.internal.source.forge.github;

import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import skyline.internal.calendar.DateRange;
import skyline.internal.source.contract.Activity;
import skyline.internal.source.format.Checks;
import skyline.internal.source.text.Unreadable;

/** One way to get a user's calendar from GitHub. Any thread may call it. */
interface GitHubRoute {
  /** The years in which the user may have contributions. */
  Set<Integer> years(String login, LocalDate todayInUtc);

  /** A range that lies within one year, in as many pieces as it took. */
  List<Activity> days(String login, DateRange range, LocalDate todayInUtc);

  String description();

  /** Every day of the range must be in the reply, but for one that has not yet begun in UTC. */
  static Activity within(Activity reply, DateRange range, LocalDate todayInUtc) throws Unreadable {
    Optional<DateRange> begun = range.until(todayInUtc);
    if (begun.isPresent()) {
      Checks.requireEveryDay(reply, begun.get());
    }
    reply.counts().over(range);
    return reply;
  }
}
