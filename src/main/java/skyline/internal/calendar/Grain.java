package skyline.internal.calendar;

import java.time.DayOfWeek;
import java.time.LocalDate;
import java.time.temporal.TemporalAdjusters;
import java.util.ArrayList;
import java.util.List;

/** How much time one column holds. */
public enum Grain {
  DAY,
  WEEK,
  MONTH;

  /** The range in order, cut where each day, week or month begins. */
  public List<DateRange> split(DateRange range, DayOfWeek weekStart) {
    List<DateRange> pieces = new ArrayList<>();
    for (LocalDate day = range.first(); range.contains(day); ) {
      LocalDate next =
          switch (this) {
            case DAY -> day.plusDays(1);
            case WEEK -> day.with(TemporalAdjusters.next(weekStart));
            case MONTH -> day.withDayOfMonth(1).plusMonths(1);
          };
      pieces.add(new DateRange(day, range.contains(next) ? next.minusDays(1) : range.last()));
      day = next;
    }
    return pieces;
  }
}
