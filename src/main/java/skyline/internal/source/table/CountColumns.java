package skyline.internal.source.table;

import static skyline.internal.source.table.CellKind.CLOCK;
import static skyline.internal.source.table.CellKind.NO;
import static skyline.internal.source.table.CellKind.NUMBER;
import static skyline.internal.source.table.CellKind.OFFSET;
import static skyline.internal.source.table.CellKind.QUANTITY;
import static skyline.internal.source.table.CellKind.TEXT;
import static skyline.internal.source.table.CellKind.UNIX_TIME;
import static skyline.internal.source.table.CellKind.X;
import static skyline.internal.source.table.CellKind.YES;

import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import skyline.internal.source.text.Unreadable;

/** Finds what a table counts, by the rules in docs/files.md: a column, its rows, or either. */
final class CountColumns {
  /** A total that never falls in this many rows is likelier to be a running one. */
  private static final int ROWS_OF_A_TREND = 8;

  private static final int FEW_WORDS = 3;

  /** Null if each row counts as one. */
  final @Nullable TableColumn summed;

  /** The columns that could be summed, likeliest first. Counting rows is one more reading. */
  final List<TableColumn> rivals;

  final boolean isLog;
  private final DateColumns dates;
  private final boolean isChosen;

  /** The columns beside the date's, row numbers and padding aside. */
  private final List<TableColumn> others;

  /** Whether the columns alone leave two readings. */
  boolean isInDoubt;

  /** Those that the user splits or filters by hold no amounts. */
  CountColumns(
      Survey survey,
      DateColumns dates,
      @Nullable String chosen,
      List<TableColumn> keys,
      boolean expectsMeasure)
      throws Unreadable {
    this.dates = dates;
    others = beside(survey, dates);
    // A time in a column of its own leaves plain numbers their meaning, as in "date,time,km".
    boolean hasTimes =
        others.stream().anyMatch(c -> c.holdsOnly(CLOCK) && isTimeOfDay(c))
            && others.stream().noneMatch(this::holdsNumbers);
    isLog = (dates.hasTimesOfDay() || hasTimes) && others.size() > 1;
    isChosen = chosen != null;
    rivals =
        others.stream()
            .filter(
                c ->
                    !keys.contains(c)
                        && (holdsAmounts(c)
                            || isDoubtful(c)
                            || (expectsMeasure && c.holdsMostly(CLOCK) && others.size() == 1)))
            .sorted(Comparator.comparing(c -> !holdsAmounts(c)))
            .toList();
    if (chosen == null) {
      summed = onlyReading();
      isInDoubt |= summed == null && expectsMeasure && !rivals.isEmpty();
    } else {
      summed = chosen.equalsIgnoreCase("rows") ? null : survey.require(chosen, "countColumn");
    }
    if (dates.first.equals(summed)) {
      throw new Unreadable(
          dates.first.name + " holds its dates; set `countColumn` to another column");
    }
  }

  private static List<TableColumn> beside(Survey survey, DateColumns dates) {
    // R and pandas number their rows in a first column that has no name.
    boolean isNumbered = survey.header.size() > 0 && survey.header.cell(0).isEmpty();
    return survey.columns.stream()
        .skip(isNumbered ? 1 : 0)
        .filter(c -> c.index < dates.first.index || c.index > dates.end)
        .filter(c -> !c.heading.isEmpty() || c.filled() > 0)
        .toList();
  }

  private @Nullable TableColumn onlyReading() {
    List<TableColumn> named =
        others.stream()
            .filter(c -> Vocabulary.COUNT.has(c.heading) && !c.holdsOnly(OFFSET))
            .toList();
    if (named.size() == 1) {
      return named.get(0);
    }
    if (isLog && rivals.stream().noneMatch(CountColumns::isNamedForAmounts)) {
      return null;
    }
    List<TableColumn> amounts = rivals.stream().filter(this::holdsAmounts).toList();
    if (amounts.size() == 1 && rivals.stream().noneMatch(c -> !amounts.contains(c) && isLevel(c))) {
      return amounts.get(0);
    }
    if (others.size() == 1 && rivals.size() == 1 && speaksForItself(rivals.get(0))) {
      return rivals.get(0);
    }
    // Beside a title, a rating or a tick says something of the row, and is not what it is for.
    isInDoubt =
        !amounts.isEmpty()
            || rivals.stream().anyMatch(c -> leads(c) || Vocabulary.DONE.has(c.heading));
    return null;
  }

  /** A stray word is refused, and does not turn amounts into events. Nor do a few, as "rest". */
  private boolean holdsNumbers(TableColumn column) {
    long words = column.cells(TEXT).count();
    boolean hasFewWords =
        others.size() == 1 && words <= FEW_WORDS && (words == 1 || words < column.count(TEXT));
    return column.count(NUMBER, UNIX_TIME) > 0
        && (column.holdsMostly(NUMBER, UNIX_TIME, QUANTITY, OFFSET, X)
            || hasFewWords
            || namesAnAmount(column))
        && !dates.all.contains(column)
        && !column.isId();
  }

