package skyline.internal.report;

/** The forge says that it has no such user or organisation. */
public final class UnknownName extends Failure {
  private static final long serialVersionUID = 1;

  public UnknownName(String message) {
    super(message);
  }
}
