package skyline.internal.source.forge;

import java.util.Map;
import java.util.Optional;
import okhttp3.HttpUrl;
import skyline.internal.report.Misuse;

/** Says where a GitHub's API is, and which token, if any, belongs to it. */
final class GitHubHosts {
  private static final String PUBLIC_HOST = "github.com";

  private final Map<String, String> env;

  GitHubHosts(Map<String, String> env) {
    this.env = env;
  }

  /** The GitHub that a bare login is on. */
  Site home() {
    return new Site(
        setting("GITHUB_SERVER_URL").orElseGet(() -> HttpUrl.get("https://" + PUBLIC_HOST)));
  }

  HttpUrl endpoint(Site site) {
    Optional<HttpUrl> moved = isHome(site) ? setting("GITHUB_GRAPHQL_URL") : Optional.empty();
    if (moved.isPresent()) {
      return moved.get();
    }
    String host = site.base().host();
    return host.equals(PUBLIC_HOST) || host.endsWith(".ghe.com")
        ? site.url("graphql").host("api." + host).build()
        : site.url("api", "graphql").build();
  }

  Optional<Token> token(Site site) {
    if (isHome(site)) {
      return Token.from(env, "GH_TOKEN", "GITHUB_TOKEN");
    }
    return site.base().host().equals(PUBLIC_HOST)
        ? Optional.empty()
        : Token.from(env, "GH_ENTERPRISE_TOKEN", "GITHUB_ENTERPRISE_TOKEN");
  }

  private boolean isHome(Site site) {
    // Adding a segment makes a trailing slash immaterial.
    return site.url("_").build().equals(home().url("_").build());
  }

  private Optional<HttpUrl> setting(String variable) {
    String value = env.getOrDefault(variable, "").strip();
    HttpUrl url = HttpUrl.parse(value);
    if (url == null && !value.isEmpty()) {
      throw new Misuse(variable + " must be an address that begins with https://");
    }
    return Optional.ofNullable(url);
  }
}
