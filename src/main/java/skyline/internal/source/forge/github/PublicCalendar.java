package skyline.internal.source.forge.github;

import java.io.IOException;
import java.time.LocalDate;
import java.util.List;
import java.util.Set;
import okhttp3.HttpUrl;
import okhttp3.Request;
import skyline.internal.calendar.DateRange;
import skyline.internal.source.contract.Activity;
import skyline.internal.source.forge.github.api.Login;
import skyline.internal.source.forge.site.Site;
import skyline.internal.source.format.CalendarPage;
import skyline.internal.source.http.Http;
import skyline.internal.source.http.Reply;

/** The calendar that a profile shows to anyone. */
record PublicCalendar(Site site, Http http) implements GitHubRoute {
  private static final String ADVICE =
      "GitHub's page may have changed; with GH_TOKEN set, its API is used";

  @Override
  public Set<Integer> years(String login, LocalDate todayInUtc) {
    try {
      return page(site.url(login).query("action=show&controller=profiles&tab=contributions"), login)
          .years();
    } catch (IOException e) {
      throw site.unreadable(e, ADVICE);
    }
  }

  @Override
  public List<Activity> days(String login, DateRange range, LocalDate todayInUtc) {
    // The page is always a whole year, whichever of its days are asked for.
    DateRange year = DateRange.ofYears(range.first().getYear(), range.first().getYear());
    HttpUrl.Builder url =
        site.url("users", login, "contributions")
            .addQueryParameter("from", year.first().toString())
            .addQueryParameter("to", year.last().toString());
    try {
      return List.of(GitHubRoute.within(page(url, login).days(), range, todayInUtc));
    } catch (IOException e) {
      if (year.first().isAfter(todayInUtc)) {
        // A year that has not begun in UTC need not have a calendar yet.
        return List.of();
      }
      throw site.unreadable(e, ADVICE);
    }
  }

  private CalendarPage page(HttpUrl.Builder url, String login) throws IOException {
    Request request =
        new Request.Builder().url(url.build()).header("X-Requested-With", "XMLHttpRequest").build();
    Reply reply = http.send(request);
    if (reply.status() == 404) {
      throw Login.unknown(login, site);
    }
    return CalendarPage.parse(site.contentOf(reply));
  }

  @Override
  public String description() {
    return "GitHub's public calendar";
  }
}
