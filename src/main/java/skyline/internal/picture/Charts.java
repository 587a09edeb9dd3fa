package skyline.internal.picture;

import java.time.LocalDate;
import java.time.temporal.ChronoField;
import java.util.ArrayList;
import java.util.List;
import skyline.internal.calendar.DateRange;
import skyline.internal.calendar.Fact;
import skyline.internal.scene.City;
import skyline.internal.scene.Column;

/** The small charts over a card's figures. Each shows its fact against the rest of the period. */
final class Charts {
  private static final double LEAST_HEIGHT = 0.1;
  private static final double BAR_SHARE = 0.74;
  private static final int MOST_MONTHS = 14;

  private final List<Column> columns;
  private final DateRange range;

  Charts(City city) {
    columns = city.columns();
    range = daysOf(city);
  }

  /** From the first day that is drawn to the last, which leaves out idle years at either end. */
  static DateRange daysOf(City city) {
    List<Column> columns = city.columns();
    return new DateRange(columns.get(0).date(), columns.get(columns.size() - 1).date());
  }

  Figure.Chart of(Fact fact, Ink ink) {
    if (fact.days().isEmpty()) {
      return Figure.Chart.track(ink, 0, 0);
    }
    LocalDate first = fact.days().get(0);
    double share = (double) fact.days().size() / range.length();
    double start = (double) (first.toEpochDay() - range.first().toEpochDay()) / range.length();
    Figure.Chart when = Figure.Chart.track(ink, start, start + share);
    return switch (fact.kind()) {
      case ACTIVE_DAYS -> Figure.Chart.track(ink, 0, share);
      case BEST_DAY, LONGEST_STREAK, CURRENT_STREAK -> when;
      case BUSIEST_MONTH ->
          monthOf(range.last()) < MOST_MONTHS ? bars(ink, byMonth(), monthOf(first)) : when;
      case BUSIEST_WEEKDAY -> bars(ink, byWeekday(), first.getDayOfWeek().getValue() - 1);
    };
  }

  private static Figure.Chart bars(Ink ink, long[] totals, int busiest) {
    double step = 1 / (totals.length - 1 + BAR_SHARE);
    List<Figure.Bar> bars = new ArrayList<>();
    for (int i = 0; i < totals.length; i++) {
      double height = Math.max(LEAST_HEIGHT, (double) totals[i] / totals[busiest]);
      bars.add(new Figure.Bar(i * step, (i + BAR_SHARE) * step, height, i == busiest));
    }
    return new Figure.Chart(ink, bars);
  }

  private long[] byMonth() {
    long[] totals = new long[monthOf(range.last()) + 1];
    for (Column column : columns) {
      totals[monthOf(column.date())] += column.count();
    }
    return totals;
  }

  /** From Monday. */
  private long[] byWeekday() {
    long[] totals = new long[7];
    for (Column column : columns) {
      totals[column.date().getDayOfWeek().getValue() - 1] += column.count();
    }
    return totals;
  }

  /** From 0, for the range's first month. */
  private int monthOf(LocalDate day) {
    return (int)
        (day.getLong(ChronoField.PROLEPTIC_MONTH)
            - range.first().getLong(ChronoField.PROLEPTIC_MONTH));
  }
}
