package skyline.internal.source.table;

import static skyline.internal.source.table.Kind.AMOUNT;
import static skyline.internal.source.table.Kind.CLOCK;
import static skyline.internal.source.table.Kind.DATE;
import static skyline.internal.source.table.Kind.MISSING;
import static skyline.internal.source.table.Kind.NO;
import static skyline.internal.source.table.Kind.NUMBER;
import static skyline.internal.source.table.Kind.NUMERIC_DATE;
import static skyline.internal.source.table.Kind.OFFSET;
import static skyline.internal.source.table.Kind.YES;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import skyline.internal.source.contract.TableColumns;
import skyline.internal.source.format.Unreadable;

/** Chooses the columns of dates and of counts, by the rules in docs/files.md. */
final class ColumnChoice {
  private static final int MOST_RIVALS_NAMED = 3;

  final Column date;

  /** The date, and the time and offset that follow it in cells of their own. */
  final List<Column> moment;

  /** Null if each row counts as one. */
  final @Nullable Column count;

  /** Whether the dates were a choice, so that a row may lack one. */
  final boolean skipsUndated;

  private final Survey survey;
  private final List<Column> dateColumns;

  /** The columns that could hold the counts, for all that is known yet. */
  private final List<Column> others;

  private final TableColumns chosen;

  ColumnChoice(Survey survey, TableColumns chosen) throws Unreadable {
    this.survey = survey;
    this.chosen = chosen;
    dateColumns = dateColumns(survey.columns);
    date = chosen.date() == null ? likeliestDate() : survey.require(chosen.date(), "dateColumn");
    moment = moment();
    skipsUndated = dateColumns.size() > 1 || chosen.date() != null || chosen.count() != null;
    others =
        where(
            survey.columns,
            column -> !moment.contains(column) && !(column.heading.isEmpty() && isBlank(column)));
    if (chosen.count() == null) {
      count = likeliestCount();
    } else {
      boolean countsRows = chosen.count().equalsIgnoreCase("rows");
      count = countsRows ? null : survey.require(chosen.count(), "countColumn");
    }
    if (date.equals(count)) {
      throw new Unreadable(date.name + " holds its dates; set `countColumn` to another column");
    }
  }

  /** Unix times pass for dates only under a date's name, or where no date is spelled out. */
  private static List<Column> dateColumns(List<Column> all) {
    List<Column> dated = where(all, column -> column.holdsMostly(DATE, NUMERIC_DATE));
    int mostDates = dated.stream().mapToInt(ColumnChoice::dates).max().orElse(0);
    boolean areSpelled = dated.stream().anyMatch(column -> 2 * column.count(DATE) >= mostDates);
    return where(
        dated,
        column ->
            column.count(DATE) > 0
                || Names.isDate(column.heading)
                || !((areSpelled && !isYearMonthDay(column))
                    || Names.isId(column.heading)
                    || column.isLabel()));
  }

  private static boolean isYearMonthDay(Column column) {
    return column.holdsOnly(NUMERIC_DATE) && !column.hasTime();
  }

  private static int dates(Column column) {
    return column.count(DATE, NUMERIC_DATE);
  }

  private Column likeliestDate() throws Unreadable {
    int most = dateColumns.stream().mapToInt(ColumnChoice::dates).max().orElse(0);
    List<Column> fullest = where(dateColumns, column -> 2 * dates(column) > most);
    List<Column> spelled = where(fullest, column -> column.count(DATE) > 0);
    List<Column> best = spelled.isEmpty() ? fullest : spelled;
    // With no dates at all, reading the column that is named for them names the first bad one.
    Column named = firstNamed(Names.DATES, best.isEmpty() ? survey.columns : best);
    if (named != null) {
      return named;
    }
    if (!best.isEmpty()) {
      return best.get(0);
    }
    boolean isGarbled = String.join("", survey.undated().cells()).contains("\ufffd");
    throw new Unreadable(
        isGarbled
            ? "it " + Unreadable.NOT_UTF_8
            : "it is in no calendar format that Skyline knows;"
                + " a table needs a column of dates, as in 2024-03-12");
  }

  private List<Column> moment() {
    int next = date.index + 1;
    boolean hasClock =
        !date.hasTime() && holdsOnly(next, CLOCK) && !Names.isDuration(survey.header.cell(next));
    int offset = hasClock ? next + 1 : next;
    if (holdsOnly(offset, OFFSET) && (hasClock || date.hasTime())) {
      return survey.columns.subList(date.index, offset + 1);
    }
    return survey.columns.subList(
        date.index, hasClock && survey.separator == ' ' ? next + 1 : next);
  }

  private boolean holdsOnly(int column, Kind kind) {
    return column < survey.columns.size() && survey.columns.get(column).holdsOnly(kind);
  }

  private @Nullable Column likeliestCount() throws Unreadable {
    Column named = firstNamed(Names.COUNTS, where(others, column -> !column.holdsOnly(OFFSET)));
    if (named != null || (hasTimesOfDay() && others.size() > 1)) {
      return named;
    }
    List<Column> numeric = where(others, this::holdsNumbers);
    List<Column> rivals =
        where(
            others,
            column -> isNumeric(column) && !isId(column) && !Names.isIdOrCount(column.heading));
    if (!numeric.isEmpty() && rivals.size() > 1) {
      throw new Unreadable(
          "both "
              + rivals.get(0).name
              + " and "
              + rivals.get(1).name
              + " hold numbers; set `countColumn` to the one to sum, or to \"rows\" to count rows");
    }
    if (!numeric.isEmpty()) {
      return numeric.get(0);
    }
    return hasTimesOfDay() ? null : otherValues();
  }

