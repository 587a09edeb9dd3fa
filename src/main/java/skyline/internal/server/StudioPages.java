package skyline.internal.server;

import static skyline.internal.job.option.ModelOptions.LOCALE;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.server.Request;
import skyline.internal.job.Job;
import skyline.internal.locale.Locales;
import skyline.internal.locale.Translation;
import skyline.internal.output.page.StudioPage;
import skyline.internal.server.access.ServerSettings;
import skyline.internal.server.http.Body;
import skyline.internal.server.work.ReplyCache;

/** The studio in each language, each made when it is first asked for. */
final class StudioPages {
  private final ServerSettings settings;
  private final List<String> hosts;
  private final String homeHost;
  private final Map<String, Tagged> byLanguage = new ConcurrentHashMap<>();

  record Tagged(Body body, String etag) {}

  StudioPages(ServerSettings settings, List<String> hosts, String homeHost) {
    this.settings = settings;
    this.hosts = hosts;
    this.homeHost = homeHost;
  }

  /** In the language that the address names, or else the operator's, or else the browser's. */
  Tagged forRequest(Request request) {
    Job defaults = settings.defaults();
    Translation words =
        Stream.of(
                Stream.ofNullable(Request.extractQueryParameters(request).getValue(LOCALE.name())),
                Stream.ofNullable(settings.hasLocale() ? LOCALE.print(defaults.get(LOCALE)) : null),
                request.getHeaders().getQualityCSV(HttpHeader.ACCEPT_LANGUAGE).stream())
            .flatMap(tags -> tags)
            .flatMap(tag -> Stream.ofNullable(Locales.parse(tag)))
            .flatMap(locale -> Translation.find(locale).stream())
            .findFirst()
            .orElseGet(Translation::english);
    return byLanguage.computeIfAbsent(words.tag(), tag -> make(words));
  }

  private Tagged make(Translation words) {
    try {
      byte[] html = StudioPage.html(StudioSettings.json(settings, hosts, homeHost, words), words);
      return new Tagged(Body.of("text/html; charset=utf-8", html), ReplyCache.etag(html));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
