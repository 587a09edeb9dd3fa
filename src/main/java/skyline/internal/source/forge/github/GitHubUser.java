package skyline.internal.source.forge.github;

import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import skyline.internal.calendar.DateRange;
import skyline.internal.calendar.Period;
import skyline.internal.calendar.Tally;
import skyline.internal.calendar.Wording;
import skyline.internal.job.Policy;
import skyline.internal.report.Failure;
import skyline.internal.report.Reporter;
import skyline.internal.source.contract.Activity;
import skyline.internal.source.contract.Key;
import skyline.internal.source.contract.Source;
import skyline.internal.source.contract.SourceKeys;
import skyline.internal.source.contract.SourceRequest;
import skyline.internal.source.forge.github.api.Fetcher;
import skyline.internal.source.forge.github.api.GraphQlClient;
import skyline.internal.source.forge.github.api.TokenRejected;
import skyline.internal.source.forge.github.parts.ContributionLists;
import skyline.internal.source.forge.github.parts.ContributionParts;

/** A user of github.com or of an Enterprise host. */
final class GitHubUser implements Source {
  static final String PRIVATE_HINT =
      "private ones count only if the profile's contribution settings show them";

  private final Supplier<String> login;
  private final GitHubAccess access;
  private final Reporter reporter;
  private @Nullable String knownLogin;

  /** The login is asked for only when reading starts, since that may take a request. */
  GitHubUser(Supplier<String> login, GitHubAccess access, Reporter reporter) {
    this.login = login;
    this.access = access;
    this.reporter = reporter;
  }

  private String login() {
    knownLogin = knownLogin == null ? login.get() : knownLogin;
    return knownLogin;
  }

  @Override
  public Object identity() {
    return access.site().account(login());
  }

  @Override
  public boolean splitsBy(String key) {
    return access.splitsBy(key);
  }

  @Override
  public Activity read(SourceRequest request) {
    Activity activity = fetch(request, new Fetcher.Parallel(reporter));
    Tally counts = activity.counts();
    List<String> emptyYears = new ArrayList<>();
    for (DateRange year : request.days().map(DateRange::years).orElse(List.of())) {
      if (year.length() >= 365 && counts.total(year).isZero()) {
        emptyYears.add(Integer.toString(year.first().getYear()));
      }
    }
    if ((counts.total().isZero() || !emptyYears.isEmpty())
        && activity.keys().filteredBy().isEmpty()) {
      reporter.warn(
          activity.name()
              + " shows no contributions in "
              + (counts.total().isZero() ? "this period" : String.join(", ", emptyYears))
              + "; "
              + PRIVATE_HINT);
    }
    return activity;
  }

  /** As {@link #read}, with no remark on an idle period. */
  Activity fetch(SourceRequest request, Fetcher fetcher) {
    String user = login();
    Optional<GraphQlClient> api = access.api();
    if (api.isPresent()) {
      try {
        GitHubRoute route =
            access.showsPrivate()
                ? new ApiCalendar(api.get(), access.publicCalendar())
                : access.publicCalendar();
        Activity calendar = calendar(route, user, request, fetcher);
        boolean needsLists = request.keys().stream().anyMatch(this::splitsBy);
        return needsLists ? split(calendar, request, api.get(), fetcher) : calendar;
      } catch (TokenRejected e) {
        access.reject(e, request.gaps());
      }
    }
    return calendar(access.publicCalendar(), user, request, fetcher);
  }

  private Activity calendar(
      GitHubRoute route, String user, SourceRequest request, Fetcher fetcher) {
    LocalDate todayInUtc =
        LocalDate.ofInstant(request.boundary().machine().instant(), ZoneOffset.UTC);
    // A commit falls on its own zone's day, which can be UTC's tomorrow but no later.
    LocalDate today = Collections.min(List.of(request.today(), todayInUtc.plusDays(1)));
    Optional<DateRange> asked = request.days();
    List<DateRange> years =
        asked.isPresent()
            ? asked.get().until(today).map(DateRange::years).orElse(List.of())
            : listedYears(new TreeSet<>(route.years(user, todayInUtc)), user, today);
    request.policy().limit(Policy.Cost.YEARS, years.size());
    Tally counts = new Tally();
    String name = user;
    for (List<Activity> year :
        fetcher.fetch("Fetching " + user, years, range -> route.days(user, range, todayInUtc))) {
      for (Activity days : year) {
        counts.addAll(days.counts());
        for (String doubt : days.remarks().doubts()) {
          reporter.warn(user + ", " + days.range().first().getYear() + ": " + doubt);
        }
        name = user.equalsIgnoreCase(days.name()) ? days.name() : name;
      }
    }
    DateRange range = asked.orElseGet(() -> counts.sinceFirstActiveYear(today));
    return new Activity(counts.over(range), route.description()).named(name);
  }

  private static List<DateRange> listedYears(
      SortedSet<Integer> listed, String user, LocalDate today) {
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

  /** The calendar's counts stand, whatever becomes of the lists that split them. */
  private Activity split(
      Activity calendar, SourceRequest request, GraphQlClient api, Fetcher fetcher) {
    String user = calendar.name();
    ContributionLists listed = new ContributionLists(api, access.showsPrivate());
    try {
      listed.fetch(user, calendar.counts(), fetcher);
    } catch (TokenRejected e) {
      String gap = e.getMessage() + " for the details of " + user + "'s contributions";
      request.gaps().foundInToken(gap, "give it access", "them all as \"other\"");
    }
    List<String> filtered = request.filter().keys().stream().filter(this::splitsBy).toList();
    if (listed.missing() > 0) {
      String gap =
          ("GitHub counts "
                  + (access.showsPrivate()
                      ? Wording.counted(listed.missing(), "contribution")
                      : "contributions"))
              + (" by " + user + " that it does not list");
      if (!filtered.isEmpty()) {
        request.gaps().found(gap, "leave out `where`", "the listed ones");
      } else if (access.showsPrivate()) {
        reporter.warn(gap + ", which go into \"other\"");
      }
    }
    Key key = request.by() != null && splitsBy(request.by()) ? Key.named(request.by()) : null;
    Tally parts =
        ContributionParts.of(listed.contributions(), calendar.counts(), key, request.filter());
    return new Activity(parts, calendar.via()).named(user).with(SourceKeys.of(key, filtered));
  }
}
