package skyline.internal.source.table;

import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.List;
import skyline.internal.source.contract.DayBoundary;
import skyline.internal.source.format.Content;
import skyline.internal.source.format.Counts;
import skyline.internal.source.format.DateOrder;
import skyline.internal.source.format.DateReader;
import skyline.internal.source.format.Unreadable;

/** A table's first rows, split at the separator that shows the most dates. */
final class Sample {
  /** A space comes last, and wins only where no other finds a date, since dates hold spaces. */
  private static final String SEPARATORS = ",;\t| ";

  private static final int MOST_CHARS = 1 << 18;
  private static final int MOST_ROWS = 100;
  private static final int MOST_COLUMNS = 500;
  private static final int MOST_SPACED_COLUMNS = 4;

  private final char separator;
  private final List<Row> rows = new ArrayList<>();
  private final List<DateReader> readers = new ArrayList<>();
  private final int[] datesByColumn = new int[MOST_COLUMNS];
  private final int[] spelledDatesByColumn = new int[MOST_COLUMNS];

  private Sample(String head, char separator, DayBoundary boundary) {
    this.separator = separator;
    for (DateOrder order : DateOrder.values()) {
      readers.add(new DateReader(order, new DayBoundary(null, boundary.machine())));
    }
    Rows source = new Rows(new StringReader(head), separator);
    try {
      for (Row row = source.next(); row != null && rows.size() < MOST_ROWS; row = source.next()) {
        rows.add(row);
      }
    } catch (Unreadable e) {
      // A wrong separator can break the quoting. The right one meets the fault again, in full.
      rows.add(new Row(e.line(), List.of()));
    }
  }

  static Sample of(Content content, DayBoundary boundary) throws IOException {
    String head = content.head(MOST_CHARS);
    Sample best = new Sample(head, SEPARATORS.charAt(0), boundary).withDatesCounted();
    for (char separator : SEPARATORS.substring(1).toCharArray()) {
      if (separator != ' ' || best.dateColumns().isEmpty()) {
        Sample other = new Sample(head, separator, boundary).withDatesCounted();
        best = other.beats(best) && !other.isProse() ? other : best;
      }
    }
    return best;
  }

  private Sample withDatesCounted() {
    for (Row row : rows) {
      for (int column = 0; column < Math.min(MOST_COLUMNS, row.cells().size()); column++) {
        if (isDate(row.cell(column))) {
          datesByColumn[column]++;
          spelledDatesByColumn[column] += Counts.isDigits(row.cell(column)) ? 0 : 1;
        }
      }
    }
    return this;
  }

  /** Sentences that mention dates are no table, though spaces split them like one. */
  private boolean isProse() {
    int sentences = 0;
    for (Row row : rows) {
      sentences += separator == ' ' && row.cells().size() > MOST_SPACED_COLUMNS ? 1 : 0;
    }
    return 2 * sentences >= highest(datesByColumn) && sentences > 0;
  }

  private boolean beats(Sample other) {
    int lead = highest(datesByColumn) - highest(other.datesByColumn);
    return lead > 0 || (lead == 0 && dateColumns().size() > 0 && width() > other.width());
  }

  private static int highest(int[] counts) {
    int highest = 0;
    for (int count : counts) {
      highest = Math.max(highest, count);
    }
    return highest;
  }

  char separator() {
    return separator;
  }

  List<Row> rows() {
    return rows;
  }

  int width() {
    int width = 0;
    for (Row row : rows) {
      width = Math.max(width, row.cells().size());
    }
    return Math.min(width, MOST_COLUMNS);
  }

  boolean isDate(String cell) {
    for (DateReader reader : readers) {
      if (reader.read(cell) != null) {
        return true;
      }
    }
    return false;
  }

  /** The columns that are rich in dates. Bare digits count only if no date is spelled out. */
  List<Integer> dateColumns() {
    boolean spelled = 2 * highest(spelledDatesByColumn) >= highest(datesByColumn);
    int[] dates = spelled ? spelledDatesByColumn : datesByColumn;
    int most = highest(dates);
    List<Integer> columns = new ArrayList<>();
    for (int column = 0; column < dates.length; column++) {
      if (2 * dates[column] > most) {
        columns.add(column);
      }
    }
    return columns;
  }
}
