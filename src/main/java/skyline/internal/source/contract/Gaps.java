package skyline.internal.source.contract;

import skyline.internal.report.Failure;
import skyline.internal.report.Reporter;

/** Decides what a gap in the data does: it fails the run, unless the user asked for a part. */
public record Gaps(boolean allowed, Reporter reporter) {
  /** A gap that failed the run. Its message already names the way on. */
  public static final class Refusal extends Failure {
    private static final long serialVersionUID = 1;

    public final boolean isOfToken;

    private Refusal(String gap, String remedy, String rest, boolean isOfToken) {
      super(gap + "; " + remedy + ", or set `partial` to draw " + rest);
      this.isOfToken = isOfToken;
    }
  }

  /**
   * Returns only if the run may go on.
   *
   * @param gap what is missing, or why
   * @param remedy how to get the whole, as in "renew it"
   * @param rest what can be drawn without it, as in "the public calendar"
   */
  public void found(String gap, String remedy, String rest) {
    if (!allowed) {
      throw new Refusal(gap, remedy, rest, false);
    }
    reporter.warn(gap + "; drawing " + rest);
  }

  /** As {@link #found}, where the token is at fault, which is for its owner alone to hear. */
  public void foundInToken(String gap, String remedy, String rest) {
    if (!allowed) {
      throw new Refusal(gap, remedy, rest, true);
    }
    reporter.warnOwner(gap + "; drawing " + rest);
  }
}
