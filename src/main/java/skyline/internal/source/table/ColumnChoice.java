package skyline.internal.source.table;

import static java.util.stream.Collectors.joining;
import static skyline.internal.source.table.Kind.AMOUNT;
import static skyline.internal.source.table.Kind.CLOCK;
import static skyline.internal.source.table.Kind.DATE;
import static skyline.internal.source.table.Kind.NO;
import static skyline.internal.source.table.Kind.NUMBER;
import static skyline.internal.source.table.Kind.OFFSET;
import static skyline.internal.source.table.Kind.UNIX_TIME;
import static skyline.internal.source.table.Kind.YES;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import skyline.internal.calendar.Wording;
import skyline.internal.source.contract.TableColumns;
import skyline.internal.source.format.Unreadable;

/** Chooses the columns of dates and of counts, by the rules in docs/files.md. */
final class ColumnChoice {
  private static final int MOST_RIVALS_NAMED = 3;

  final Column date;

  /** The last of the date's columns, as its time and offset may follow in cells of their own. */
  final int endOfDate;

  /** Null if each row counts as one. */
  final @Nullable Column count;

  private final List<Column> columns;
  private final TableColumns chosen;
  private final List<Column> dated;
  private final boolean hasTimesOfDay;

  /** The columns beside the date's, row numbers and padding aside. */
  private final List<Column> others;

  ColumnChoice(Layout layout, List<Column> columns, TableColumns chosen) throws Unreadable {
    this.columns = columns;
    this.chosen = chosen;
    boolean spellsDates = columns.stream().anyMatch(column -> column.holdsMostly(DATE));
    dated = where(columns, column -> holdsDates(column, spellsDates));
    String wanted = columns.isEmpty() ? null : chosen.date();
    date = wanted == null ? likeliestDate(layout) : require(wanted, "dateColumn");
    endOfDate = endOfDate(layout.separator);
    List<Column> moment = columns.subList(date.index, endOfDate + 1);
    hasTimesOfDay = moment.stream().anyMatch(column -> column.hasTimesOfDay);
    // R and pandas number their rows in a first column that has no name.
    int first = layout.header.line() > 0 && layout.header.cell(0).isEmpty() ? 1 : 0;
    others = where(columns, c -> c.index >= first && !moment.contains(c) && !c.isPadding());
    String typed = chosen.count();
    if (typed == null) {
      count = likeliestCount();
    } else {
      count = typed.equalsIgnoreCase("rows") ? null : require(typed, "countColumn");
    }
    if (date.equals(count)) {
      throw new Unreadable(date.name + " holds its dates; set `countColumn` to another column");
    }
  }

  /** Long numbers pass for Unix times only under a date's name, or where no date is spelled out. */
  private static boolean holdsDates(Column column, boolean spellsDates) {
    boolean mayBeDates = column.count(DATE) > 0 || !spellsDates;
    return column.holdsMostly(DATE, UNIX_TIME)
        && (Names.DATE.has(column.heading) || (mayBeDates && !isId(column) && !isLabel(column)));
  }

  private Column likeliestDate(Layout layout) throws Unreadable {
    int most = dated.stream().mapToInt(c -> c.count(DATE, UNIX_TIME)).max().orElse(0);
    List<Column> fullest = where(dated, c -> 2 * c.count(DATE, UNIX_TIME) > most);
    List<Column> spelled = where(fullest, c -> c.count(DATE) > 0);
    List<Column> best = spelled.isEmpty() ? fullest : spelled;
    // With no dates at all, reading the column that is named for them names the first bad one.
    Column named = firstNamed(Names.DATE, best.isEmpty() ? columns : best);
    if (named == null && best.isEmpty()) {
      throw layout.noDates();
    }
    return named == null ? best.get(0) : named;
  }

  private int endOfDate(char separator) {
    int next = date.index + 1;
    boolean hasClock = !date.hasTime() && holdsOnly(next, CLOCK) && !isDuration(columns.get(next));
    int offset = hasClock ? next + 1 : next;
    if ((hasClock || date.hasTime()) && holdsOnly(offset, OFFSET)) {
      return offset;
    }
    return hasClock && separator == ' ' ? next : date.index;
  }

  private boolean holdsOnly(int column, Kind kind) {
    return column < columns.size() && columns.get(column).holdsOnly(kind);
  }

  private @Nullable Column likeliestCount() throws Unreadable {
    Column named = firstNamed(Names.COUNT, where(others, c -> !c.holdsOnly(OFFSET)));
    if (named != null || (hasTimesOfDay && others.size() > 1)) {
      return named;
    }
    List<Column> numeric = where(others, this::holdsNumbers);
    if (numeric.stream().anyMatch(c -> !isLabel(c))) {
      if (numeric.size() > 1) {
        throw new Unreadable(
            ("both " + numeric.get(0).name + " and " + numeric.get(1).name + " hold numbers;")
                + " set `countColumn` to the one to sum, or to \"rows\" to count rows");
      }
      return numeric.get(0);
    }
    boolean isLog =
        hasTimesOfDay || others.stream().anyMatch(c -> c.holdsOnly(CLOCK) && !isDuration(c));
    return isLog ? null : others.stream().filter(this::holdsOtherCounts).findFirst().orElse(null);
  }

