package skyline.internal.source.forge;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import okhttp3.HttpUrl;
import skyline.internal.report.Misuse;

/**
 * A profile's address, as in {@code https://gitlab.com/NAME} or {@code gitea+https://HOST/NAME}.
 */
record ProfileUrl(String forge, Site site, String user) {
  private static final Map<String, String> FORGE_BY_HOST =
      Map.of(
          "github.com",
          "github",
          "gitlab.com",
          "gitlab",
          "codeberg.org",
          "gitea",
          "gitea.com",
          "gitea");
  private static final Map<String, String> FORGE_BY_PREFIX =
      Map.of("github", "github", "gitlab", "gitlab", "gitea", "gitea", "forgejo", "gitea");

  /** No message quotes the address, since people paste tokens into them. */
  static ProfileUrl parse(String typed) {
    int plus = typed.lastIndexOf('+', typed.indexOf("://"));
    HttpUrl url = HttpUrl.parse(typed.substring(plus + 1));
    if (url == null) {
      throw new Misuse("a profile's address must have the form https://HOST/NAME");
    }
    if (!url.username().isEmpty() || !url.password().isEmpty()) {
      throw new Misuse("take the name and password out of the address; a token goes in GH_TOKEN");
    }
    String host = url.host().replaceFirst("^www\\.", "");
    boolean isKnown = FORGE_BY_HOST.containsKey(host);
    String forge =
        plus < 0
            ? FORGE_BY_HOST.get(host)
            : FORGE_BY_PREFIX.get(typed.substring(0, plus).toLowerCase(Locale.ROOT));
    if (forge == null) {
      throw new Misuse(
          "say which forge "
              + url.host()
              + " runs: put github+, gitlab+ or gitea+ before the address");
    }
    List<String> path = url.pathSegments().stream().filter(segment -> !segment.isEmpty()).toList();
    if (path.isEmpty() || (isKnown && path.size() > 1)) {
      throw new Misuse(
          "give a profile's address, as in https://"
              + host
              + "/NAME; for a repository, clone it and give its folder");
    }
    HttpUrl.Builder base = url.newBuilder().encodedPath("/").query(null).fragment(null);
    if (isKnown) {
      base.scheme("https").host(host).port(443);
    }
    // A self-hosted forge may live under a path.
    path.subList(0, path.size() - 1).forEach(base::addPathSegment);
    return new ProfileUrl(forge, new Site(base.build()), path.get(path.size() - 1));
  }
}
