package skyline.internal.source.forge;

import java.util.Set;
import skyline.internal.calendar.DateRange;
import skyline.internal.source.format.Parsed;

/** One way to get a user's calendar from GitHub. Any thread may call it. */
interface GitHubRoute {
  /** The years in which the user may have contributions. */
  Set<Integer> years(String login);

  /** Every day of a range that lies within one year, and perhaps others. */
  Parsed days(String login, DateRange range);

  String description();
}