  /** Mostly is enough, so that a stray word is refused and does not turn counts into events. */
  private boolean holdsNumbers(Column column) {
    return column.count(NUMBER, UNIX_TIME) > 0
        && column.holdsMostly(NUMBER, UNIX_TIME, AMOUNT, OFFSET)
        && !(dated.contains(column) || isId(column) || Names.ID_OR_COUNT.has(column.heading));
  }

  /** Durations, amounts to be refused, or the values of a table of two columns. */
  private boolean holdsOtherCounts(Column column) {
    boolean isAlone = others.size() == 1;
    if (Names.ID_OR_COUNT.has(column.heading)) {
      return isAlone && column.index > date.index && column.holdsOnly(NUMBER, AMOUNT, YES, NO);
    }
    return !isId(column)
        && !isLabel(column)
        && (isDuration(column)
            || column.holdsOnly(NUMBER, AMOUNT)
            || (isAlone && column.holdsOnly(NUMBER, AMOUNT, YES, NO)));
  }

  private static boolean isDuration(Column column) {
    return column.holdsMostly(CLOCK) && Names.DURATION.hasWordOf(column.heading);
  }

  private static boolean isId(Column column) {
    return Names.ID.has(column.heading) || Names.words(column.heading).contains("id");
  }

  /** "Sales this year" holds no years. */
  private static boolean isLabel(Column column) {
    return Names.isLabel(column.heading)
        || (Names.words(column.heading).contains("year") && column.mayBeYears());
  }

  /** Whether the dates were a choice, so that a row may lack one. */
  boolean skipsUndated() {
    return dated.size() > 1 || !chosen.equals(TableColumns.UNCHOSEN);
  }

  /** Names each other reading that was possible, and the option that takes it. */
  List<String> doubts(boolean datesRepeat) {
    List<String> doubts = new ArrayList<>();
    if (chosen.date() == null) {
      String taken = "the dates are taken from " + date.name + "; to use ";
      offer(doubts, taken, where(dated, c -> !c.equals(date)), "dateColumn");
    }
    if (chosen.count() == null && count == null) {
      List<Column> rivals = where(others, c -> couldBeCounts(c, datesRepeat));
      rivals = rivals.stream().sorted(Comparator.comparing(c -> c.count(NUMBER) == 0)).toList();
      offer(doubts, "each row counts as one; to sum ", rivals, "countColumn");
    } else if (chosen.count() == null && count != null) {
      doubtCounts(doubts, count, datesRepeat);
    }
    return doubts;
  }

  /** A table with a row for each day is likelier to hold counts, so less is needed to say so. */
  private boolean couldBeCounts(Column column, boolean datesRepeat) {
    boolean isAlone = others.size() == 1;
    boolean hasValues = column.holdsMostly(NUMBER, AMOUNT, YES, NO) || isDuration(column);
    boolean mayName = isLabel(column) ? !isAlone : Names.ID_OR_COUNT.has(column.heading);
    if (isId(column) || dated.contains(column) || datesRepeat) {
      return !isId(column) && hasValues && !mayName;
    }
    return hasValues
        || column.holdsMostly(CLOCK)
        || (isAlone && (column.filled() == 0 || column.count(NUMBER, AMOUNT, YES, NO) > 0));
  }

  private void doubtCounts(List<String> doubts, Column used, boolean datesRepeat) {
    String taken = "the counts are taken from " + used.name;
    List<Column> rivals = where(others, c -> !c.equals(used) && holdsNumbers(c) && !isLabel(c));
    // Numbers with no heading may be years or ids, and those under "commit" may be ids.
    boolean mayBeEvents =
        (used.heading.isEmpty() && used.mayBeYears() && used.holdsOnly(NUMBER))
            || (datesRepeat && (used.heading.isEmpty() || !holdsNumbers(used)));
    if (!Names.COUNT.has(used.heading)) {
      if (others.size() > 1 || hasTimesOfDay || mayBeEvents) {
        doubts.add(taken + "; to count rows, set `countColumn` to \"rows\"");
      }
    } else if (!Names.key(used.heading).matches("(count|contribution).*")) {
      offer(doubts, taken + "; to sum ", rivals, "countColumn");
    }
  }

  private static void offer(List<String> doubts, String lead, List<Column> rivals, String option) {
    if (!rivals.isEmpty()) {
      Stream<String> names = rivals.stream().limit(MOST_RIVALS_NAMED).map(c -> c.name);
      doubts.add(names.collect(joining(" or ", lead, ", set `" + option + "`")));
    }
  }

  private Column require(String typed, String option) throws Unreadable {
    Column column = Column.find(typed, columns);
    if (column == null) {
      String all =
          columns.stream().map(c -> Wording.quoted(c.option())).distinct().collect(joining(", "));
      throw new Unreadable(
          ("it has no column " + Wording.quoted(typed) + "; set `" + option + "` to one of " + all)
              + (all.contains("\ufffd") ? "; it " + Unreadable.NOT_UTF_8 : ""));
    }
    return column;
  }

  private static @Nullable Column firstNamed(Names names, List<Column> among) {
    return among.stream()
        .filter(c -> names.has(c.heading))
        .min(Comparator.comparing(c -> names.keys.indexOf(Names.key(c.heading))))
        .orElse(null);
  }

  private static List<Column> where(List<Column> columns, Predicate<Column> test) {
    return columns.stream().filter(test).toList();
  }
}
