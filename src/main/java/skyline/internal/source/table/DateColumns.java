package skyline.internal.source.table;

import static skyline.internal.source.table.CellKind.CLOCK;
import static skyline.internal.source.table.CellKind.DATE;
import static skyline.internal.source.table.CellKind.OFFSET;
import static skyline.internal.source.table.CellKind.TEXT;
import static skyline.internal.source.table.CellKind.UNIX_TIME;

import java.io.IOException;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import skyline.internal.source.date.DateReader;
import skyline.internal.source.sheet.SheetRow;
import skyline.internal.source.text.Unreadable;

/** Finds the column that dates a table's rows, and any others that could. */
final class DateColumns {
  final TableColumn first;

  /** The last of the date's columns, as its time and offset may follow in cells of their own. */
  final int end;

  /** Every column of dates. */
  final List<TableColumn> all;

  /** The readings to choose from, if the user has not and there is more than one. */
  final List<TableColumn> rivals = new ArrayList<>();

  private final Survey survey;

  DateColumns(Survey survey, @Nullable String chosen) throws IOException {
    this.survey = survey;
    List<TableColumn> columns = survey.columns;
    boolean spellsDates = columns.stream().anyMatch(column -> column.holdsMostly(DATE));
    List<TableColumn> dated = columns.stream().filter(c -> holdsDates(c, spellsDates)).toList();
    // Under "week", dates are the table's own only if it has no others.
    all = dated.isEmpty() ? columns.stream().filter(c -> c.holdsMostly(DATE)).toList() : dated;
    first =
        chosen == null || columns.isEmpty() ? likeliest() : survey.require(chosen, "dateColumn");
    end = endOfDate();
    if (chosen == null && all.size() > 1) {
      findRivals();
    }
  }

  /** Long numbers pass for Unix times only under a date's name, or where no date is spelled out. */
  private static boolean holdsDates(TableColumn column, boolean spellsDates) {
    return column.holdsMostly(DATE, UNIX_TIME)
        && (Vocabulary.DATE.has(column.heading)
            || ((column.count(DATE) > 0 || !spellsDates) && !column.isId()));
  }

  /** Of one event's several dates, its local one, its plain one, or its start. */
  private TableColumn likeliest() throws Unreadable {
    Comparator<TableColumn> bestFirst =
        Comparator.<TableColumn, Boolean>comparing(c -> Vocabulary.END.hasWordOf(c.heading))
            .thenComparing(c -> !Vocabulary.words(c.heading).contains("local"))
            .thenComparing(c -> !c.time.isEmpty());
    // With no dates at all, reading the column that is named for them names the first bad one.
    return all.stream()
        .min(bestFirst)
        .or(() -> survey.columns.stream().filter(c -> Vocabulary.DATE.has(c.heading)).findFirst())
        .orElseThrow(survey.head::noDates);
  }

  private int endOfDate() {
    int next = first.index + 1;
    boolean hasTime = !first.time.isEmpty();
    boolean hasClock =
        !hasTime && holdsOnly(next, CLOCK) && !CountColumns.isDuration(survey.columns.get(next));
    int offset = hasClock ? next + 1 : next;
    if ((hasClock || hasTime) && holdsOnly(offset, OFFSET)) {
      return offset;
    }
    return hasClock && survey.head.sheet.separator() == ' ' ? next : first.index;
  }

  private boolean holdsOnly(int column, CellKind kind) {
    return column < survey.columns.size() && survey.columns.get(column).holdsOnly(kind);
  }

  /** Another column is a rival unless, in one order of day and month, it tells the same. */
  private void findRivals() throws IOException {
    List<TableColumn> others = all.stream().filter(c -> !c.equals(first)).toList();
    List<DateReader> orders = List.of(DateReader.inAnyOrder(), DateReader.monthFirstIfItFits());
    List<Set<TableColumn>> agreeing = List.of(new HashSet<>(others), new HashSet<>(others));
    Set<TableColumn> ends = new HashSet<>(others);
    ends.removeIf(c -> !Vocabulary.END.hasWordOf(c.heading));
    survey.forEachRow(
        row -> {
          for (int i = 0; i < orders.size(); i++) {
            DateReader dates = orders.get(i);
            Set<TableColumn> same = agreeing.get(i);
            LocalDate day = same.isEmpty() ? null : dates.read(row.cell(first.index));
            same.removeIf(c -> !agree(day, dates.read(row.cell(c.index)), c, ends.contains(c)));
          }
        });
    if (others.stream()
        .anyMatch(c -> !isNote(c) && agreeing.stream().noneMatch(same -> same.contains(c)))) {
      rivals.addAll(all);
    }
  }

  /** A date beside the table, as in a note, has no heading. */
  private boolean isNote(TableColumn column) {
    return column.heading.isEmpty() && 2 * column.filled() < first.filled();
  }

  /** An event may end on the next day, or be dated in UTC as well. */
  private static boolean agree(
      @Nullable LocalDate day, @Nullable LocalDate other, TableColumn column, boolean isEnd) {
    if (day == null || other == null) {
      return other == null && (day == null || isEnd);
    }
    return Math.abs(day.toEpochDay() - other.toEpochDay())
        <= (isEnd || !column.time.isEmpty() ? 1 : 0);
  }

  /** A word in place of a date is a row with none, but a bad date would be refused. */
  static boolean wouldWork(TableColumn column) {
    return column.holdsOnly(DATE, UNIX_TIME, TEXT, CellKind.NO)
        && column.cells(TEXT).noneMatch(cell -> cell.chars().anyMatch(Character::isDigit));
  }

  boolean hasTimesOfDay() {
    return survey.columns.subList(first.index, end + 1).stream().anyMatch(c -> c.hasTimesOfDay);
  }

  /** The text of the row's date, with its time. */
  String of(SheetRow row) {
    return row.cells(first.index, end);
  }
}
