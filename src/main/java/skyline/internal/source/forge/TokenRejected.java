package skyline.internal.source.forge;

import skyline.internal.report.Failure;

/** GitHub does not take the token, though the public calendar may still serve. */
final class TokenRejected extends Failure {
  private static final long serialVersionUID = 1;

  TokenRejected(Site site, Token token) {
    super(site.host() + " does not accept " + token);
  }
}
