package skyline.internal.source.forge.github;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import skyline.internal.calendar.Wording;
import skyline.internal.job.Policy;
import skyline.internal.report.Failure;
import skyline.internal.report.Misuse;
import skyline.internal.report.Reporter;
import skyline.internal.source.contract.Gaps;
import skyline.internal.source.contract.Source;
import skyline.internal.source.forge.github.api.GraphQlClient;
import skyline.internal.source.forge.github.api.Login;
import skyline.internal.source.forge.github.api.Token;
import skyline.internal.source.forge.github.api.TokenRejected;
import skyline.internal.source.forge.site.Forge;
import skyline.internal.source.forge.site.Site;
import skyline.internal.source.http.Http;

/** github.com and its Enterprise hosts: their users, organisations and teams. */
public final class GitHub implements Forge {
  private final Policy policy;
  private final GitHubHosts hosts;
  private final Http http;
  private final Reporter reporter;
  private final Map<Site, GitHubAccess> accessBySite = new HashMap<>();

  /** The default host's logins that some source already counts, in lower case. */
  private final Set<String> counted = new HashSet<>();

  public GitHub(Policy policy, Http http, Reporter reporter) {
    this.policy = policy;
    this.http = http;
    this.reporter = reporter;
    hosts = new GitHubHosts(policy.environment());
  }

  @Override
  public String prefix() {
    return "github";
  }

  @Override
  public List<String> hosts() {
    return List.of(GitHubHosts.PUBLIC_HOST);
  }

  public Site home() {
    return hosts.home();
  }

  @Override
  public Source user(Site site, String login) {
    if (!Login.isValid(login)) {
      // A text too long for a login may be a pasted token, so it is not repeated.
      String subject = login.length() > Login.LONGEST ? "that" : Wording.quoted(login);
      throw new Misuse(
          subject + " is not a GitHub login, which has up to 39 letters, digits, - and _");
    }
    if (hosts.isHome(site)) {
      claim(login);
    }
    return new GitHubUser(() -> login, accessTo(site), reporter);
  }

  public Source tokenOwner() {
    Site site = home();
    Optional<Token> token = hosts.token(site);
    if (token.isEmpty() && policy.allows(Policy.Permission.PROGRAMS)) {
      token = Token.fromGh(policy.environment(), site.host());
    }
    if (token.isEmpty()) {
      throw new Misuse(
          "whose skyline? Give a source, such as a GitHub login, a file or a folder, or try `demo`");
    }
    GitHubAccess access = new GitHubAccess(site, hosts, token, http, policy);
    return new GitHubUser(() -> ownerOf(access.api().orElseThrow()), access, reporter);
  }

  private String ownerOf(GraphQlClient api) {
    try {
      String login = api.tokenOwner();
      if (!Login.isValid(login)) {
        throw new Failure("the token belongs to an app, which has no calendar: name the user");
      }
      claim(login);
      return login;
    } catch (TokenRejected e) {
      throw new Failure(e.getMessage() + ": " + e.remedy + ", or name the user", e);
    }
  }

  public Source organisation(String path) {
    return new Organisation(path, memberList(path), this::claim, accessTo(home()), reporter);
  }

  public List<String> members(String path, Gaps gaps) {
    return memberList(path).fetch(gaps).logins();
  }

  private MemberList memberList(String path) {
    if (!path.matches("[\\w-]{1,39}(/\\w[\\w.-]{0,99})?")) {
      throw new Misuse(
          "an organisation is written org:NAME, and a team org:NAME/TEAM, as in their addresses");
    }
    return new MemberList(path, hosts.restApi(), accessTo(home()), http);
  }

  /** False if some source counts this login already. */
  private boolean claim(String login) {
    return counted.add(login.toLowerCase(Locale.ROOT));
  }

  private GitHubAccess accessTo(Site site) {
    return accessBySite.computeIfAbsent(
        site, unused -> new GitHubAccess(site, hosts, hosts.token(site), http, policy));
  }
}
