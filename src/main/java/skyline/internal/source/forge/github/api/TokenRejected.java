package skyline.internal.source.forge.github.api;

import skyline.internal.report.Failure;
import skyline.internal.source.forge.site.Site;

/** A token cannot be used, though what is public may still be read. */
public final class TokenRejected extends Failure {
  private static final long serialVersionUID = 1;

  public final String remedy;

  public TokenRejected(Site site, Token token) {
    this(site.host() + " does not accept " + token, "renew it");
  }

  public TokenRejected(String fault, String remedy) {
    super(fault);
    this.remedy = remedy;
  }
}
