package skyline.internal.layout;

import java.time.DayOfWeek;
import java.time.LocalDate;
import java.time.temporal.TemporalAdjusters;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.ToIntFunction;
import skyline.internal.calendar.Calendar;
import skyline.internal.calendar.DateRange;
import skyline.internal.calendar.Strip;
import skyline.internal.calendar.Wording;
import skyline.internal.layout.Grid.DayCell;
import skyline.internal.layout.Grid.Span;

/** Arranges one calendar's days. */
final class Grids {
  static final double PITCH_MM = 2.5;
  static final double YEAR_LENGTH_MM = 53 * PITCH_MM;

  private static final int MOST_WEEKS_OF_A_MONTH = 6;
  private static final int MOST_DAYS_IN_A_ROW = 14 * 7;
  private static final double WIDEST_PITCH_MM = 6;

  private final Calendar calendar;
  private final DateRange range;
  private final DayOfWeek weekStart;
  private final List<Strip> strips;

  /** Whether the period is long, so that each of those strips is a calendar year. */
  private final boolean byYear;

  Grids(Calendar calendar, DayOfWeek weekStart) {
    this.calendar = calendar;
    this.weekStart = weekStart;
    range = calendar.range();
    strips = Strip.of(calendar, weekStart);
    byYear = strips.get(0).days().length() < range.length();
  }

  Grid alone(Purpose purpose) {
    boolean aMonth = !byYear && strips.get(0).weeks() <= MOST_WEEKS_OF_A_MONTH;
    return aMonth && purpose != Purpose.PRINT ? wallCalendar() : weeks(purpose);
  }

  /** A strip for each part, which holds the whole period however long it is. */
  Grid compared(List<String> parts, Purpose purpose) {
    if (byYear) {
      return yearsInLine().comparing(parts);
    }
    return (range.length() <= MOST_DAYS_IN_A_ROW ? daysInLine() : weeks(purpose)).comparing(parts);
  }

  /** As on a profile. A print of the year so far leaves room for the rest, to match other years. */
  private Grid weeks(Purpose purpose) {
    Strip front = strips.get(strips.size() - 1);
    int year = front.days().last().getYear();
    DateRange wholeYear = DateRange.ofYears(year, year);
    boolean inProgress =
        calendar.today() != null
            && front.days().equals(new DateRange(wholeYear.first(), range.last()));
    boolean reserved = inProgress && purpose == Purpose.PRINT;
    int length = reserved ? front.week(wholeYear.last()) + 1 : 0;
    List<List<DayCell>> cells = new ArrayList<>();
    List<String> years = new ArrayList<>();
    for (Strip strip : strips) {
      cells.add(cells(strip.days(), strip::week, strip::row));
      years.add(Integer.toString(strip.days().first().getYear()));
      length = Math.max(length, strip.weeks());
    }
    List<Span> months = months(byYear || reserved ? wholeYear : range, front::week, length);
    return new Grid(cells, byYear ? years : List.of(), false, length, 7, PITCH_MM, months);
  }

  /** A week in each row, since a few weeks side by side would be deeper than they are wide. */
  private Grid wallCalendar() {
    Strip strip = strips.get(0);
    List<Span> weekdays = new ArrayList<>();
    for (int x = 0; x < 7; x++) {
      weekdays.add(new Span(weekStart.plus(x).name().substring(0, 3), x, x + 1));
    }
    return Grid.ofOneStrip(
        cells(range, strip::row, strip::week), 7, strip.weeks(), PITCH_MM, weekdays);
  }

  private Grid daysInLine() {
    ToIntFunction<LocalDate> x = day -> (int) (day.toEpochDay() - range.first().toEpochDay());
    boolean oneMonth = range.last().getDayOfMonth() >= range.length();
    List<Span> axis = oneMonth ? weeksOfTheMonth(x) : months(range, x, range.length());
    double pitchMm = Math.min(YEAR_LENGTH_MM / range.length(), WIDEST_PITCH_MM);
    return Grid.ofOneStrip(cells(range, x, day -> 0), range.length(), 1, pitchMm, axis);
  }

  /**
   * The years end to end, with an empty cell between them. The strip keeps about a year's shape:
   * its cells are finer, and several weeks stand one behind the other.
   */
  private Grid yearsInLine() {
    int depth = 7 * (int) Math.round(Math.sqrt(strips.size()));
    List<DayCell> cells = new ArrayList<>();
    List<Span> years = new ArrayList<>();
    int length = -1;
    for (Strip year : strips) {
      int from = length + 1;
      int index = year.row(year.days().first());
      for (LocalDate day : year.days().days()) {
        cells.add(new DayCell(day, from + index / depth, index % depth));
        index++;
      }
      length = cells.get(cells.size() - 1).x() + 1;
      years.add(new Span(Integer.toString(year.days().first().getYear()), from, length));
    }
    return Grid.ofOneStrip(
        cells, length, depth, Math.min(YEAR_LENGTH_MM / length, PITCH_MM), years);
  }

  private static List<DayCell> cells(
      DateRange days, ToIntFunction<LocalDate> x, ToIntFunction<LocalDate> row) {
    List<DayCell> cells = new ArrayList<>(days.length());
    for (LocalDate day : days.days()) {
      cells.add(new DayCell(day, x.applyAsInt(day), row.applyAsInt(day)));
    }
    return cells;
  }

  private static List<Span> months(DateRange days, ToIntFunction<LocalDate> x, int length) {
    List<Span> months = new ArrayList<>();
    for (LocalDate day = days.first(); days.contains(day); ) {
      LocalDate next = day.withDayOfMonth(1).plusMonths(1);
      int to = days.contains(next) ? Math.min(x.applyAsInt(next), length) : length;
      if (x.applyAsInt(day) < to) {
        String name = Wording.month(day.getMonth()).toUpperCase(Locale.ROOT);
        months.add(new Span(name, x.applyAsInt(day), to));
      }
      day = next;
    }
    return months;
  }

  /** As in "4-10". */
  private List<Span> weeksOfTheMonth(ToIntFunction<LocalDate> x) {
    List<Span> weeks = new ArrayList<>();
    for (LocalDate day = range.first(); range.contains(day); ) {
      LocalDate next = day.with(TemporalAdjusters.next(weekStart));
      LocalDate last = range.contains(next) ? next.minusDays(1) : range.last();
      String name = day.getDayOfMonth() + (last.equals(day) ? "" : "-" + last.getDayOfMonth());
      weeks.add(new Span(name, x.applyAsInt(day), x.applyAsInt(last) + 1));
      day = next;
    }
    return weeks;
  }
}
