package skyline.internal.report;

/** One of a job's sources cannot be read. The cause says why. */
public final class SourceFailure extends Failure {
  private static final long serialVersionUID = 1;

  private final String origin;

  public SourceFailure(String origin, Failure cause) {
    super(String.valueOf(cause.getMessage()), cause);
    this.origin = origin;
  }

  /** Which source, as in "@octocat" or "gitlab.com/ann". */
  public String origin() {
    return origin;
  }
}
