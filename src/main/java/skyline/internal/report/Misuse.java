package skyline.internal.report;

/** The command itself is wrong, whatever the data. */
public final class Misuse extends Failure {
  private static final long serialVersionUID = 1;

  public Misuse(String message) {
    super(message);
  }
}
