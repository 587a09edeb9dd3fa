package skyline.internal.source.table;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import skyline.internal.calendar.Wording;
import skyline.internal.source.format.Counts;
import skyline.internal.source.format.DateReader;
import skyline.internal.source.format.Unreadable;

/** The first pass over a table, which notes what each column holds in the rows that have a date. */
final class Survey {
  final List<Column> columns = new ArrayList<>();

  /** The header of each table in the file, with the line of its last dated row. */
  private final List<Row> headers = new ArrayList<>();

  private final List<Long> lastLines = new ArrayList<>();
  private final Layout layout;
  private long lastLine;
  private final Row header;
  private final DateReader dates = DateReader.inAnyOrder();
  private int fewestCells = Integer.MAX_VALUE;
  private int mostCells;
  private int width;

  /** Of several tables in one file, as Fitbit exports them, the one with the wanted heading. */
  static Survey of(Layout layout, @Nullable String wanted) throws IOException {
    Survey all = new Survey(layout);
    List<Row> headers = all.headers;
    List<Row> fitting = headers.stream().filter(header -> header.has(wanted)).toList();
    if (headers.size() == 1) {
      return all;
    } else if (fitting.size() != 1) {
      throw new Unreadable(
          headers.get(1).line(),
          "a table with other columns begins here; split the file,"
              + " or set `countColumn` to a heading that only one of them has");
    }
    Row header = fitting.get(0);
    return new Survey(layout.narrowTo(header, all.lastLines.get(headers.indexOf(header))));
  }

  private Survey(Layout layout) throws IOException {
    this.layout = layout;
    header = layout.header;
    width = header.size();
    addColumns(header);
    headers.add(header);
    layout.forEachRow(this::note);
    lastLines.add(lastLine);
    // A subject or a note that is not quoted spills into further cells, which are no columns.
    int known = Math.max(header.size(), fewestCells);
    boolean spills =
        known < mostCells
            && columns.get(known - 1).holdsMostly(Kind.TEXT)
            && 2 * columns.get(known).count(Kind.NUMBER) <= columns.get(0).filled();
    columns.subList(spills ? known : Math.max(width, mostCells), columns.size()).clear();
  }

  private void addColumns(Row row) {
    while (columns.size() < row.size()) {
      columns.add(new Column(header, columns.size()));
    }
  }

  private void note(Row row) throws Unreadable {
    addColumns(row);
    if (row.hasLineBreak()) {
      refuseSwallowedRows(row);
    }
    boolean isDated = false;
    for (int i = 0; i < row.size(); i++) {
      isDated |= columns.get(i).look(row, dates).isDate();
    }
    if (isDated) {
      for (int i = 0; i < row.size(); i++) {
        columns.get(i).note(row);
      }
      lastLine = row.line();
      width = width == 0 ? row.size() : width;
      fewestCells = Math.min(fewestCells, row.size());
      mostCells = Math.max(mostCells, row.size());
    } else if (isHeader(row) && !haveSameColumns(row, headers.get(headers.size() - 1))) {
      headers.add(row);
      lastLines.add(lastLine);
    }
  }

  /** A quotation mark that is never closed takes the rows below it into one cell. */
  private void refuseSwallowedRows(Row row) throws Unreadable {
    for (String cell : row.filled()) {
      String below = cell.lines().skip(1).findFirst().orElse("");
      String[] cells = below.split("\\Q" + layout.separator, -1);
      if (cells.length > Math.max(1, layout.dateColumn)
          && dates.read(cells[layout.dateColumn].strip()) != null) {
        throw new Unreadable(
            row.line(), "a quotation mark is not closed in " + Wording.quoted(cell));
      }
    }
  }

  /** For a row with no date. Files that were joined end to end repeat their header. */
  boolean isHeader(Row row) {
    String cell = row.cell(layout.dateColumn);
    if (cell.isEmpty()) {
      return row.lead().equalsIgnoreCase(header.lead());
    }
    return cell.equalsIgnoreCase(header.cell(layout.dateColumn))
        || (header.line() > 0 && row.size() > 1 && !row.isAside() && Names.DATE.hasWordOf(cell));
  }

  private static boolean haveSameColumns(Row row, Row header) {
    for (int i = 0; i < Math.min(row.size(), header.size()); i++) {
      List<String> keys = List.of(Names.key(row.cell(i)), Names.key(header.cell(i)));
      if (!keys.get(0).equals(keys.get(1))
          && !keys.contains("")
          && !Names.COUNT.keys.containsAll(keys)) {
        return false;
      }
    }
    return true;
  }

  /** Refuses a row with a cell too many or too few, where that leaves its count in doubt. */
  void requireAligned(Row row, int count) throws Unreadable {
    int next = count + 1;
    if (row.size() > width
        && (row.size() > fewestCells || !row.cell(width).isEmpty())
        && Counts.isDigits(row.cell(next))) {
      throw new Unreadable(
          row.line(),
          Wording.quoted(row.cell(count) + layout.separator + row.cell(next))
              + " is split over two columns; write counts as plain digits");
    }
    if (layout.separator == ' '
        && Math.max(row.size(), next) < header.size()
        && columns.get(next).holdsMostly(Kind.NUMBER, Kind.YES, Kind.NO)) {
      throw new Unreadable(row.line(), "a cell is missing; between spaces, write - for none");
    }
  }
}
