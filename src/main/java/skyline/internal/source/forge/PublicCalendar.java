package skyline.internal.source.forge;

import java.io.IOException;
import java.util.Set;
import okhttp3.HttpUrl;
import okhttp3.Request;
import skyline.internal.calendar.DateRange;
import skyline.internal.source.format.CalendarPage;
import skyline.internal.source.format.Parsed;
import skyline.internal.source.http.Http;

/** The calendar that a profile shows to anyone. */
final class PublicCalendar implements GitHubRoute {
  private static final String ADVICE =
      "GitHub's page may have changed; with GH_TOKEN set, its API is used";

  private final Site site;
  private final Http http;

  PublicCalendar(Site site, Http http) {
    this.site = site;
    this.http = http;
  }

  @Override
  public Set<Integer> years(String login) {
    try {
      return page(site.url(login).query("action=show&controller=profiles&tab=contributions"), login)
          .years();
    } catch (IOException e) {
      throw site.unreadable(e, ADVICE);
    }
  }

  @Override
  public Parsed days(String login, DateRange range) {
    // The page is always a whole year, whichever of its days are asked for.
    DateRange year = DateRange.ofYears(range.first().getYear(), range.first().getYear());
    HttpUrl.Builder url =
        site.url("users", login, "contributions")
            .addQueryParameter("from", year.first().toString())
            .addQueryParameter("to", year.last().toString());
    try {
      Parsed calendar = page(url, login).calendar();
      calendar.requireEveryDay(range);
      return calendar;
    } catch (IOException e) {
      throw site.unreadable(e, ADVICE);
    }
  }

  private CalendarPage page(HttpUrl.Builder url, String login) throws IOException {
    Request request =
        new Request.Builder().url(url.build()).header("X-Requested-With", "XMLHttpRequest").build();
    return CalendarPage.parse(site.contentOf(http.send(request), login));
  }

  @Override
  public String description() {
    return "GitHub's public calendar";
  }
}
