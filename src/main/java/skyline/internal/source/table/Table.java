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
  private final Survey survey;
  private final ColumnChoice choice;
  private final @Nullable Column part;

  private Table(Content content, SourceRequest request) throws IOException {
    survey = Survey.of(content, request.columns().count());
    choice = new ColumnChoice(survey, request.columns());
    // Our own CSV has two columns of one name if it was split by "date" or "count".
    List<Column> candidates = new ArrayList<>(survey.columns);
    candidates.sort(
        Comparator.comparing(column -> column.equals(choice.date) || column.equals(choice.count)));
    part = request.by() == null ? null : Survey.find(request.by(), candidates);
  }

  public static Parsed parse(Content content, SourceRequest request) throws IOException {
    return DateOrders.settle(request.boundary(), new Table(content, request)::read);
  }

  private Parsed read(DateReader dates) throws IOException {
    DaySums sums = new DaySums();
    long firstLine = survey.firstLine(choice.date, choice.count);
    long endLine = survey.endLine();
    int undated = 0;
    Rows rows = survey.rows();
    for (Row row = rows.next(); row != null && row.line() < endLine; row = rows.next()) {
      if (row.line() >= firstLine) {
        LocalDate day = dates.read(momentIn(row));
        if (day != null) {
          add(row, day, sums);
        } else if (!row.isAside() && !survey.isHeader(row)) {
          refuseUnlessUndated(row);
          undated++;
        }
      }
    }
    return result(sums, undated);
  }

  private Parsed result(DaySums sums, int undated) throws Unreadable {
    List<String> doubts = choice.doubts(sums.datesRepeat());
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
      throw new Unreadable("its column of counts is empty; fill " + count.name + Column.OR_CHOOSE);
    }
    if (count != null && count.count(Kind.CLOCK) > 0) {
      doubts.add("the durations in " + count.name + " are counted in minutes: 7:30 is 450");
    }
    if (survey.endLine() < Long.MAX_VALUE) {
      doubts.add("the other tables, from line " + survey.endLine() + " on, are not read");
    }
    if (undated > 0) {
      doubts.add("skipped " + Wording.counted(undated, "row") + " with no date in " + date);
    }
    String counted = count == null ? "rows counted" : "counts from " + count.name;
    String via = "a table (dates from " + date + ", " + counted + ")";
    String by = part == null ? null : unescaped(part.option());
    return new Parsed(via, null, counts, doubts, by, survey.headings(), null);
  }

  private String momentIn(Row row) {
    String moment = row.cell(choice.date.index);
    for (int i = 1; i < choice.moment.size(); i++) {
      moment = (moment + " " + row.cell(choice.date.index + i)).strip();
    }
    return moment;
  }

  private void refuseUnlessUndated(Row row) throws Unreadable {
    String cell = row.cell(choice.date.index);
    if (!cell.isEmpty() && !(choice.skipsUndated && Kind.digitRuns(cell) == 0)) {
      throw DateReader.notADate(row.line(), momentIn(row));
    }
    if (!choice.skipsUndated) {
      throw new Unreadable(
          row.line(),
          "the row with "
              + Wording.quoted(row.lead())
              + " has no date; give it one, or set `dateColumn` to skip such rows");
    }
  }

  private void add(Row row, LocalDate day, DaySums sums) throws Unreadable {
    String name = part == null ? "" : unescaped(row.cell(part.index));
    if (part != null && name.indexOf('\ufffd') >= 0) {
      throw part.refusal(row, "is not a name");
    }
    Column count = choice.count;
    if (count == null) {
      sums.add(day, name, 1);
      return;
    }
    survey.requireAligned(row, count);
    double value = count.value(row, survey.separator);
    for (int i = 0; i < row.cells().size(); i++) {
      if (i != count.index && i != choice.date.index && Names.isTotal(row.cell(i))) {
        sums.addTotal(row.line(), row.cell(i), day, name, value);
        return;
      }
    }
    sums.add(day, name, value);
  }

  /** Drops the apostrophe that keeps a spreadsheet from running a name as a formula. */
  private static String unescaped(String name) {
    return name.indexOf('\'') < 0
        ? name
        : name.replaceAll("(^|[;\\t\\r\\n])'(?='*\\s*[-=+@])", "$1");
  }
}
