package skyline.internal.source.table;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import skyline.internal.calendar.Wording;
import skyline.internal.source.date.DateReader;
import skyline.internal.source.sheet.Sheet;
import skyline.internal.source.sheet.SheetRow;
import skyline.internal.source.text.Counts;
import skyline.internal.source.text.Unreadable;

/** The first pass over a table, which notes what each column holds in the rows that have a date. */
final class Survey {
  final List<TableColumn> columns = new ArrayList<>();
  final Head head;
  final SheetRow header;

  /** Of the last row that has a date. */
  long lastDatedLine;

  /** Where the next table of its file begins, if one does. */
  final long endLine;

  private final long firstLine;
  private final List<SheetRow> headers = new ArrayList<>();
  private final DateReader dates = DateReader.inAnyOrder();
  private final boolean isText;
  private int fewestCells = Integer.MAX_VALUE;
  private int mostCells;
  private int width;

  /** Of several tables in one file, as Fitbit exports them, the one with the wanted heading. */
  static Survey of(Head head, @Nullable String wanted) throws IOException {
    Survey all = new Survey(head, head.header, head.firstLine(), Long.MAX_VALUE);
    List<SheetRow> headers = all.headers;
    List<SheetRow> fitting = headers.stream().filter(header -> header.has(wanted)).toList();
    if (headers.size() == 1) {
      return all;
    } else if (fitting.size() != 1) {
      throw new Unreadable(
          headers.get(1).line(),
          "a table with other columns begins here; split the file,"
              + " or set `countColumn` to a heading that only one of them has");
    }
    int next = headers.indexOf(fitting.get(0)) + 1;
    long end = next < headers.size() ? headers.get(next).line() : Long.MAX_VALUE - 1;
    return new Survey(head, fitting.get(0), fitting.get(0).line() + 1, end);
  }

  private Survey(Head head, SheetRow header, long firstLine, long endLine) throws IOException {
    this.head = head;
    this.header = header;
    this.firstLine = firstLine;
    this.endLine = endLine;
    isText = head.sheet.separator() != Sheet.NO_SEPARATOR;
    width = header.size();
    addColumns(header);
    headers.add(header);
    forEachRow(this::note);
    // A subject or a note that is not quoted spills into further cells, which are no columns.
    int known = Math.max(header.size(), fewestCells);
    boolean spills =
        isText
            && known < mostCells
            && columns.get(known - 1).holdsMostly(CellKind.TEXT)
            && 2 * columns.get(known).count(CellKind.NUMBER) <= columns.get(0).filled();
    columns.subList(spills ? known : Math.max(width, mostCells), columns.size()).clear();
  }

  void forEachRow(Sheet.Visitor visitor) throws IOException {
    head.sheet.forEachRow(
        row -> {
          if (row.line() >= firstLine && row.line() < endLine) {
            visitor.visit(row);
          }
        });
  }

  private void addColumns(SheetRow row) {
    while (columns.size() < row.size()) {
      columns.add(new TableColumn(header, columns.size()));
    }
  }

  private void note(SheetRow row) throws Unreadable {
    addColumns(row);
    boolean isDated = false;
    for (int i = 0; i < row.size(); i++) {
      CellKind kind = columns.get(i).look(row, dates);
      isDated |= kind.isDate();
      if (kind == CellKind.TEXT && isText && row.cell(i).indexOf('\n') >= 0) {
        refuseSwallowedRows(row, row.cell(i));
      }
    }
    // A row that leaves its date to the one above still shows how its amounts are spelled.
    if (isDated || (row.cell(head.dateColumn).isEmpty() && !Head.isAside(row) && !isHeader(row))) {
      for (int i = 0; i < row.size(); i++) {
        columns.get(i).note(row);
      }
    }
    if (isDated) {
      lastDatedLine = row.line();
      width = width == 0 ? row.size() : width;
      fewestCells = Math.min(fewestCells, row.size());
      mostCells = Math.max(mostCells, row.size());
    } else if (isHeader(row) && !haveSameColumns(row, headers.get(headers.size() - 1))) {
      headers.add(row);
    }
  }

  /** A quotation mark that is never closed takes the rows below it into one cell. */
  private void refuseSwallowedRows(SheetRow row, String cell) throws Unreadable {
    String below = cell.lines().skip(1).findFirst().orElse("");
    String[] cells = below.split("\\Q" + head.sheet.separator(), -1);
    if (cells.length > Math.max(1, head.dateColumn)
        && dates.read(cells[head.dateColumn].strip()) != null) {
      throw new Unreadable(row.line(), "a quotation mark is not closed in " + Wording.quoted(cell));
    }
  }

  /** For a row with no date. Files that were joined end to end repeat their header. */
  boolean isHeader(SheetRow row) {
    String cell = row.cell(head.dateColumn);
    if (header.line() == 0 || cell.isEmpty()) {
      return header.line() > 0 && row.lead().equalsIgnoreCase(header.lead());
    }
    return cell.equalsIgnoreCase(header.cell(head.dateColumn))
        || (row.size() > 1
            && Vocabulary.DATE.hasWordOf(cell)
            && !Head.isAside(row)
            && row.filled().stream().noneMatch(Counts::isNumber));
  }

  private static boolean haveSameColumns(SheetRow row, SheetRow header) {
    for (int i = 0; i < Math.min(row.size(), header.size()); i++) {
      List<String> keys = List.of(Vocabulary.key(row.cell(i)), Vocabulary.key(header.cell(i)));
      if (!keys.get(0).equals(keys.get(1))
          && !keys.contains("")
          && !keys.stream().allMatch(Vocabulary.COUNT::has)) {
        return false;
      }
    }
    return true;
  }

  /** Refuses a row with a cell too many or too few, where that leaves its count in doubt. */
  void requireAligned(SheetRow row, int count) throws Unreadable {
    int next = count + 1;
    char separator = head.sheet.separator();
    if (isText
        && row.size() > width
        && (row.size() > fewestCells || !row.cell(width).isEmpty())
        && Counts.isDigits(row.cell(next))) {
      throw new Unreadable(
          row.line(),
          Wording.quoted(row.cell(count) + separator + row.cell(next))
              + " is split over two columns; write counts as plain digits");
    }
    if (separator == ' '
        && Math.max(row.size(), next) < header.size()
        && columns.get(next).holdsMostly(CellKind.NUMBER, CellKind.YES, CellKind.NO, CellKind.X)) {
      throw new Unreadable(row.line(), "a cell is missing; between spaces, write - for none");
    }
  }

  /** The column that an option names. */
  TableColumn require(String typed, String option) throws Unreadable {
    TableColumn column = TableColumn.find(typed, columns);
    if (column == null) {
      String all = Wording.listed(keys(), Table.MOST_OFFERED);
      String lack = "it has no column " + Wording.quoted(typed) + " for `" + option + "`";
      String garbled = all.contains("\ufffd") ? "; it " + Unreadable.NOT_UTF_8 : "";
      throw new Unreadable(lack + "; its columns are " + all + garbled);
    }
    return column;
  }

  private List<String> keys() {
    return columns.stream().map(TableColumn::key).distinct().toList();
  }
}
