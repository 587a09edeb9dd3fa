package skyline.internal.picture.text;

import java.time.DayOfWeek;
import java.time.LocalDate;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToIntFunction;
import skyline.internal.calendar.DateRange;
import skyline.internal.calendar.Fact;
import skyline.internal.picture.graphic.Ink;
import skyline.internal.scene.Scene;
import skyline.internal.scene.city.Column;

/** The small charts over a card's figures. Each shows its fact against the rest of the period. */
final class Charts {
  private static final double LEAST_HEIGHT = 0.1;
  private static final double BAR_SHARE = 0.68;
  private static final int MOST_MONTHS = 14;
  private static final int DAYS_SHOWN_SINGLY = 31;

  /** The equal stretches of time into which a longer period is cut. */
  private static final int SLICES = 24;

  private final List<Column> columns;
  private final DateRange range;
  private final int slices;

  Charts(Scene scene) {
    columns = scene.city().columns();
    range = scene.annotations().range();
    slices = range.length() <= DAYS_SHOWN_SINGLY ? range.length() : SLICES;
  }

  Figure.Chart of(Fact fact, Ink ink) {
    List<LocalDate> days = fact.days();
    if (days.isEmpty()) {
      return bars(ink, overTime(List.of()), 0, -1);
    }
    LocalDate first = days.get(0);
    if (fact.kind() == Fact.Kind.ACTIVE_DAYS) {
      return bars(ink, overTime(days), 0, slices);
    }
    if (fact.kind() == Fact.Kind.BUSIEST_WEEKDAY) {
      int weekday = weekdayOf(first);
      return bars(ink, totals(DayOfWeek.values().length, Charts::weekdayOf), weekday, weekday);
    }
    int months = monthOf(range.last()) + 1;
    if (fact.kind() == Fact.Kind.BUSIEST_MONTH && months <= MOST_MONTHS) {
      return bars(ink, totals(months, this::monthOf), monthOf(first), monthOf(first));
    }
    LocalDate last = days.get(days.size() - 1);
    return bars(ink, totals(slices, this::sliceOf), sliceOf(first), sliceOf(last));
  }

  private static Figure.Chart bars(Ink ink, double[] values, int firstMarked, int lastMarked) {
    double step = 1 / (values.length - 1 + BAR_SHARE);
    double most = Double.MIN_VALUE;
    for (double value : values) {
      most = Math.max(most, value);
    }
    List<Figure.Bar> bars = new ArrayList<>();
    for (int i = 0; i < values.length; i++) {
      boolean marked = firstMarked <= i && i <= lastMarked && values[i] > 0;
      double height = Math.max(LEAST_HEIGHT, values[i] / most);
      bars.add(new Figure.Bar(i * step, (i + BAR_SHARE) * step, height, marked));
    }
    return new Figure.Chart(ink, bars, false);
  }

  /** How many of those days each slice holds. */
  private double[] overTime(List<LocalDate> days) {
    double[] counts = new double[slices];
    for (LocalDate day : days) {
      counts[sliceOf(day)]++;
    }
    return counts;
  }

  /** The counts, added up at the place that each one's day has among so many. */
  private double[] totals(int places, ToIntFunction<LocalDate> placeOf) {
    double[] totals = new double[places];
    for (Column column : columns) {
      totals[placeOf.applyAsInt(column.date())] += column.count().toDouble();
    }
    return totals;
  }

  private int sliceOf(LocalDate day) {
    return (int) ((day.toEpochDay() - range.first().toEpochDay()) * slices / range.length());
  }

  /** From Monday. */
  private static int weekdayOf(LocalDate day) {
    return day.getDayOfWeek().getValue() - 1;
  }

  /** From 0, for the range's first month. */
  private int monthOf(LocalDate day) {
    return (int) ChronoUnit.MONTHS.between(range.first().withDayOfMonth(1), day);
  }
}
