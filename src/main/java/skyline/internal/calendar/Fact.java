package skyline.internal.calendar;

import java.time.LocalDate;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * One thing worth saying about a calendar, in words.
 *
 * @param value as in "38 days"
 * @param caption as in "longest streak"
 * @param days the days that it is about, in order
 * @param part the part that it is about, if any
 * @param isFeeble whether it is left out unless it is asked for, as a streak of one day is
 */
public record Fact(
    Kind kind,
    String value,
    String caption,
    List<LocalDate> days,
    @Nullable String part,
    boolean isFeeble) {

  /** What a fact tells. */
  public enum Kind {
    BEST_DAY,
    ACTIVE_DAYS,
    LONGEST_STREAK,
    CURRENT_STREAK,
    BUSIEST_MONTH,
    BUSIEST_WEEKDAY,
    BUSIEST_YEAR,
    PEOPLE,
    AGE,
    EARLIER_TOTAL,
    ROSE_MOST;

    /** As it is typed, and as the page's address has it: "longest-streak". */
    public String word() {
      return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
  }
}
