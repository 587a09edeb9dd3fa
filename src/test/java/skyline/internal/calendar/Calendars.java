package skyline.internal.calendar;

import java.time.LocalDate;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;

/** Calendars for tests. */
public final class Calendars {
  private Calendars() {}

  public static Calendar of(String name, LocalDate first, List<Integer> counts) {
    return new Calendar(
        name,
        new DateRange(first, first.plusDays(counts.size() - 1)),
        day -> counts.get((int) ChronoUnit.DAYS.between(first, day)));
  }

  /** Every day's count, in order. */
  public static List<Integer> counts(Calendar calendar) {
    List<Integer> counts = new ArrayList<>();
    calendar.range().days().forEach(day -> counts.add(calendar.count(day)));
    return counts;
  }

  /** The active days, as in "2024-03-12=3 2024-03-14=12". */
  public static String activeDays(Calendar calendar) {
    List<String> days = new ArrayList<>();
    for (LocalDate day : calendar.range().days()) {
      if (calendar.count(day) > 0) {
        days.add(day + "=" + calendar.count(day));
      }
    }
    return String.join(" ", days);
  }
}
