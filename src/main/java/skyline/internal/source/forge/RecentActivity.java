package skyline.internal.source.forge;

import java.io.IOException;
import java.time.LocalDate;
import okhttp3.HttpUrl;
import okhttp3.Request;
import skyline.internal.calendar.DateRange;
import skyline.internal.calendar.Tally;
import skyline.internal.calendar.Wording;
import skyline.internal.report.Misuse;
import skyline.internal.report.Reporter;
import skyline.internal.source.contract.Activity;
import skyline.internal.source.contract.DayBoundary;
import skyline.internal.source.contract.Source;
import skyline.internal.source.contract.SourceRequest;
import skyline.internal.source.format.Content;
import skyline.internal.source.format.DayList;
import skyline.internal.source.format.GitLabCalendar;
import skyline.internal.source.format.Parsed;
import skyline.internal.source.http.Http;

/** A user of a forge that publishes only about the last year: GitLab, or Gitea and its forks. */
final class RecentActivity implements Source {
  /** What sets these forges apart. */
  enum Kind {
    GITLAB("GitLab"),
    GITEA("Gitea");

    private static final int GITEA_DAYS = 373;

    private final String title;

    Kind(String title) {
      this.title = title;
    }

    HttpUrl.Builder url(Site site, String user) {
      return this == GITLAB
          ? site.url("users", user, "calendar.json")
          : site.url("api", "v1", "users", user, "heatmap");
    }

    Parsed parse(Content reply, DayBoundary boundary) throws IOException {
      return this == GITLAB ? GitLabCalendar.parse(reply) : DayList.parse(reply, boundary);
    }

    DateRange kept(LocalDate today) {
      return new DateRange(
          this == GITLAB ? today.minusYears(1) : today.minusDays(GITEA_DAYS - 1), today);
    }
  }

  private final Kind kind;
  private final Site site;
  private final String user;
  private final Http http;
  private final Reporter reporter;

  RecentActivity(Kind kind, Site site, String user, Http http, Reporter reporter) {
    this.kind = kind;
    this.site = site;
    this.user = user;
    this.http = http;
    this.reporter = reporter;
  }

  @Override
  public void check(SourceRequest question) {
    DateRange kept = kind.kept(question.today());
    if (question.days().filter(days -> days.overlap(kept).isEmpty()).isPresent()) {
      throw new Misuse(
          keepsOnly(kept) + ": use the period last, or read a clone of the repository");
    }
  }

  @Override
  public Activity read(SourceRequest question) {
    Tally counts = fetch(question.boundary());
    DateRange promised = kind.kept(question.today());
    DateRange kept =
        counts
            .span()
            .map(promised::union)
            .flatMap(days -> days.until(question.today()))
            .orElse(promised);
    DateRange range = question.days().orElse(kept);
    // The rolling year begins on a Sunday, a few days before GitLab's year does.
    boolean isRollingYear = question.period() != null && question.period().isLast();
    if (question.days().isEmpty() || (range.first().isBefore(kept.first()) && !isRollingYear)) {
      reporter.warn(keepsOnly(kept) + "; earlier work is missing from the counts");
    }
    if (counts.within(range).total() == 0) {
      reporter.warn(
          user
              + " shows no activity on "
              + site.host()
              + " in this period; private activity may be hidden");
    }
    return new Activity(user, counts, range, "the " + kind.title + " calendar on " + site.host());
  }

  private Tally fetch(DayBoundary boundary) {
    Request request =
        new Request.Builder()
            .url(kind.url(site, user).build())
            .header("Accept", "application/json")
            .build();
    try {
      return kind.parse(site.contentOf(http.send(request), user), boundary).counts();
    } catch (IOException e) {
      throw site.unreadable(
          e, "check that it runs " + kind.title + " and that the profile is public");
    }
  }

  private String keepsOnly(DateRange kept) {
    return site.host() + " publishes activity only since " + Wording.date(kept.first());
  }
}
