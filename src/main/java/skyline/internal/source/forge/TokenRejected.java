package skyline.internal.source.forge;

import skyline.internal.report.Failure;

/** A token cannot be used, though what is public may still be read. */
final class TokenRejected extends Failure {
  private static final long serialVersionUID = 1;

  final String remedy;

  TokenRejected(Site site, Token token) {
    this(site.host() + " does not accept " + token, "renew it");
  }

  TokenRejected(String fault, String remedy) {
    super(fault);
    this.remedy = remedy;
  }
}
