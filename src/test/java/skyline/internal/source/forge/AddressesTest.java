package skyline.internal.source.forge;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import okhttp3.HttpUrl;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import skyline.internal.job.Policy;
import skyline.internal.source.Run;
import skyline.internal.source.forge.github.GitHubHosts;
import skyline.internal.source.forge.github.api.Token;
import skyline.internal.source.forge.site.Site;
import skyline.internal.source.http.Http;
import skyline.internal.source.http.RetryPolicy;

/** Only addresses are worked out here: nothing is sent. */
class AddressesTest {
  private final Run run = new Run();
  private final Forges forges =
      new Forges(Policy.trusting(run.env), run.http(RetryPolicy.USUAL), run);

  @ParameterizedTest
  @CsvSource({
    "https://www.github.com/name/?tab=overview, github, https://github.com/",
    "http://gitlab.com/name, gitlab, https://gitlab.com/",
    "https://codeberg.org/name, forgejo, https://codeberg.org/",
    "https://gitea.com/name, gitea, https://gitea.com/",
    "gitea+https://codeberg.org/name, gitea, https://codeberg.org/",
    "Forgejo+http://example.com/name, forgejo, http://example.com/",
    "gitlab+https://example.com:8443/git/name, gitlab, https://example.com:8443/git"
  })
  void aProfilesAddressNamesItsForge(String typed, String forge, String base) {
    ProfileUrl url = forges.parse(typed);
    assertThat(List.of(url.forge().prefix(), url.site(), url.user()))
        .containsExactly(forge, new Site(HttpUrl.get(base)), "name");
  }

  @ParameterizedTest
  @CsvSource({
    "'', '', https://api.github.com/",
    "https://corp.ghe.com, '', https://api.corp.ghe.com/",
    "https://example.com/, '', https://example.com/api/v3",
    "https://example.com, https://example.org/rest, https://example.org/rest"
  })
  void theRestApiFollowsTheServer(String server, String rest, String base) {
    GitHubHosts hosts =
        new GitHubHosts(Map.of("GITHUB_SERVER_URL", server, "GITHUB_API_URL", rest));
    assertThat(hosts.restApi().base()).hasToString(base);
  }

  @ParameterizedTest
  @CsvSource({
    "'', '', https://api.github.com/graphql",
    "https://corp.ghe.com, '', https://api.corp.ghe.com/graphql",
    "https://example.com/, '', https://example.com/api/graphql",
    "https://example.com, https://example.org/ql, https://example.org/ql"
  })
  void theApiFollowsTheServer(String server, String graphQl, String endpoint) {
    GitHubHosts hosts =
        new GitHubHosts(Map.of("GITHUB_SERVER_URL", server, "GITHUB_GRAPHQL_URL", graphQl));
    assertThat(hosts.endpoint(hosts.home())).hasToString(endpoint);
  }

  @ParameterizedTest
  @CsvSource({
    "'', https://github.com, GH_TOKEN",
    "'', https://corp.ghe.com, GH_TOKEN",
    "'', https://example.com, GH_ENTERPRISE_TOKEN",
    "GH_HOST=Example.com, https://example.com, GH_ENTERPRISE_TOKEN",
    "GH_HOST=example.com:8443, https://example.com:8443, GH_ENTERPRISE_TOKEN",
    "GH_HOST=example.com:8443, https://example.com,",
    "GH_HOST=example.com, https://example.org,",
    "GITHUB_SERVER_URL=https://example.com, https://example.com, GH_ENTERPRISE_TOKEN",
    "GITHUB_SERVER_URL=https://example.com GH_ENTERPRISE_TOKEN=, https://example.com, GH_TOKEN",
    "GITHUB_SERVER_URL=https://example.com GITHUB_ACTIONS=true, https://example.com, GH_TOKEN",
    "GITHUB_SERVER_URL=https://example.com, https://github.com,",
    "GITHUB_SERVER_URL=https://example.com, https://corp.ghe.com,",
    "GITHUB_SERVER_URL=https://corp.ghe.com, https://corp.ghe.com, GH_TOKEN"
  })
  void eachHostGetsOnlyItsOwnToken(String settings, String host, String variable) {
    Map<String, String> env = new HashMap<>(Map.of("GH_TOKEN", "a", "GH_ENTERPRISE_TOKEN", "b"));
    for (String setting : settings.isEmpty() ? new String[0] : settings.split(" ")) {
      env.put(setting.split("=", 2)[0], setting.split("=", 2)[1]);
    }
    assertThat(new GitHubHosts(env).token(new Site(HttpUrl.get(host))).map(Token::toString))
        .isEqualTo(Optional.ofNullable(variable).map(name -> "the token from " + name));
  }

  @ParameterizedTest
  @CsvSource({
    "https://example.com, example.org:3128, true",
    "http://example.com, '', false",
    "http://127.0.0.1.example.com, '', false",
    "http://localhost:8080, '', true",
    "http://[::1]:8080, '', true",
    "http://127.0.0.1:8080, example.org:3128, false"
  })
  void onlyTlsOrLoopbackIsPrivate(String address, String proxy, boolean isPrivate) {
    run.env.put("HTTP_PROXY", proxy);
    Http http = run.http(RetryPolicy.USUAL);
    assertThat(http.isPrivate(HttpUrl.get(address))).isEqualTo(isPrivate);
  }
}
