package skyline.internal.source;

import java.time.LocalDate;
import java.util.List;
import skyline.internal.calendar.Calendar;
import skyline.internal.calendar.Caption;
import skyline.internal.calendar.DateRange;
import skyline.internal.calendar.Period;

/**
 * A calendar and the words that go with it.
 *
 * @param label whom the plinth names, which is usually the calendar's name
 * @param caption the period as the plinth says it, in ASCII
 * @param slug the period as part of a file's name
 * @param via the way that the counts came, as in "GitHub's public calendar"
 * @param notes further sentences on how they were read, for a summary
 * @param keys what its sources could be split by, other than "source"
 */
public record LoadedCalendar(
    Calendar calendar,
    String label,
    String caption,
    String slug,
    String via,
    List<String> notes,
    List<String> keys,
    OtherDays otherDays) {
  /** What is true of the days outside the calendar. */
  public enum OtherDays {
    /** A period left them out. */
    UNREAD,
    /** A source keeps no record of them. */
    UNKNOWN,
    IDLE
  }

  public LoadedCalendar with(Calendar other) {
    return new LoadedCalendar(other, label, caption, slug, via, notes, keys, otherDays);
  }

  /** As if read for that period, whose days it must hold or know to be idle. */
  public LoadedCalendar during(Period period, DateRange days, LocalDate today) {
    return new LoadedCalendar(
        calendar.during(days, today),
        label,
        Caption.of(days, today),
        period.toString(),
        via,
        notes,
        keys,
        OtherDays.UNREAD);
  }
}
