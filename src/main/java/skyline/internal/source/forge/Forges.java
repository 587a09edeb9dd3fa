package skyline.internal.source.forge;

import java.util.Map;
import java.util.Optional;
import skyline.internal.calendar.Wording;
import skyline.internal.report.Failure;
import skyline.internal.report.Misuse;
import skyline.internal.report.Reporter;
import skyline.internal.source.contract.Source;
import skyline.internal.source.http.Http;

/** Makes the source for a login or a profile's address. */
public final class Forges {
  private final Map<String, String> env;
  private final GitHubHosts hosts;
  private final Http http;
  private final Reporter reporter;

  public Forges(Map<String, String> env, Http http, Reporter reporter) {
    this.env = env;
    this.http = http;
    this.reporter = reporter;
    hosts = new GitHubHosts(env);
  }

  public Source gitHubUser(String login) {
    return gitHubUser(hosts.home(), login);
  }

  public Source profile(String address) {
    ProfileUrl url = ProfileUrl.parse(address);
    return switch (url.forge()) {
      case "github" -> gitHubUser(url.site(), url.user());
      case "gitlab" ->
          new RecentActivity(RecentActivity.Kind.GITLAB, url.site(), url.user(), http, reporter);
      default ->
          new RecentActivity(RecentActivity.Kind.GITEA, url.site(), url.user(), http, reporter);
    };
  }

  public Source tokenOwner() {
    Site site = hosts.home();
    Token token =
        hosts
            .token(site)
            .or(() -> Token.fromGh(env, site.host()))
            .orElseThrow(
                () ->
                    new Misuse(
                        "whose skyline? Try \"skyline USER 2024\", \"skyline --demo\" or \"skyline --help\""));
    GraphQlApi api = new GraphQlApi(site, hosts.endpoint(site), token, http);
    return new GitHubUser(() -> ownerOfToken(api), api, new PublicCalendar(site, http), reporter);
  }

  private static String ownerOfToken(GraphQlApi api) {
    try {
      return api.tokenOwner();
    } catch (TokenRejected e) {
      throw new Failure(e.getMessage() + ": renew it, or name the user, as in \"skyline USER\"", e);
    }
  }

  private Source gitHubUser(Site site, String login) {
    if (!Login.isValid(login)) {
      // A text too long for a login may be a pasted token, so it is not repeated.
      String subject = login.length() > 39 ? "that" : Wording.quoted(login);
      throw new Misuse(
          subject + " is not a GitHub login, which has up to 39 letters, digits, - and _");
    }
    GitHubRoute open = new PublicCalendar(site, http);
    Optional<GitHubRoute> api =
        hosts.token(site).map(token -> new GraphQlApi(site, hosts.endpoint(site), token, http));
    return new GitHubUser(() -> login, api.orElse(open), open, reporter);
  }
}
