package skyline.internal.source;

import java.time.LocalDate;
import org.jspecify.annotations.Nullable;
import skyline.internal.calendar.Calendar;
import skyline.internal.calendar.DateRange;
import skyline.internal.calendar.Details;
import skyline.internal.calendar.Period;
import skyline.internal.calendar.Wording;
import skyline.internal.report.Failure;
import skyline.internal.report.Misuse;

/**
 * A period and the earlier one that it is set against. They are read as one, so that each source is
 * asked once and both have the same parts.
 *
 * @param earlier cut to the main one's length while that is in progress
 */
record VersusPeriods(Period period, DateRange main, DateRange earlier) {
  static VersusPeriods of(@Nullable Period period, Period versus, LocalDate today) {
    DateRange main = period == null ? null : period.daysUntil(today).orElse(null);
    DateRange earlier = versus.daysUntil(today).orElse(null);
    if (period == null || main == null || earlier == null) {
      throw new Misuse("`versus` needs two periods with dates, as in 2025 `versus` 2024");
    }
    if (main.overlap(earlier).isPresent()) {
      throw new Misuse(
          ("`versus` " + versus + " overlaps the period, " + Wording.dates(main))
              + "; give two that are apart, as in 2025 `versus` 2024");
    }
    if (earlier.first().isAfter(main.first())) {
      throw new Misuse("`versus` takes the earlier period; swap " + period + " and " + versus);
    }
    LocalDate asLong = earlier.first().plusDays(main.length() - 1);
    return new VersusPeriods(
        period, main, main.reaches(today) ? earlier.until(asLong).orElseThrow() : earlier);
  }

  /** What to read. */
  Period both() {
    return Period.parse(earlier.first() + ".." + main.last());
  }

  /** The main period of what was read, set against the earlier. */
  LoadedCalendar cut(LoadedCalendar read, LocalDate today) {
    Calendar whole = read.calendar();
    if (!whole.range().equals(earlier.union(main))) {
      throw new Failure(
          "`versus` needs both periods whole, and only "
              + Wording.dates(whole.range())
              + " is known");
    }
    LoadedCalendar later = read.during(period, main, today);
    Details details = later.calendar().details().against(whole.during(earlier, today));
    return later.with(later.calendar().with(details));
  }
}
