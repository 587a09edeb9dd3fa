package skyline.source.table;

import java.io.IOException;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import skyline.calendar.DateRange;
import skyline.calendar.Tally;
import skyline.calendar.Wording;
import skyline.source.contract.DayBoundary;
import skyline.source.format.Content;
import skyline.source.format.Counts;
import skyline.source.format.DateOrder;
import skyline.source.format.DateReader;
import skyline.source.format.Parsed;
import skyline.source.format.Unreadable;

/** Reads a table with a row per day or a row per event. Rows of the same day add up. */
public final class Table {
  private final Content content;
  private final Layout layout;

  private Table(Content content, Layout layout) {
    this.content = content;
    this.layout = layout;
  }

  public static Parsed parse(Content content, DayBoundary boundary) throws IOException {
    return new Table(content, new Layout(Sample.of(content, boundary)))
        .inTheOrderThatFits(boundary);
  }

  /** Only the whole file can tell day-first dates from month-first, so each order is tried. */
  private Parsed inTheOrderThatFits(DayBoundary boundary) throws IOException {
    Parsed fitting = null;
    Unreadable furthest = null;
    for (DateOrder order : DateOrder.values()) {
      DateReader dates = new DateReader(order, boundary);
      Parsed parsed;
      try {
        parsed = read(dates);
      } catch (Unreadable e) {
        if (dates.firstNeedingOrder() == null) {
          throw e;
        }
        furthest = furthest == null || e.line() > furthest.line() ? e : furthest;
        continue;
      }
      String example = dates.firstNeedingOrder();
      if (example == null) {
        return parsed;
      }
      if (order == DateOrder.YEAR_FIRST && !isYearFirstLikely(parsed, fitting)) {
        break;
      }
      if (fitting != null && !fitting.counts().sameAs(parsed.counts())) {
        throw new Unreadable(
            "nothing in it tells the day from the "
                + (order == DateOrder.YEAR_FIRST ? "year" : "month")
                + " in "
                + Wording.quoted(example)
                + "; write its dates as YEAR-MONTH-DAY");
      }
      fitting = parsed;
    }
    if (fitting == null) {
      throw Objects.requireNonNull(furthest);
    }
    return fitting;
  }

  /**
   * Nearly any 14.03.24 could also be in 2014. That rare reading is a rival only if it brings the
   * days closer together, and it never rescues a file that has a bad date in the usual ones.
   */
  private static boolean isYearFirstLikely(Parsed yearFirst, @Nullable Parsed yearLast) {
    return yearLast != null && spread(yearFirst) < spread(yearLast);
  }

  private static int spread(Parsed parsed) {
    return parsed.counts().span().map(DateRange::length).orElse(0);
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