  /** As in "45min" or "$5". They cannot be summed, but nor may another column pass for them. */
  boolean holdsQuantities(TableColumn column) {
    return column.holdsOnly(NUMBER, QUANTITY)
        && column.cells(QUANTITY).anyMatch(cell -> !cell.endsWith("%") || others.size() == 1)
        && !column.isId();
  }

  private static boolean holdsTicks(TableColumn column) {
    return column.holdsOnly(YES, NO, X)
        || (column.count(YES, X) > 0 && column.holdsMostly(YES, NO, X));
  }

  private static boolean namesAnAmount(TableColumn column) {
    return Vocabulary.WHOLE.hasWordOf(column.heading) || HeadingUnit.of(column.heading).isMeasure();
  }

  private boolean holdsAmounts(TableColumn column) {
    // A template that nobody has filled in is no list of events.
    boolean isBlank =
        column.filled() == 0
            && others.size() == 1
            && (isNamedForAmounts(column) || namesAnAmount(column));
    return isBlank
        || (holdsQuantities(column) && !dates.hasTimesOfDay())
        || isDuration(column)
        || (isNamedForAmounts(column) && column.holdsMostly(YES, NO, X, CLOCK))
        || (holdsNumbers(column) && !isLevel(column) && !mayName(column));
  }

  private boolean isDoubtful(TableColumn column) {
    return holdsNumbers(column)
        || holdsTicks(column)
        || (column.holdsMostly(CLOCK) && !isTimeOfDay(column));
  }

  private static boolean isTimeOfDay(TableColumn column) {
    // Under "Time", a run's 0:25:00 is hardly the middle of the night.
    return !isDuration(column)
        && !column.cells(CLOCK).allMatch(cell -> cell.matches("0?[0-2]:..:.*"))
        && Vocabulary.words(column.heading).stream().allMatch(Vocabulary.TIME_OF_DAY::has);
  }

  /** As the second of two columns. */
  private boolean speaksForItself(TableColumn column) {
    return !dates.hasTimesOfDay()
        && leads(column)
        && (holdsTicks(column) || Vocabulary.ID_OR_COUNT.has(column.heading));
  }

  /** Whether it follows the date, with no column of text before it. */
  private boolean leads(TableColumn column) {
    return (column.index > dates.end || holdsTicks(column))
        && others.stream()
            .noneMatch(c -> c.index < column.index && c.holdsMostly(TEXT) && !c.isId());
  }

  static boolean isDuration(TableColumn column) {
    return column.holdsMostly(CLOCK, NUMBER)
        && column.count(CLOCK) > 0
        && (column.isElapsed
            || Vocabulary.DURATION.hasWordOf(column.heading)
            || HeadingUnit.of(column.heading).milliseconds() > 0
            || column.cells(CLOCK).anyMatch(cell -> cell.matches("(2[5-9]|[3-9]\\d|\\d{3,}):.*")));
  }

  private static boolean isNamedForAmounts(TableColumn column) {
    return Vocabulary.COUNT.has(column.heading) || Vocabulary.VALUE.has(column.heading);
  }

  private static boolean isLevel(TableColumn column) {
    return Vocabulary.LEVEL.hasWordOf(column.heading);
  }

  private static boolean mayName(TableColumn column) {
    return Vocabulary.ID_OR_COUNT.has(column.heading) || column.heading.equalsIgnoreCase("hour");
  }

  /** Whether the rows, now that they are summed, show that the only column may not be amounts. */
  boolean isInDoubtAfter(Sums sums) {
    if (isChosen || summed == null || Vocabulary.COUNT.has(summed.heading)) {
      return false;
    }
    boolean mayBeRunning =
        Vocabulary.TOTAL.hasWordOf(summed.heading)
            && sums.isOneWay()
            && sums.rows >= ROWS_OF_A_TREND;
    // A log's events may all have one time. Midnight and noon stand for none.
    boolean hasOneTime = !isLog && !dates.first.time.matches("|0|43200|.*(\\b0|00|12):00");
    boolean mayBeLog =
        others.size() > 1
            && ((sums.rows > 0 && sums.sum.isZero()) || (hasOneTime && sums.datesRepeat()));
    return mayBeIds(summed, sums) || mayBeRunning || mayBeLog;
  }

  private static boolean mayBeIds(TableColumn column, Sums sums) {
    return column.heading.isEmpty()
        ? column.mayBeYears() || (sums.datesRepeat() && sums.alwaysRises)
        : mayName(column) && (sums.datesRepeat() || sums.alwaysRises);
  }
}
