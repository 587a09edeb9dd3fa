package skyline.internal.source.forge.github;

import java.time.LocalDate;
import java.util.List;
import java.util.Set;
import skyline.internal.calendar.DateRange;
import skyline.internal.source.contract.Activity;
import skyline.internal.source.forge.github.api.GraphQlClient;
import skyline.internal.source.forge.github.api.QueryRange;

/** The calendar as GitHub's GraphQL API gives it to a token. */
record ApiCalendar(GraphQlClient api, PublicCalendar publicCalendar) implements GitHubRoute {
  private static final String YEARS =
      """
      query($login: String!, $from: DateTime!, $to: DateTime!) {
        user(login: $login) { contributionsCollection(from: $from, to: $to) { contributionYears } }
      }""";
  private static final String DAYS =
      """
      query($login: String!, $from: DateTime!, $to: DateTime!) {
        user(login: $login) { login contributionsCollection(from: $from, to: $to) {
          contributionCalendar {
            totalContributions weeks { contributionDays { date contributionCount } }
          }
        } }
      }""";

  /** Any window lists all the years, and the usual one can be too much work for a busy user. */
  @Override
  public Set<Integer> years(String login, LocalDate todayInUtc) {
    QueryRange today = new QueryRange(login, new DateRange(todayInUtc, todayInUtc));
    return api.ask(YEARS, today.variables(), true, reply -> api.checked(reply, login).years())
        .orElseGet(() -> publicCalendar.years(login, todayInUtc));
  }

  @Override
  public List<Activity> days(String login, DateRange range, LocalDate todayInUtc) {
    QueryRange window = new QueryRange(login, range);
    return api.ask(
            DAYS,
            window.variables(),
            window.mayBeTooMuchWork(),
            reply ->
                List.of(
                    GitHubRoute.within(api.checked(reply, login).calendar(), range, todayInUtc)))
        .orElseGet(() -> window.inHalves(half -> days(login, half.range(), todayInUtc)));
  }

  @Override
  public String description() {
    return api.description();
  }
}
