package skyline.internal.source.forge;

import java.io.IOException;
import java.time.LocalDate;
import okhttp3.HttpUrl;
import okhttp3.Request;
import skyline.internal.calendar.DateRange;
import skyline.internal.calendar.Tally;
import skyline.internal.calendar.Wording;
import skyline.internal.report.Failure;
import skyline.internal.report.Misuse;
import skyline.internal.report.Reporter;
import skyline.internal.source.contract.Activity;
import skyline.internal.source.contract.DayBoundary;
import skyline.internal.source.contract.Source;
import skyline.internal.source.contract.SourceRequest;
import skyline.internal.source.format.Content;
import skyline.internal.source.http.Http;
import skyline.internal.source.http.Reply;

/** A forge that publishes about the last year of a user's activity, in one reply. */
abstract class RecentForge implements Forge {
  private final String title;
  private final Http http;
  private final Reporter reporter;

  RecentForge(String title, Http http, Reporter reporter) {
    this.title = title;
    this.http = http;
    this.reporter = reporter;
  }

  abstract HttpUrl.Builder calendarUrl(Site site, String user);

  abstract Tally parse(Content reply, DayBoundary boundary) throws IOException;

  /** The earliest day that the forge still publishes. */
  abstract LocalDate firstDayKept(LocalDate today);

  /** Whether the reply is the forge's way to say that a user is unknown or private. */
  boolean hidesUser(Reply reply) {
    return reply.status() == 404;
  }

  @Override
  public final Source user(Site site, String name) {
    return new User(site, name);
  }

  private final class User implements Source {
    private final Site site;
    private final String name;

    User(Site site, String name) {
      this.site = site;
      this.name = name;
    }

    @Override
    public void check(SourceRequest request) {
      DateRange kept = promised(request.today());
      if (request.days().filter(days -> days.overlap(kept).isEmpty()).isPresent()) {
        throw new Misuse(
            keepsOnly(kept) + ": use the period last, or read a clone of the repository");
      }
    }

    @Override
    public Activity read(SourceRequest request) {
      Tally counts = fetch(request.boundary());
      DateRange promised = promised(request.today());
      DateRange kept =
          counts
              .span()
              .map(promised::union)
              .flatMap(days -> days.until(request.today()))
              .orElse(promised);
      DateRange range = request.days().orElse(kept);
      // The rolling year begins on a Sunday, a few days before GitLab's year does.
      boolean isRollingYear = request.period() != null && request.period().isLast();
      if (request.days().isEmpty() || (range.first().isBefore(kept.first()) && !isRollingYear)) {
        reporter.warn(keepsOnly(kept) + "; earlier work is missing from the counts");
      }
      if (counts.within(range).total() == 0) {
        reporter.warn(
            name
                + " shows no activity on "
                + site.host()
                + " in this period; private activity may be hidden");
      }
      return new Activity(name, counts, range, "the " + title + " calendar on " + site.host());
    }

    private Tally fetch(DayBoundary boundary) {
      Reply reply =
          http.send(
              new Request.Builder()
                  .url(calendarUrl(site, name).build())
                  .header("Accept", "application/json")
                  .build());
      if (hidesUser(reply)) {
        throw new Failure(
            site.host()
                + " has no user "
                + Wording.quoted(name)
                + ", or the profile is private: check the spelling");
      }
      try {
        return parse(site.contentOf(reply), boundary);
      } catch (IOException e) {
        throw site.unreadable(e, "check that it runs " + title + " and that the profile is public");
      }
    }

    private DateRange promised(LocalDate today) {
      return new DateRange(firstDayKept(today), today);
    }

    private String keepsOnly(DateRange kept) {
      return site.host() + " publishes activity only since " + Wording.date(kept.first());
    }
  }
}
