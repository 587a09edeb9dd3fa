package skyline.internal.picture.text;

import static java.util.Objects.requireNonNull;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.function.ToIntFunction;
import skyline.internal.calendar.Calendar;
import skyline.internal.calendar.DateRange;
import skyline.internal.calendar.Fact;
import skyline.internal.calendar.Parts;
import skyline.internal.picture.graphic.Ink;

/** The small charts over a card's figures. Each shows its fact against the rest of the period. */
final class Charts {
  private static final double LEAST_HEIGHT = 0.1;
  private static final double BAR_SHARE = 0.68;
  private static final int MOST_MONTHS = 14;
  private static final int DAYS_SHOWN_SINGLY = 31;

  /** The equal stretches of time into which a longer period is cut. */
  private static final int SLICES = 24;

  private final Calendar calendar;
  private final DateRange range;
  private final int slices;

  Charts(Calendar calendar) {
    this.calendar = calendar;
    range = calendar.range();
    slices = range.length() <= DAYS_SHOWN_SINGLY ? range.length() : SLICES;
  }

  Figure.Chart of(Fact fact, Ink ink) {
    List<LocalDate> days = fact.days();
    return switch (fact.kind()) {
      case ACTIVE_DAYS -> overTime(ink, day -> calendar.count(day).isZero() ? 0 : 1);
      case PEOPLE -> bars(ink, people(), 0, slices);
      case AGE -> bars(ink, runningTotals(), 0, slices);
      case ROSE_MOST -> ofPart(ink, requireNonNull(fact.part()));
      case EARLIER_TOTAL -> {
        Calendar earlier = requireNonNull(calendar.details().earlier());
        yield new Charts(earlier).overTime(ink, day -> earlier.count(day).toDouble());
      }
      case BUSIEST_WEEKDAY -> marking(ink, days, 7, day -> day.getDayOfWeek().getValue() - 1);
      case BUSIEST_YEAR -> marking(ink, days, yearOf(range.last()) + 1, this::yearOf);
      case BUSIEST_MONTH ->
          monthOf(range.last()) < MOST_MONTHS
              ? marking(ink, days, monthOf(range.last()) + 1, this::monthOf)
              : marking(ink, days, slices, this::sliceOf);
      case BEST_DAY, LONGEST_STREAK, CURRENT_STREAK -> marking(ink, days, slices, this::sliceOf);
    };
  }

  private Figure.Chart ofPart(Ink ink, String part) {
    Parts parts = requireNonNull(calendar.parts());
    return overTime(ink, day -> parts.count(day, part).toDouble());
  }

  private Figure.Chart overTime(Ink ink, ToDoubleFunction<LocalDate> amount) {
    return bars(ink, sums(slices, this::sliceOf, amount), 0, slices);
  }

  /** The counts at so many places, of which those of these days stand out. */
  private Figure.Chart marking(
      Ink ink, List<LocalDate> days, int places, ToIntFunction<LocalDate> placeOf) {
    double[] totals = sums(places, placeOf, day -> calendar.count(day).toDouble());
    return days.isEmpty()
        ? bars(ink, totals, 0, -1)
        : bars(
            ink,
            totals,
            placeOf.applyAsInt(days.get(0)),
            placeOf.applyAsInt(days.get(days.size() - 1)));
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

  private double[] runningTotals() {
    double[] totals = sums(slices, this::sliceOf, day -> calendar.count(day).toDouble());
    for (int i = 1; i < slices; i++) {
      totals[i] += totals[i - 1];
    }
    return totals;
  }

  /** How many different people each slice has. */
  private double[] people() {
    Map<LocalDate, Set<String>> authors = calendar.details().authorship().people();
    Set<List<Object>> seen = new HashSet<>();
    return sums(
        slices,
        this::sliceOf,
        day ->
            authors.getOrDefault(day, Set.of()).stream()
                .filter(name -> seen.add(List.of(sliceOf(day), name)))
                .count());
  }

  private double[] sums(
      int places, ToIntFunction<LocalDate> placeOf, ToDoubleFunction<LocalDate> amount) {
    double[] sums = new double[places];
    for (LocalDate day : range.days()) {
      sums[placeOf.applyAsInt(day)] += amount.applyAsDouble(day);
    }
    return sums;
  }

  private int sliceOf(LocalDate day) {
    return (int) ((day.toEpochDay() - range.first().toEpochDay()) * slices / range.length());
  }

  /** From 0, for the range's first. */
  private int monthOf(LocalDate day) {
    return 12 * yearOf(day) + day.getMonthValue() - range.first().getMonthValue();
  }

  private int yearOf(LocalDate day) {
    return day.getYear() - range.first().getYear();
  }
}
