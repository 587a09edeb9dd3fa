package skyline.internal.picture.text;

import static java.time.format.TextStyle.NARROW;
import static java.time.format.TextStyle.SHORT;
import static java.util.Objects.requireNonNull;

import java.time.DayOfWeek;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import skyline.internal.calendar.Amount;
import skyline.internal.calendar.Calendar;
import skyline.internal.calendar.DateRange;
import skyline.internal.calendar.Fact;
import skyline.internal.calendar.Grain;
import skyline.internal.calendar.Parts;
import skyline.internal.calendar.Phrases;
import skyline.internal.locale.Notation;
import skyline.internal.picture.graphic.Ink;

/**
 * The small charts over a card's figures. Each shows its fact against the rest of the period, with
 * a bar for each day, week, month or year, and says which.
 */
final class Charts {
  private static final double LEAST_HEIGHT = 0.08;
  private static final double BAR_SHARE = 0.72;
  private static final int MOST_BARS = 31;

  private static final int MOST_MONTHS_IN_A_YEAR = 13;

  private static final int LEAST_DAYS_BY_MONTH = 120;

  private final Calendar calendar;
  private final Phrases phrases;
  private final List<DateRange> spans;
  private final List<String> ends;

  Charts(Calendar calendar, Phrases phrases) {
    this.calendar = calendar;
    this.phrases = phrases;
    DateRange range = calendar.range();
    Notation notation = phrases.notation();
    List<DateRange> months = Grain.MONTH.split(range, DayOfWeek.MONDAY);
    if (range.length() < LEAST_DAYS_BY_MONTH) {
      spans =
          (range.length() > MOST_BARS ? Grain.WEEK : Grain.DAY)
              .split(range, range.first().getDayOfWeek());
      ends = List.of(notation.dayAndMonth(range.first()), notation.dayAndMonth(range.last()));
    } else if (months.size() <= MOST_MONTHS_IN_A_YEAR) {
      spans = months;
      ends =
          Stream.of(range.first(), range.last())
              .map(day -> notation.month(day.getMonth(), SHORT))
              .toList();

    } else {
      spans = months.size() <= MOST_BARS ? months : range.years();
      ends = List.of(notation.year(range.first().getYear()), notation.year(range.last().getYear()));
    }
  }

  Figure.Chart of(Fact fact, Ink ink) {
    return switch (fact.kind()) {
      case ACTIVE_DAYS -> overTime(ink, this::activeDays);
      case PEOPLE -> overTime(ink, calendar.details().authorship()::count);
      case AGE -> overTime(ink, days -> total(new DateRange(LocalDate.MIN, days.last())));
      case ROSE_MOST -> overTime(ink, days -> ofPart(days, requireNonNull(fact.part())));
      case EARLIER_TOTAL -> {
        Charts earlier = new Charts(requireNonNull(calendar.details().earlier()), phrases);
        yield earlier.overTime(ink, earlier::total);
      }
      case BUSIEST_WEEKDAY -> weekdays(ink, fact.days().get(0).getDayOfWeek());
      case BEST_DAY, LONGEST_STREAK, CURRENT_STREAK, BUSIEST_MONTH, BUSIEST_YEAR ->
          bars(
              ink,
              spans.stream().mapToDouble(this::total).toArray(),
              bar -> fact.days().stream().anyMatch(spans.get(bar)::contains),
              ends);
    };
  }

  private double total(DateRange days) {
    return calendar.total(days).toDouble();
  }

  private double activeDays(DateRange days) {
    return days.days().stream().filter(day -> !calendar.count(day).isZero()).count();
  }

  private double ofPart(DateRange days, String part) {
    Parts parts = requireNonNull(calendar.parts());
    return Amount.sum(days.days(), day -> parts.count(day, part)).toDouble();
  }

  private Figure.Chart overTime(Ink ink, ToDoubleFunction<DateRange> amount) {
    return bars(ink, spans.stream().mapToDouble(amount).toArray(), bar -> true, ends);
  }

  /** From Monday. */
  private Figure.Chart weekdays(Ink ink, DayOfWeek busiest) {
    double[] totals = new double[DayOfWeek.values().length];
    for (LocalDate day : calendar.range().days()) {
      totals[day.getDayOfWeek().getValue() - 1] += calendar.count(day).toDouble();
    }
    List<String> letters =
        Stream.of(DayOfWeek.values()).map(day -> phrases.notation().weekday(day, NARROW)).toList();
    return bars(ink, totals, bar -> bar == busiest.getValue() - 1, letters);
  }

  private static Figure.Chart bars(
      Ink ink, double[] values, IntPredicate isMarked, List<String> names) {
    double step = 1 / (values.length - 1 + BAR_SHARE);
    double most = Double.MIN_VALUE;
    for (double value : values) {
      most = Math.max(most, value);
    }
    List<Figure.Bar> bars = new ArrayList<>();
    for (int i = 0; i < values.length; i++) {
      double height = Math.max(LEAST_HEIGHT, values[i] / most);
      bars.add(
          new Figure.Bar(
              i * step, (i + BAR_SHARE) * step, height, isMarked.test(i) && values[i] > 0));
    }
    return new Figure.Chart(ink, bars, names);
  }
}
