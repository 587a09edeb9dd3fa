package skyline.internal.source.forge;

import java.time.Clock;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Supplier;
import skyline.internal.calendar.DateRange;
import skyline.internal.calendar.Period;
import skyline.internal.calendar.Tally;
import skyline.internal.report.Failure;
import skyline.internal.report.Reporter;
import skyline.internal.source.contract.Activity;
import skyline.internal.source.contract.Source;
import skyline.internal.source.contract.SourceRequest;
import skyline.internal.source.format.Parsed;

/** A user of github.com or of an Enterprise host. */
final class GitHubUser implements Source {
  private final Supplier<String> login;
  private final GitHubRoute preferred;
  private final GitHubRoute fallback;
  private final Reporter reporter;

  /** The login is asked for only when reading starts, since that may take a request. */
  GitHubUser(
      Supplier<String> login, GitHubRoute preferred, GitHubRoute fallback, Reporter reporter) {
    this.login = login;
    this.preferred = preferred;
    this.fallback = fallback;
    this.reporter = reporter;
  }

  @Override
  public LocalDate today(Clock clock) {
    return LocalDate.ofInstant(clock.instant(), ZoneOffset.UTC);
  }

  @Override
  public Activity read(SourceRequest question) {
    String user = login.get();
    try {
      return read(preferred, user, question);
    } catch (TokenRejected e) {
      reporter.warn(e.getMessage() + "; using the public calendar");
      return read(fallback, user, question);
    }
  }

  private Activity read(GitHubRoute route, String user, SourceRequest question) {
    // In a sum, another source's today can be a day that has not yet begun at GitHub.
    LocalDate today = today(question.boundary().machine());
    Optional<DateRange> asked = question.days();
    List<DateRange> years =
        asked.isPresent()
            ? asked.get().until(today).map(DateRange::years).orElse(List.of())
            : listedYears(route, user, today);
    Tally counts = new Tally();
    List<String> emptyYears = new ArrayList<>();
    String name = user;
    for (YearFetcher.Fetched year : YearFetcher.fetch(route, user, years, reporter)) {
      Parsed calendar = year.calendar();
      Tally part = calendar.counts().within(year.range());
      String number = Integer.toString(year.range().first().getYear());
      counts.addAll(part);
      if (asked.isPresent() && part.total() == 0 && year.range().length() >= 365) {
        emptyYears.add(number);
      }
      calendar.doubts().forEach(doubt -> reporter.warn(user + ", " + number + ": " + doubt));
      // The profile knows how the login is capitalised.
      name =
          calendar.name() != null && user.equalsIgnoreCase(calendar.name())
              ? calendar.name()
              : name;
    }
    if (counts.total() == 0 || !emptyYears.isEmpty()) {
      reporter.warn(
          name
              + " shows no contributions in "
              + (counts.total() == 0 ? "this period" : String.join(", ", emptyYears))
              + "; private ones count only if the profile's contribution settings show them");
    }
    return new Activity(
        name,
        counts,
        asked.orElseGet(() -> counts.sinceFirstActiveYear(today)),
        route.description());
  }

  private static List<DateRange> listedYears(GitHubRoute route, String user, LocalDate today) {
    SortedSet<Integer> listed = new TreeSet<>(route.years(user));
    listed.add(today.getYear());
    if (today.getYear() - listed.first() >= Period.MOST_YEARS) {
      throw new Failure(
          user
              + "'s years go back to "
              + listed.first()
              + ", past the limit of "
              + Period.MOST_YEARS
              + " years: give a range of years");
    }
    return listed.stream()
        .flatMap(year -> DateRange.ofYears(year, year).until(today).stream())
        .toList();
  }
}
