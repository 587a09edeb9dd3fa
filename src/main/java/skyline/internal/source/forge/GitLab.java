package skyline.internal.source.forge;

import java.io.IOException;
import java.time.LocalDate;
import okhttp3.HttpUrl;
import skyline.internal.calendar.Tally;
import skyline.internal.job.Job;
import skyline.internal.source.contract.DayBoundary;
import skyline.internal.source.forge.site.Site;
import skyline.internal.source.format.JsonCalendars;
import skyline.internal.source.http.Http;
import skyline.internal.source.http.Reply;
import skyline.internal.source.text.Document;

/** GitLab, which publishes the last twelve months by date. */
final class GitLab extends RecentForge {
  GitLab(Http http) {
    super("GitLab", "gitlab.com", http);
  }

  @Override
  HttpUrl.Builder calendarUrl(Site site, String user) {
    return site.url("users", user, "calendar.json");
  }

  @Override
  Tally parse(Document reply, DayBoundary boundary) throws IOException {
    return JsonCalendars.parseGitLab(reply, Job.DEFAULT).counts();
  }

  @Override
  LocalDate firstDayKept(LocalDate today) {
    return today.minusYears(1);
  }

  /** A private profile is a 404, and an unknown user leads to the sign-in page. */
  @Override
  boolean hidesUser(Reply reply) {
    return super.hidesUser(reply)
        || reply.visited().stream().anyMatch(url -> url.encodedPath().endsWith("/users/sign_in"));
  }
}
