package skyline.internal.source.forge;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import okhttp3.HttpUrl;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Only addresses are worked out here: nothing is sent. */
class AddressesTest {
  @ParameterizedTest
  @CsvSource({
    "https://www.github.com/name/?tab=overview, github, https://github.com/",
    "http://gitlab.com/name, gitlab, https://gitlab.com/",
    "https://codeberg.org/name, gitea, https://codeberg.org/",
    "gitlab+https://example.com:8443/git/name, gitlab, https://example.com:8443/git"
  })
  void aProfilesAddressNamesItsForge(String typed, String forge, String base) {
    assertThat(ProfileUrl.parse(typed))
        .isEqualTo(new ProfileUrl(forge, new Site(HttpUrl.get(base)), "name"));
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

  @Test
  void anEnterprisesTokensNeverGoToThePublicGitHub() {
    GitHubHosts hosts =
        new GitHubHosts(
            Map.of(
                "GITHUB_SERVER_URL",
                "https://example.com",
                "GH_TOKEN",
                "a",
                "GH_ENTERPRISE_TOKEN",
                "b"));
    assertThat(hosts.token(ProfileUrl.parse("https://github.com/name").site())).isEmpty();
    assertThat(hosts.token(ProfileUrl.parse("github+https://example.com/name").site()))
        .get()
        .hasToString("the token from GH_TOKEN");
  }
}
