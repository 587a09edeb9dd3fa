package skyline.internal.calendar;

import java.time.DayOfWeek;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;

/**
 * Days laid out like a profile's calendar: a column per week, a row per weekday.
 *
 * @param origin the day in week 0, row 0, which may lie before {@code days}
 */
public record Strip(DateRange days, LocalDate origin) {
  public static final int MOST_WEEKS = 54;

  /**
   * The calendar's strips, oldest first. Up to 54 weeks make one. A longer calendar has one for
   * each year that holds a count or a typed mark, laid out from its 1 January so that the months
   * line up.
   */
  public static List<Strip> of(Calendar calendar, DayOfWeek weekStart) {
    DateRange range = calendar.range();
    Strip whole = new Strip(range, startOfWeek(range.first(), weekStart));
    if (whole.weeks() <= MOST_WEEKS) {
      return List.of(whole);
    }
    List<Strip> years = new ArrayList<>();
    for (DateRange days : range.years()) {
      years.add(new Strip(days, startOfWeek(days.first().withDayOfYear(1), weekStart)));
    }
    Strip latest = years.get(years.size() - 1);
    years.removeIf(year -> !calendar.showsAnythingIn(year.days));
    return years.isEmpty() ? List.of(latest) : List.copyOf(years);
  }

  private static LocalDate startOfWeek(LocalDate day, DayOfWeek weekStart) {
    return day.minusDays(placeInWeek(day, weekStart));
  }

  /** From 0. */
  public static int placeInWeek(LocalDate day, DayOfWeek weekStart) {
    return Math.floorMod(day.getDayOfWeek().getValue() - weekStart.getValue(), 7);
  }

  public int weeks() {
    return week(days.last()) + 1;
  }

  public int week(LocalDate day) {
    return (int) (day.toEpochDay() - origin.toEpochDay()) / 7;
  }

  /** 0 for the week's first day, which is the back row. */
  public int row(LocalDate day) {
    return (int) (day.toEpochDay() - origin.toEpochDay()) % 7;
  }
}
