package skyline.internal.source.forge;

import java.io.IOException;
import java.time.LocalDate;
import okhttp3.HttpUrl;
import skyline.internal.calendar.Tally;
import skyline.internal.source.contract.DayBoundary;
import skyline.internal.source.forge.site.Site;
import skyline.internal.source.format.DayList;
import skyline.internal.source.http.Http;
import skyline.internal.source.text.Document;
import skyline.internal.source.text.Json;

/** Gitea and its fork Forgejo, which publish a heatmap in quarters of an hour. */
final class Gitea extends RecentForge {
  private final int daysKept;

  private Gitea(String title, String host, int daysKept, Http http) {
    super(title, host, http);
    this.daysKept = daysKept;
  }

  static Gitea original(Http http) {
    return new Gitea("Gitea", "gitea.com", 373, http);
  }

  static Gitea forgejo(Http http) {
    return new Gitea("Forgejo", "codeberg.org", 371, http);
  }

  @Override
  HttpUrl.Builder calendarUrl(Site site, String user) {
    return site.url("api", "v1", "users", user, "heatmap");
  }

  @Override
  Tally parse(Document reply, DayBoundary boundary) throws IOException {
    return Json.read(reply, json -> DayList.ofHeatmap(json, boundary));
  }

  @Override
  LocalDate firstDayKept(LocalDate today) {
    return today.minusDays(daysKept - 1);
  }
}
