package skyline.internal.layout;

import java.time.DayOfWeek;
import java.util.List;
import skyline.internal.calendar.Calendar;
import skyline.internal.calendar.DateRange;
import skyline.internal.calendar.Strip;

/** Where each day lies on the plinth's top, from its centre and before --width scales it. */
final class Grid {
  static final double PITCH_MM = 2.5;

  /** A week, and an empty row between strips. */
  private static final int ROWS_PER_STRIP = 8;

  private final List<Strip> strips;
  private final int weeks;
  private final boolean byYear;

  Grid(Calendar calendar, DayOfWeek weekStart) {
    strips = Strip.of(calendar, weekStart);
    int most = 0;
    for (Strip strip : strips) {
      most = Math.max(most, strip.weeks());
    }
    weeks = most;
    byYear = strips.get(0).days().length() < calendar.range().length();
  }

  /** Oldest first, which is from back to front. */
  List<Strip> strips() {
    return strips;
  }

  /** Whether the period is long, so that each strip is a calendar year. */
  boolean byYear() {
    return byYear;
  }

  int weeks() {
    return weeks;
  }

  double lengthMm() {
    return weeks * PITCH_MM;
  }

  double depthMm() {
    return (strips.size() * ROWS_PER_STRIP - 1) * PITCH_MM;
  }

  double weekCentreMm(int week) {
    return (week + 0.5) * PITCH_MM - lengthMm() / 2;
  }

  double rowCentreMm(int strip, int row) {
    return depthMm() / 2 - (strip * ROWS_PER_STRIP + row + 0.5) * PITCH_MM;
  }

  /** The days that the front ledge names: with a strip per year, all that line up behind it. */
  Strip frontStrip() {
    Strip front = strips.get(strips.size() - 1);
    int year = front.days().first().getYear();
    return byYear ? new Strip(DateRange.ofYears(year, year), front.origin()) : front;
  }
}
