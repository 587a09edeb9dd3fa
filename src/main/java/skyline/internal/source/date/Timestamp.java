package skyline.internal.source.date;

import static skyline.internal.source.text.Counts.digitsAt;
import static skyline.internal.source.text.Counts.isDigit;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A date with a time of day, split at the digits of its clock. */
record Timestamp(String before, int hour, int minute, String after) {
  private static final Pattern AFTER_CLOCK =
      Pattern.compile(
          "(?:\\h?([AaPp])(?:\\.\\h?)?[Mm]\\b\\.?)?"
              + "(?:\\h?(?:UTC|GMT)?([+-]\\d\\d?(?::?\\d\\d)?)|\\h?([A-Z]{1,5})\\b)?"
              + "(?:\\h?[(\\[].*[)\\]])?"
              // Git puts the year between the time and its offset: "Mar 12 10:00:00 2024 +0100".
              + "(.*?)(?: ([+-]\\d\\d:?\\d\\d)[:,]?)?");

  /**
   * All that stands around the clock, which the events of one day share.
   *
   * @param half "a" or "p", on a 12-hour clock
   */
  record AroundClock(String date, @Nullable String half, @Nullable String zone) {}

  /** Null unless the colon is that of H:MM, which seconds and a fraction may follow. */
  static @Nullable Timestamp split(String text, int colon) {
    // A web server's log joins the time to the year: "12/Mar/2024:10:00:00".
    if (text.startsWith("/", colon - 5)
        && text.startsWith(":", colon + 3)
        && isDigit(text, colon - 3)) {
      return split(text.substring(0, colon) + ' ' + text.substring(colon + 1), colon + 3);
    }
    if (!isDigit(text, colon - 1) || !isDigit(text, colon + 1) || !isDigit(text, colon + 2)) {
      return null;
    }
    int start = colon - (isDigit(text, colon - 2) ? 2 : 1);
    int end = colon + 3;
    if (text.startsWith(":", end) && isDigit(text, end + 1) && isDigit(text, end + 2)) {
      end = afterFraction(text, end + 3);
    }
    int hour = Integer.parseInt(text, start, colon, 10);
    int minute = Integer.parseInt(text, colon + 1, colon + 3, 10);
    if (hour > 24 || minute > 59) {
      return null;
    }
    String before = text.substring(0, text.startsWith("T", start - 1) ? start - 1 : start);
    return new Timestamp(before, hour, minute, text.substring(end));
  }

  private static int afterFraction(String text, int point) {
    boolean hasMark = text.startsWith(".", point) || text.startsWith(",", point);
    return hasMark && isDigit(text, point + 1) ? point + 1 + digitsAt(text, point + 1) : point;
  }

  boolean hasFrameOf(@Nullable Timestamp other) {
    return other != null && before.equals(other.before) && after.equals(other.after);
  }

  /** Timestamps with the same key have the same frame. */
  String frameKey() {
    return before + ':' + after;
  }

  @Nullable AroundClock frame() {
    Matcher parts = AFTER_CLOCK.matcher(after.replace('\u00a0', ' '));
    if (!parts.matches()) {
      return null;
    }
    String zone = parts.group(2) != null ? parts.group(2) : parts.group(3);
    return new AroundClock(
        before + parts.group(4), parts.group(1), parts.group(5) != null ? parts.group(5) : zone);
  }
}
