package skyline.internal.source.format;

import java.io.IOException;

/**
 * Content that gives no trustworthy calendar. Whoever catches it adds where the content is from.
 */
public final class Unreadable extends IOException {
  private static final long serialVersionUID = 1;

  private final long line;

  public Unreadable(String problem) {
    super(problem);
    line = 0;
  }

  public Unreadable(long line, String problem) {
    super("line " + line + ": " + problem);
    this.line = line;
  }

  /** How far reading got, or 0 if the problem is with the whole. */
  public long line() {
    return line;
  }
}
