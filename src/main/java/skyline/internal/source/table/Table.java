package skyline.internal.source.table;

import java.io.IOException;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import skyline.internal.calendar.Tally;
import skyline.internal.calendar.Wording;
import skyline.internal.source.contract.DayBoundary;
import skyline.internal.source.format.Content;
import skyline.internal.source.format.Counts;
import skyline.internal.source.format.DateOrders;
import skyline.internal.source.format.DateReader;
import skyline.internal.source.format.Parsed;
import skyline.internal.source.format.Unreadable;

/** Reads a table with a row per day or a row per event. Rows of the same day add up. */
public final class Table {
  private final Content content;
  private final Layout layout;

  private Table(Content content, Layout layout) {
    this.content = content;
    this.layout = layout;
  }

  public static Parsed parse(Content content, DayBoundary boundary) throws IOException {
    return DateOrders.settle(
        boundary, new Table(content, new Layout(Sample.of(content, boundary)))::read);
  }

  private Parsed read(DateReader dates) throws IOException {
    Tally counts = new Tally();
    int blanks = 0;
    Rows rows = new Rows(content.open(), layout.separator());
    for (Row row = rows.next(); row != null; row = rows.next()) {
      if (row.line() < layout.firstLine()) {
        continue;
      }
      refuseSwallowedRows(row, dates);
      LocalDate day = dates.read(row.cell(layout.dateColumn()));
      if (day == null) {
        if (!row.isAside() && !layout.isHeader(row)) {
          throw Layout.notADate(row, layout.dateColumn());
        }
      } else if (!layout.hasCounts()) {
        counts.add(day, 1);
      } else if (row.cell(layout.countColumn()).isEmpty()) {
        counts.add(day, 0);
        blanks++;
      } else {
        counts.add(day, countIn(row));
      }
    }
    List<String> doubts = new ArrayList<>(layout.doubts());
    if (blanks > 0 && counts.total() == 0) {
      throw new Unreadable("its column of counts is empty; fill it, or remove it to count rows");
    }
    if (blanks > 0) {
      doubts.add("an empty count is taken as 0, in " + Wording.counted(blanks, "row"));
    }
    return new Parsed(
        layout.hasCounts() ? "a table of counts" : "a table of events", null, counts, doubts);
  }

  /** A quotation mark that is never closed takes the rows below it into one cell. */
  private void refuseSwallowedRows(Row row, DateReader dates) throws Unreadable {
    for (String cell : row.cells()) {
      int lineBreak = cell.indexOf('\n');
      if (lineBreak >= 0) {
        String below = cell.substring(lineBreak + 1).lines().findFirst().orElse("");
        String[] cells = below.split(Pattern.quote(String.valueOf(layout.separator())), -1);
        if (cells.length > Math.max(1, layout.dateColumn())
            && dates.read(cells[layout.dateColumn()].strip()) != null) {
          throw new Unreadable(
              row.line(), "a quotation mark is not closed in " + Wording.quoted(cell));
        }
      }
    }
  }

  private int countIn(Row row) throws Unreadable {
    String text = row.cell(layout.countColumn());
    String next = row.cell(layout.countColumn() + 1);
    if (layout.overflows(row) && Counts.isDigits(next)) {
      throw new Unreadable(
          row.line(),
          Wording.quoted(text + layout.separator() + next)
              + " is split over two columns; write counts as plain digits");
    }
    long count = Counts.parse(text);
    // Semicolons are the separator of places where a comma begins a fraction.
    boolean undecided =
        layout.separator() == ';'
            && text.indexOf(',') >= 0
            && Counts.parse(text.replace(',', '.')) < 0
            && text.indexOf('.') < 0;
    if (count < 0 || count > Integer.MAX_VALUE || undecided) {
      throw new Unreadable(row.line(), Counts.whyNot(text));
    }
    return (int) count;
  }
}
