package skyline.internal.source.text;

import java.io.IOException;
import skyline.internal.calendar.Wording;

/** A document that gives no trustworthy calendar. Whoever catches it adds where it is from. */
public sealed class Unreadable extends IOException permits TwoReadings {
  private static final long serialVersionUID = 1;

  /** Follows the name of what has U+FFFD in it, as undecodable bytes do. */
  public static final String NOT_UTF_8 =
      "is not in UTF-8; save the file as UTF-8, which Excel calls \"CSV UTF-8\"";

  private final long line;

  public Unreadable(String problem) {
    this(0, problem);
  }

  public Unreadable(long line, String problem) {
    super(line == 0 ? problem : "line " + line + ": " + problem);
    this.line = line;
  }

  /** Quotes a text and says what is wrong with it, unless the file's encoding has garbled it. */
  public static Unreadable ofText(long line, String text, String problem) {
    return new Unreadable(
        line, Wording.quoted(text) + " " + (text.indexOf('\ufffd') < 0 ? problem : NOT_UTF_8));
  }

  /** How far reading got, or 0 if the problem is with the whole. */
  public long line() {
    return line;
  }
}
