package skyline.internal.source.table;

import java.io.IOException;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import skyline.internal.calendar.Tally;
import skyline.internal.calendar.Wording;
import skyline.internal.source.contract.SourceRequest;
import skyline.internal.source.format.Content;
import skyline.internal.source.format.DateOrders;
import skyline.internal.source.format.DateReader;
import skyline.internal.source.format.Parsed;
import skyline.internal.source.format.Unreadable;

/** Reads a table with a row per day or a row per event: surveys it, chooses columns, and sums. */
public final class Table {
  private final Layout layout;
  private final Survey survey;
  private final ColumnChoice choice;
  private final @Nullable Column part;
  private final List<Column> withTotals;
  private final Values values;
  private int undated;

  private Table(Content content, SourceRequest request) throws IOException {
    layout = Layout.of(content, request.columns().date());
    survey = Survey.of(layout, request.columns().count());
    choice = new ColumnChoice(layout, survey.columns, request.columns());
    // Our own CSV has two columns of one name if it was split by "date" or "count".
    List<Column> candidates = new ArrayList<>(survey.columns);
    candidates.sort(Comparator.comparing(c -> c.equals(choice.date) || c.equals(choice.count)));
    part = request.by() == null ? null : Column.find(request.by(), candidates);
    values = new Values(choice.count == null ? choice.date : choice.count);
    withTotals = survey.columns.stream().filter(Column::mayHoldTotals).toList();
  }

  public static Parsed parse(Content content, SourceRequest request) throws IOException {
    return DateOrders.settle(request.boundary(), new Table(content, request)::read);
  }

  private Parsed read(DateReader dates) throws IOException {
    DaySums sums = new DaySums();
    undated = 0;
    layout.forEachRow(row -> add(row, dates, sums));
    List<String> doubts = choice.doubts(sums.datesRepeat);
    Tally counts = sums.tally(doubts);
    String date = choice.date.name;
    Column count = choice.count;
    if (counts.days().isEmpty()) {
      throw new Unreadable(
          undated == 0
              ? "it has a header but no rows"
              : date + " holds no dates; set `dateColumn` to another column");
    }
    if (count != null && count.filled() == 0) {
      throw new Unreadable("its column of counts is empty; fill " + count.name + Values.OR_CHOOSE);
    }
    if (count != null && count.count(Kind.CLOCK) > 0) {
      doubts.add("the durations in " + count.name + " are counted in minutes: 7:30 is 450");
    }
    if (layout.lastLine < Long.MAX_VALUE) {
      String lines = layout.header.line() + " to " + layout.lastLine;
      doubts.add("of its several tables, only the one on lines " + lines + " is read");
    }
    if (undated > 0) {
      doubts.add("skipped " + Wording.counted(undated, "row") + " with no date in " + date);
    }
    String counted = count == null ? "rows counted" : "counts from " + count.name;
    String via = "a table (dates from " + date + ", " + counted + ")";
    String by = part == null ? null : unescaped(part.option());
    List<String> headings = survey.columns.stream().map(Column::option).distinct().toList();
    return new Parsed(via, null, counts, doubts, by, headings, null);
  }

  private void add(Row row, DateReader dates, DaySums sums) throws Unreadable {
    String moment = row.cells(choice.date.index, choice.endOfDate).strip();
    LocalDate day = dates.read(moment);
    if (day == null) {
      skipOrRefuse(row, moment);
      return;
    }
    String name = part == null ? "" : unescaped(row.cell(part.index));
    if (name.indexOf('\ufffd') >= 0) {
      throw Unreadable.ofText(row.line(), name, "is not a name");
    }
    Column count = choice.count;
    if (count == null) {
      sums.add(day, name, 1);
      return;
    }
    survey.requireAligned(row, count.index);
    double value = values.of(row.cell(count.index), row.line(), layout.separator);
    for (Column column : withTotals) {
      if (Names.TOTAL.has(row.cell(column.index))) {
        sums.addTotal(row.line(), day, name, value);
        return;
      }
    }
    sums.add(day, name, value);
  }

  private void skipOrRefuse(Row row, String moment) throws Unreadable {
    String cell = row.cell(choice.date.index);
    if (row.isAside() || Names.TOTAL.has(cell) || survey.isHeader(row)) {
      return;
    }
    if (choice.skipsUndated() && cell.chars().noneMatch(Character::isDigit)) {
      undated++;
      return;
    }
    String advice = " has no date; give it one, or set `dateColumn` to skip such rows";
    throw cell.isEmpty()
        ? new Unreadable(row.line(), "the row with " + Wording.quoted(row.lead()) + advice)
        : DateReader.notADate(row.line(), moment);
  }

  /** Drops the apostrophe that keeps a spreadsheet from running a name as a formula. */
  private static String unescaped(String name) {
    return name.indexOf('\'') < 0
        ? name
        : name.replaceAll("(^|[;\\t\\r\\n])'(?='*\\s*[-=+@])", "$1");
  }
}
