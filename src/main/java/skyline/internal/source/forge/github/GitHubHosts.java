package skyline.internal.source.forge.github;

import java.util.Map;
import java.util.Optional;
import okhttp3.HttpUrl;
import skyline.internal.report.Misuse;
import skyline.internal.source.forge.github.api.Token;
import skyline.internal.source.forge.site.Site;

/** Says where a GitHub's API is, and which token, if any, belongs to it. */
public final class GitHubHosts {
  static final String PUBLIC_HOST = "github.com";

  private final Map<String, String> env;

  public GitHubHosts(Map<String, String> env) {
    this.env = env;
  }

  /** The GitHub that a bare login is on. */
  public Site home() {
    return new Site(
        setting("GITHUB_SERVER_URL").orElseGet(() -> HttpUrl.get("https://" + PUBLIC_HOST)));
  }

  public HttpUrl endpoint(Site site) {
    Optional<HttpUrl> moved = isHome(site) ? setting("GITHUB_GRAPHQL_URL") : Optional.empty();
    return moved.orElseGet(
        () ->
            apiHost(site)
                .map(api -> api.url("graphql"))
                .orElseGet(() -> site.url("api", "graphql"))
                .build());
  }

  /** The REST API of {@link #home}. */
  public Site restApi() {
    return setting("GITHUB_API_URL")
        .map(Site::new)
        .or(() -> apiHost(home()))
        .orElseGet(() -> new Site(home().url("api", "v3").build()));
  }

  /** Empty for Enterprise Server, whose APIs are under a path of its own host. */
  private static Optional<Site> apiHost(Site site) {
    String host = site.base().host();
    return host.equals(PUBLIC_HOST) || host.endsWith(".ghe.com")
        ? Optional.of(new Site(site.url().host("api." + host).build()))
        : Optional.empty();
  }

  /**
   * As GitHub's own command line chooses, and a workflow's token serves the server that runs it.
   */
  public Optional<Token> token(Site site) {
    Optional<Token> usual = Token.from(env, "GH_TOKEN", "GITHUB_TOKEN");
    if (apiHost(site).isPresent()) {
      // With the default GitHub moved, that token was made for another host.
      return isHome(site) || home().base().host().equals(PUBLIC_HOST) ? usual : Optional.empty();
    }
    Optional<Token> enterprise =
        Token.from(env, "GH_ENTERPRISE_TOKEN", "GITHUB_ENTERPRISE_TOKEN")
            .filter(unused -> mayHaveEnterpriseToken(site));
    if (!isHome(site)) {
      return enterprise;
    }
    return "true".equals(env.get("GITHUB_ACTIONS")) ? usual : enterprise.or(() -> usual);
  }

  private boolean mayHaveEnterpriseToken(Site site) {
    String only = env.getOrDefault("GH_HOST", "").strip().replaceAll("^\\w+://|/+$", "");
    HttpUrl base = site.base();
    return only.isEmpty()
        || only.equalsIgnoreCase(base.host())
        || only.equalsIgnoreCase(base.host() + ":" + base.port());
  }

  boolean isHome(Site site) {
    // Adding a segment makes a trailing slash immaterial.
    return site.account("_").equals(home().account("_"));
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
