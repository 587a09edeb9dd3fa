package skyline.internal.layout;

import java.time.DayOfWeek;
import java.util.ArrayList;
import java.util.List;
import skyline.internal.calendar.Calendar;
import skyline.internal.calendar.DateRange;
import skyline.internal.calendar.Grain;
import skyline.internal.calendar.Strip;
import skyline.internal.layout.Grid.GridCell;
import skyline.internal.layout.Grid.Span;
import skyline.internal.locale.Notation;

/**
 * Years end to end. The strip keeps about the shape of a year's, so that several days, weeks or
 * months stand one behind the other.
 */
record Timeline(
    Calendar calendar, Grain grain, DayOfWeek weekStart, Purpose purpose, Notation notation) {
  /** This many idle years in a row, or more, are left out. */
  private static final int IDLE_YEARS_FOR_A_BREAK = 3;

  private static final int BREAK_CELLS = 3;
  private static final int MOST_LENGTH_PER_DEPTH = 15;
  private static final int MOST_LANE_PER_DEPTH = 30;

  private static final double STRIP_MM = 165;
  private static final double LANE_MM = 180;
  private static final double PRINTED_MM = 160;
  private static final double PRINTED_LANE_MM = 135;

  /** More would make columns too thin to print. */
  private static final int MOST_PRINTED_CELLS = 100;

  /** Lanes, of which there are several, are longer than a lone strip. */
  Grid grid(boolean isLane) {
    List<DateRange> years = drawnYears();
    int depth = depth(years.size(), isLane ? MOST_LANE_PER_DEPTH : MOST_LENGTH_PER_DEPTH);
    List<GridCell> cells = new ArrayList<>();
    List<Span> axis = new ArrayList<>();
    int length = 0;
    int previous = years.get(0).first().getYear();
    for (DateRange days : years) {
      int year = days.first().getYear();
      if (year > previous + 1) {
        axis.add(new Span("…", length, length + BREAK_CELLS));
        length += BREAK_CELLS;
      }
      int width = place(days, length, depth, cells);
      axis.add(new Span(notation.year(year), length, length + width, days));
      length += width;
      previous = year;
    }
    double wantedMm =
        purpose == Purpose.PRINT
            ? (isLane ? PRINTED_LANE_MM : PRINTED_MM)
            : isLane ? LANE_MM : STRIP_MM;
    double pitchMm = Math.min(wantedMm / length, Grids.WIDEST_PITCH_MM);
    return Grid.ofOneStrip(cells, length, depth, pitchMm, axis);
  }

  /** Adds a year's cells, each where it would be in the whole year, and gives the year's width. */
  private int place(DateRange days, int from, int depth, List<GridCell> cells) {
    int year = days.first().getYear();
    DateRange whole = DateRange.ofYears(year, year);
    // A row of days is one weekday.
    int index = grain == Grain.DAY ? Strip.placeInWeek(whole.first(), weekStart) : 0;
    for (DateRange column : grain.split(whole, weekStart)) {
      DateRange known = column.overlap(days).orElse(null);
      if (known != null) {
        cells.add(new GridCell(known, from + index / depth, index % depth));
      }
      index++;
    }
    return (index + depth - 1) / depth;
  }

  /**
   * From the first year that has a count or a typed mark to the last, less the long idle stretches.
   */
  private List<DateRange> drawnYears() {
    List<DateRange> drawn = new ArrayList<>();
    List<DateRange> idle = new ArrayList<>();
    for (DateRange year : calendar.range().years()) {
      if (!calendar.showsAnythingIn(year)) {
        idle.add(year);
      } else {
        drawn.addAll(drawn.isEmpty() || idle.size() >= IDLE_YEARS_FOR_A_BREAK ? List.of() : idle);
        drawn.add(year);
        idle.clear();
      }
    }
    return drawn.isEmpty() ? List.of(idle.get(idle.size() - 1)) : drawn;
  }

  /** The least that keeps the strip's shape. Months fill their rows. */
  private int depth(int years, int lengthPerDepth) {
    if (grain == Grain.DAY) {
      return 7 * (int) Math.round(Math.sqrt(years));
    }
    int columns = grain == Grain.MONTH ? 12 : Strip.MOST_WEEKS;
    int most = purpose == Purpose.PRINT ? MOST_PRINTED_CELLS : Integer.MAX_VALUE;
    for (int depth = 1; depth < columns; depth++) {
      int length = years * ((columns + depth - 1) / depth);
      boolean fillsRows = grain != Grain.MONTH || columns % depth == 0;
      if (fillsRows && length <= Math.min(most, lengthPerDepth * depth)) {
        return depth;
      }
    }
    return columns;
  }
}
