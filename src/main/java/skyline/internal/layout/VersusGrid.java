package skyline.internal.layout;

import java.time.DayOfWeek;
import java.time.LocalDate;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import skyline.internal.calendar.Amount;
import skyline.internal.calendar.Calendar;
import skyline.internal.calendar.DateRange;
import skyline.internal.calendar.Grain;
import skyline.internal.calendar.Phrases;
import skyline.internal.layout.Grid.GridCell;

/** Two periods on one grid, aligned from each one's first day, with the earlier one behind. */
final class VersusGrid {
  private VersusGrid() {}

  static Grid of(
      Calendar earlier,
      Calendar main,
      Grain grain,
      DayOfWeek weekStart,
      Purpose purpose,
      Phrases phrases) {
    // Months differ in length, so they are aligned whole.
    ChronoUnit unit = grain == Grain.MONTH ? ChronoUnit.MONTHS : ChronoUnit.DAYS;
    DateRange later = moved(main.range(), 0, unit);
    long apart = unit.between(moved(earlier.range(), 0, unit).first(), later.first());
    DateRange both = later.union(moved(earlier.range(), apart, unit));
    // A year that is idle in one period may not be in the other.
    Calendar busy = new Calendar("", both, day -> Amount.ONE);
    List<String> names = List.of(phrases.period(earlier), phrases.period(main));
    Grid grid = new Grids(busy, grain, weekStart, purpose, phrases).compared(names);
    List<GridCell> cells = grid.strips().get(0);
    return grid.comparing(
        names, List.of(within(cells, -apart, unit, earlier), within(cells, 0, unit, main)));
  }

  private static List<GridCell> within(
      List<GridCell> cells, long by, ChronoUnit unit, Calendar calendar) {
    List<GridCell> kept = new ArrayList<>();
    for (GridCell cell : cells) {
      moved(cell.days(), by, unit)
          .overlap(calendar.range())
          .ifPresent(days -> kept.add(new GridCell(days, cell.x(), cell.row())));
    }
    return kept;
  }

  /** By days, or by months and out to their ends. */
  private static DateRange moved(DateRange days, long by, ChronoUnit unit) {
    LocalDate first = days.first().plus(by, unit);
    LocalDate last = days.last().plus(by, unit);
    return unit == ChronoUnit.DAYS
        ? new DateRange(first, last)
        : new DateRange(first.withDayOfMonth(1), last.withDayOfMonth(last.lengthOfMonth()));
  }
}
