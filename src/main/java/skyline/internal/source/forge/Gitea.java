package skyline.internal.source.forge;

import java.io.IOException;
import java.time.LocalDate;
import java.util.List;
import java.util.Locale;
import okhttp3.HttpUrl;
import skyline.internal.calendar.Tally;
import skyline.internal.report.Reporter;
import skyline.internal.source.contract.DayBoundary;
import skyline.internal.source.forge.site.Site;
import skyline.internal.source.format.DayList;
import skyline.internal.source.http.Http;
import skyline.internal.source.text.Document;
import skyline.internal.source.text.Json;

/** Gitea and its fork Forgejo, which publish a heatmap in quarters of an hour. */
final class Gitea extends RecentForge {
  private final String prefix;
  private final String host;
  private final int daysKept;

  private Gitea(String title, String host, int daysKept, Http http, Reporter reporter) {
    super(title, http, reporter);
    prefix = title.toLowerCase(Locale.ROOT);
    this.host = host;
    this.daysKept = daysKept;
  }

  static Gitea original(Http http, Reporter reporter) {
    return new Gitea("Gitea", "gitea.com", 373, http, reporter);
  }

  static Gitea forgejo(Http http, Reporter reporter) {
    return new Gitea("Forgejo", "codeberg.org", 371, http, reporter);
  }

  @Override
  public String prefix() {
    return prefix;
  }

  @Override
  public List<String> hosts() {
    return List.of(host);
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
