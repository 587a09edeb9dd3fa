package skyline.internal.source.forge;

import java.util.List;
import java.util.function.UnaryOperator;
import okhttp3.HttpUrl;
import okhttp3.Request;
import org.jspecify.annotations.Nullable;
import skyline.internal.job.Policy;
import skyline.internal.report.Misuse;
import skyline.internal.report.Reporter;
import skyline.internal.source.contract.Gaps;
import skyline.internal.source.contract.Source;
import skyline.internal.source.forge.github.GitHub;
import skyline.internal.source.forge.github.GitHubHosts;
import skyline.internal.source.forge.github.api.Token;
import skyline.internal.source.forge.site.Forge;
import skyline.internal.source.forge.site.Site;
import skyline.internal.source.http.Http;

/** Makes one query's sources for logins, organisations and profiles' addresses. */
public final class Forges implements AutoCloseable {
  private final Policy policy;
  private final Http http;
  private final GitHub gitHub;
  private final List<Forge> all;

  public Forges(Policy policy, Http http, Reporter reporter) {
    this.policy = policy;
    this.http = http;
    gitHub = new GitHub(policy, http, reporter);
    all = List.of(gitHub, new GitLab(http), Gitea.original(http), Gitea.forgejo(http));
  }

  public Source gitHubUser(String login) {
    return gitHub.user(gitHub.home(), login);
  }

  public Source tokenOwner() {
    policy.require(Policy.Permission.PRIVATE_DATA);
    return gitHub.tokenOwner();
  }

  /** For {@code NAME} or {@code NAME/TEAM}. */
  public Source organisation(String path) {
    policy.require(Policy.Permission.ORGANISATIONS);
    return gitHub.organisation(path);
  }

  /** The logins in an organisation or a team. */
  public List<String> members(String path, Gaps gaps) {
    policy.require(Policy.Permission.ORGANISATIONS);
    return gitHub.members(path, gaps);
  }

  /** The public hosts, as in "gitlab.com". */
  public List<String> knownHosts() {
    return all.stream().flatMap(forge -> forge.hosts().stream()).toList();
  }

  /** That of the GitHub on which a bare login is looked up. */
  public String homeHost() {
    return gitHub.home().base().host();
  }

  public Source profile(String address) {
    ProfileUrl url = parse(address);
    if (!isKnownHost(url.site().base().host())) {
      policy.require(Policy.Permission.OTHER_HOSTS);
    }
    return url.forge().user(url.site(), url.user());
  }

  ProfileUrl parse(String address) {
    return ProfileUrl.parse(address, all);
  }

  /** Whether an address on this host needs no prefix to say which forge it runs. */
  public boolean isKnownHost(String host) {
    return ProfileUrl.forgeOn(host, all).isPresent();
  }

  /** Where git finds {@code OWNER/NAME}. No message quotes it, as it may hold a pasted token. */
  public HttpUrl repository(String path) {
    if (!path.matches("[\\w-]{1,39}/(?!\\.+/?$)[\\w.-]{1,100}/?")) {
      throw new Misuse("a repository is written repo:OWNER/NAME, or git+URL on another host");
    }
    String[] names = path.replaceFirst("(\\.git)?/?$", ".git").split("/", -1);
    return gitHub.home().url(names).username("").password("").build();
  }

  /** What adds the token to git's requests. Only the default GitHub has one. */
  public @Nullable UnaryOperator<Request> gitSigning(HttpUrl url) {
    Site home = gitHub.home();
    if (!Http.isSameOrigin(url, home.base()) || !policy.allows(Policy.Permission.PRIVATE_DATA)) {
      return null;
    }
    Token token = new GitHubHosts(policy.environment()).token(home).orElse(null);
    return token == null ? null : request -> token.signForGit(request, home, http);
  }

  public Http http() {
    return http;
  }

  @Override
  public void close() {
    http.close();
  }
}
