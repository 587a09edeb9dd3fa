package skyline.internal.source.forge;

import java.io.IOException;
import java.time.LocalDate;
import java.util.List;
import java.util.Locale;
import okhttp3.HttpUrl;
import okhttp3.Request;
import skyline.internal.calendar.DateRange;
import skyline.internal.calendar.Tally;
import skyline.internal.calendar.Wording;
import skyline.internal.report.Misuse;
import skyline.internal.report.UnknownName;
import skyline.internal.source.contract.Activity;
import skyline.internal.source.contract.DayBoundary;
import skyline.internal.source.contract.Source;
import skyline.internal.source.contract.SourceRequest;
import skyline.internal.source.forge.site.Forge;
import skyline.internal.source.forge.site.Site;
import skyline.internal.source.http.Http;
import skyline.internal.source.http.Reply;
import skyline.internal.source.text.Document;

/** A forge that publishes about the last year of a user's activity, in one reply. */
abstract class RecentForge implements Forge {
  private final String title;
  private final String host;
  private final Http http;

  RecentForge(String title, String host, Http http) {
    this.title = title;
    this.host = host;
    this.http = http;
  }

  abstract HttpUrl.Builder calendarUrl(Site site, String user);

  abstract Tally parse(Document reply, DayBoundary boundary) throws IOException;

  /** The earliest day that the forge still publishes. */
  abstract LocalDate firstDayKept(LocalDate today);

  /** Whether the reply is the forge's way to say that a user is unknown or private. */
  boolean hidesUser(Reply reply) {
    return reply.status() == 404;
  }

  @Override
  public final String prefix() {
    return title.toLowerCase(Locale.ROOT);
  }

  @Override
  public final List<String> hosts() {
    return List.of(host);
  }

  @Override
  public final Source user(Site site, String name) {
    return new Source() {
      @Override
      public Object identity() {
        return calendarUrl(site, name.toLowerCase(Locale.ROOT)).build();
      }

      @Override
      public void check(SourceRequest request) {
        LocalDate since = firstDayKept(request.today());
        boolean isTooOld = request.days().filter(days -> days.last().isBefore(since)).isPresent();
        if (isTooOld && !request.gaps().allowed()) {
          throw new Misuse(
              (site.host() + " publishes activity only since " + Wording.date(since))
                  + ": use the period last, or read a clone of the repository");
        }
      }

      @Override
      public Activity read(SourceRequest request) {
        Tally counts = fetch(site, name, request.boundary());
        LocalDate promised = firstDayKept(request.today());
        LocalDate first = counts.span().map(DateRange::first).orElse(promised);
        LocalDate since = first.isBefore(promised) ? first : promised;
        DateRange range = request.days().orElse(new DateRange(since, request.today()));
        if (counts.over(range).total().isZero() && !range.last().isBefore(since)) {
          String idle = name + " shows no activity on " + site.host() + " in this period";
          request.reporter().warn(idle + "; private activity may be hidden");
        }
        String note = site.host() + " publishes nothing before " + Wording.date(since) + ".";
        return new Activity(counts, "the " + title + " calendar on " + site.host())
            .named(name)
            .knowing(new DateRange(since, LocalDate.MAX))
            .noting(request.days().isEmpty() ? List.of(note) : List.of());
      }
    };
  }

  private Tally fetch(Site site, String name, DayBoundary boundary) {
    Request.Builder request = new Request.Builder().url(calendarUrl(site, name).build());
    Reply reply = http.send(request.header("Accept", "application/json").build());
    if (hidesUser(reply)) {
      throw new UnknownName(
          (site.host() + " has no user " + Wording.quoted(name))
              + ", or the profile is private: check the spelling");
    }
    try {
      return parse(site.contentOf(reply), boundary);
    } catch (IOException e) {
      throw site.unreadable(e, "check that it runs " + title + " and that the profile is public");
    }
  }
}
