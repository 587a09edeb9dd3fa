package skyline.internal.source.forge.github;

import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import skyline.internal.job.Policy;
import skyline.internal.source.contract.Gaps;
import skyline.internal.source.contract.Key;
import skyline.internal.source.forge.github.api.GraphQlClient;
import skyline.internal.source.forge.github.api.Token;
import skyline.internal.source.forge.github.api.TokenRejected;
import skyline.internal.source.forge.github.parts.ContributionParts;
import skyline.internal.source.forge.site.Site;
import skyline.internal.source.http.Http;

/** The ways into one GitHub host, for any thread. A rejected token is not sent again. */
final class GitHubAccess {
  private final Site site;
  private final Optional<Token> token;
  private final Optional<GraphQlClient> api;
  private final PublicCalendar publicCalendar;

  private final boolean showsPrivate;
  private final AtomicBoolean isRejected = new AtomicBoolean();

  GitHubAccess(Site site, GitHubHosts hosts, Optional<Token> token, Http http, Policy policy) {
    showsPrivate = policy.allows(Policy.Permission.PRIVATE_DATA);
    this.site = site;
    this.token = token;

    api = token.map(secret -> new GraphQlClient(site, hosts.endpoint(site), secret, http));
    publicCalendar = new PublicCalendar(site, http);
  }

  Site site() {
    return site;
  }

  Optional<Token> token() {
    return isRejected.get() ? Optional.empty() : token;
  }

  Optional<GraphQlClient> api() {
    return isRejected.get() ? Optional.empty() : api;
  }

  /** Whether what only the token sees may be shown. */
  boolean showsPrivate() {
    return showsPrivate;
  }

  PublicCalendar publicCalendar() {
    return publicCalendar;
  }

  /** Whether the API may be asked for parts by this key. */
  boolean splitsBy(String typed) {
    Key key = Key.named(typed);
    return api().isPresent() && key != null && ContributionParts.KEYS.contains(key);
  }

  /** Returns only if the public calendar will do, which may lack what the token would have seen. */
  void reject(TokenRejected rejection, Gaps gaps) {
    if (!gaps.allowed() || !isRejected.getAndSet(true)) {
      gaps.foundInToken(
          String.valueOf(rejection.getMessage()), rejection.remedy, "the public calendar");
    }
  }
}
