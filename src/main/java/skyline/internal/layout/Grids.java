package skyline.internal.layout;

import java.time.DayOfWeek;
import java.time.LocalDate;
import java.time.format.TextStyle;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;
import skyline.internal.calendar.Calendar;
import skyline.internal.calendar.DateRange;
import skyline.internal.calendar.Details;
import skyline.internal.calendar.Grain;
import skyline.internal.calendar.Phrases;
import skyline.internal.calendar.Strip;
import skyline.internal.layout.Grid.GridCell;
import skyline.internal.layout.Grid.Span;

/** Arranges one calendar's days. */
final class Grids {
  static final double PITCH_MM = 2.5;
  static final double YEAR_LENGTH_MM = 53 * PITCH_MM;

  private static final int MOST_WEEKS_OF_A_MONTH = 6;
  private static final int MOST_DAYS_IN_A_ROW = 14 * 7;
  static final double WIDEST_PITCH_MM = 6;

  private final Calendar calendar;
  private final DateRange range;
  private final Grain grain;
  private final DayOfWeek weekStart;
  private final Purpose purpose;
  private final Phrases phrases;
  private final List<Strip> strips;

  /** Whether the period is long, so that each of those strips is a calendar year. */
  private final boolean byYear;

  Grids(Calendar calendar, Grain grain, DayOfWeek weekStart, Purpose purpose, Phrases phrases) {
    this.phrases = phrases;
    this.grain = grain;
    this.purpose = purpose;
    // A print shows no marks, so it has no room for them.
    this.calendar = purpose == Purpose.PRINT ? calendar.with(Details.NONE) : calendar;
    this.weekStart = weekStart;
    range = calendar.range();
    strips = Strip.of(this.calendar, weekStart);
    byYear = strips.get(0).days().length() < range.length();
  }

  Grid alone() {
    if (grain != Grain.DAY) {
      return inLine(false);
    }
    boolean aMonth = !byYear && strips.get(0).weeks() <= MOST_WEEKS_OF_A_MONTH;
    return aMonth && purpose != Purpose.PRINT ? wallCalendar() : weeks();
  }

  /** A strip for each name, which holds the whole period however long it is. */
  Grid compared(List<String> names) {
    if (byYear || grain != Grain.DAY) {
      return inLine(true).comparing(names);
    }
    return (range.length() <= MOST_DAYS_IN_A_ROW ? daysInLine() : weeks()).comparing(names);
  }

  private Grid inLine(boolean isLane) {
    return byYear
        ? new Timeline(calendar, grain, weekStart, purpose, phrases.notation()).grid(isLane)
        : columnsInLine();
  }

  /** As on a profile. A print of the year so far leaves room for the rest, to match other years. */
  private Grid weeks() {
    Strip front = strips.get(strips.size() - 1);
    int year = front.days().last().getYear();
    DateRange wholeYear = DateRange.ofYears(year, year);
    boolean inProgress =
        calendar.today() != null
            && front.days().equals(new DateRange(wholeYear.first(), range.last()));
    boolean reserved = inProgress && purpose == Purpose.PRINT;
    int length = reserved ? front.week(wholeYear.last()) + 1 : 0;
    List<List<GridCell>> cells = new ArrayList<>();
    List<String> years = new ArrayList<>();
    for (Strip strip : strips) {
      cells.add(cells(strip.days(), strip::week, strip::row));
      years.add(phrases.notation().year(strip.days().first().getYear()));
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
      weekdays.add(
          new Span(
              phrases.onAxis(phrases.notation().weekday(weekStart.plus(x), TextStyle.SHORT)),
              x,
              x + 1));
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

  /** Up to a year of weeks or months, one deep. */
  private Grid columnsInLine() {
    List<GridCell> cells = new ArrayList<>();
    Map<LocalDate, Integer> places = new HashMap<>();
    for (DateRange days : grain.split(range, weekStart)) {
      days.days().forEach(day -> places.put(day, cells.size()));
      cells.add(new GridCell(days, cells.size(), 0));
    }
    List<Span> months = months(range, day -> places.getOrDefault(day, 0), cells.size());
    return Grid.ofOneStrip(
        cells, cells.size(), 1, YEAR_LENGTH_MM / Math.max(12, cells.size()), months);
  }

  private static List<GridCell> cells(
      DateRange days, ToIntFunction<LocalDate> x, ToIntFunction<LocalDate> row) {
    List<GridCell> cells = new ArrayList<>(days.length());
    for (LocalDate day : days.days()) {
      cells.add(new GridCell(DateRange.of(day), x.applyAsInt(day), row.applyAsInt(day)));
    }
    return cells;
  }

  private List<Span> months(DateRange days, ToIntFunction<LocalDate> x, int length) {
    List<Span> months = new ArrayList<>();
    for (DateRange month : Grain.MONTH.split(days, weekStart)) {
      LocalDate day = month.first();
      LocalDate next = month.last().plusDays(1);
      int to = days.contains(next) ? Math.min(x.applyAsInt(next), length) : length;
      if (x.applyAsInt(day) < to) {
        String name = phrases.onAxis(phrases.notation().month(day.getMonth(), TextStyle.SHORT));
        months.add(new Span(name, x.applyAsInt(day), to));
      }
    }
    return months;
  }

  /** As in "4-10". */
  private List<Span> weeksOfTheMonth(ToIntFunction<LocalDate> x) {
    List<Span> weeks = new ArrayList<>();
    for (DateRange week : Grain.WEEK.split(range, weekStart)) {
      LocalDate day = week.first();
      LocalDate last = week.last();
      String name =
          phrases.number(day.getDayOfMonth())
              + (last.equals(day) ? "" : "-" + phrases.number(last.getDayOfMonth()));
      weeks.add(new Span(name, x.applyAsInt(day), x.applyAsInt(last) + 1));
    }
    return weeks;
  }
}