  /** Where no column holds plain numbers: yes and no, durations, or amounts to be refused. */
  private @Nullable Column otherValues() {
    List<Column> rest = where(others, column -> !isRowNumbers(column));
    if (rest.size() == 1 && countsBesideDates(rest.get(0))) {
      return rest.get(0);
    }
    boolean isLog =
        rest.stream().anyMatch(column -> column.holdsOnly(CLOCK) && !isDuration(column));
    List<Column> amounts = where(rest, column -> isDuration(column) || holdsAmounts(column));
    return isLog || amounts.isEmpty() ? null : amounts.get(0);
  }

  private boolean hasTimesOfDay() {
    return moment.stream().anyMatch(Column::hasTimesOfDay);
  }

  /** The rule for a table of two columns. */
  private boolean countsBesideDates(Column column) {
    return (column.holdsOnly(NUMBER, AMOUNT, YES, NO) || (column.filled() == 0 && !isBlank(column)))
        && (isSummable(column) || (Names.isIdOrCount(column.heading) && column.index > date.index));
  }

  /** Mostly is enough, so that a stray word is refused and does not turn counts into events. */
  private static boolean isNumeric(Column column) {
    return column.count(NUMBER, NUMERIC_DATE) > 0
        && column.holdsMostly(NUMBER, NUMERIC_DATE, AMOUNT, OFFSET);
  }

  private boolean holdsNumbers(Column column) {
    return isNumeric(column) && isSummable(column);
  }

  private boolean holdsAmounts(Column column) {
    return column.holdsOnly(AMOUNT, NUMBER) && isSummable(column);
  }

  private static boolean isDuration(Column column) {
    return column.holdsMostly(CLOCK) && Names.isDuration(column.heading);
  }

  private boolean isSummable(Column column) {
    return !isId(column) && !Names.isIdOrCount(column.heading) && !column.isLabel();
  }

  private boolean isId(Column column) {
    return dateColumns.contains(column) || Names.isId(column.heading) || isRowNumbers(column);
  }

  /** R and pandas number their rows in a first column that has no name. */
  private boolean isRowNumbers(Column column) {
    return column.index == 0 && column.heading.isEmpty() && survey.header.line() > 0;
  }

  private static boolean isBlank(Column column) {
    return column.filled() + column.count(MISSING) == 0;
  }

  /** Names each other reading that was possible, and the option that takes it. */
  List<String> doubts(boolean datesRepeat) {
    List<String> doubts = new ArrayList<>();
    List<Column> otherDates = where(dateColumns, column -> !column.equals(date));
    if (chosen.date() == null && !otherDates.isEmpty()) {
      doubts.add(
          "the dates are taken from "
              + date.name
              + "; to use "
              + anyOf(otherDates)
              + ", set `dateColumn`");
    }
    String aboutCounts =
        count == null ? doubtOfRows(datesRepeat) : doubtOfCounts(count, datesRepeat);
    if (chosen.count() == null && aboutCounts != null) {
      doubts.add(aboutCounts);
    }
    return doubts;
  }

  private @Nullable String doubtOfRows(boolean datesRepeat) {
    List<Column> numeric = where(others, this::holdsNumbers);
    List<Column> rivals =
        numeric.isEmpty() ? where(others, column -> couldBeCounts(column, datesRepeat)) : numeric;
    return rivals.isEmpty()
        ? null
        : "each row counts as one; to sum " + anyOf(rivals) + ", set `countColumn`";
  }

  private @Nullable String doubtOfCounts(Column used, boolean datesRepeat) {
    String key = Names.key(used.heading);
    String taken = "the counts are taken from " + used.name;
    List<Column> rivals = where(others, column -> !column.equals(used) && holdsNumbers(column));
    if (!rivals.isEmpty()) {
      boolean isSure =
          Names.COUNTS.contains(key) && (key.startsWith("count") || key.startsWith("contribution"));
      return isSure ? null : taken + "; to sum " + anyOf(rivals) + ", set `countColumn`";
    }
    boolean isDaily =
        others.size() == 1
            && !hasTimesOfDay()
            && !used.mayBeYears()
            && (holdsNumbers(used) || !datesRepeat);
    return isDaily || Names.COUNTS.contains(key)
        ? null
        : taken + "; to count rows, set `countColumn` to \"rows\"";
  }

  /** A table with a row for each day is likelier to hold counts, so less is needed to say so. */
  private boolean couldBeCounts(Column column, boolean datesRepeat) {
    if (isId(column)) {
      return false;
    }
    return holdsAmounts(column)
        || isDuration(column)
        || column.holdsMostly(YES, NO)
        || (others.size() == 1
            && !hasTimesOfDay()
            && column.holdsOnly(NUMBER)
            && Names.isLabel(column.heading))
        || (!datesRepeat
            && (column.holdsMostly(NUMBER, AMOUNT, CLOCK)
                || (others.size() == 1
                    && (isBlank(column) || column.count(NUMBER, AMOUNT, YES, NO) > 0))));
  }

  private static String anyOf(List<Column> columns) {
    return String.join(
        " or ", columns.stream().limit(MOST_RIVALS_NAMED).map(column -> column.name).toList());
  }

  private static @Nullable Column firstNamed(List<String> names, List<Column> columns) {
    for (String name : names) {
      for (Column column : columns) {
        if (Names.key(column.heading).equals(name)) {
          return column;
        }
      }
    }
    return null;
  }

  private static List<Column> where(List<Column> columns, Predicate<Column> test) {
    return columns.stream().filter(test).toList();
  }
}
