package skyline.internal.job.value;

import java.time.DateTimeException;
import java.time.LocalDate;
import org.jspecify.annotations.Nullable;
import skyline.internal.calendar.Mark;
import skyline.internal.calendar.Wording;

/**
 * One value of the option {@code mark}: a day with its text, or else the tags that fit a pattern.
 *
 * @param text the pattern, where there is no date
 */
public record MarkChoice(@Nullable LocalDate date, String text) {
  private static final String TAGS = "tags";
  private static final String ANY = "*";

  /** Null for anything but "DATE=TEXT", "tags" and "tags=GLOB". */
  public static @Nullable MarkChoice parse(String typed) {
    String[] halves = typed.split("=", 2);
    String text = halves.length == 2 ? halves[1].strip() : "";
    if (text.length() > Mark.LONGEST_TEXT) {
      return null;
    }
    if (halves[0].strip().equalsIgnoreCase(TAGS)) {
      return new MarkChoice(null, text.isEmpty() ? ANY : text);
    }
    try {
      LocalDate date = LocalDate.parse(halves[0].strip());
      String line = Wording.oneLine(text, Mark.LONGEST_TEXT).strip();
      return line.isEmpty() ? null : new MarkChoice(date, line);
    } catch (DateTimeException e) {
      return null;
    }
  }

  public boolean isTags() {
    return date == null;
  }

  /** As it is typed. */
  @Override
  public String toString() {
    return date != null ? date + "=" + text : text.equals(ANY) ? TAGS : TAGS + "=" + text;
  }
}
