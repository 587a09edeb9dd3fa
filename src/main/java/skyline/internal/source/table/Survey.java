package skyline.internal.source.table;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import skyline.internal.calendar.Wording;
import skyline.internal.source.format.Content;
import skyline.internal.source.format.Counts;
import skyline.internal.source.format.DateReader;
import skyline.internal.source.format.Unreadable;

/** The first pass over a table, which notes what each column holds in the rows that have a date. */
final class Survey {
  final char separator;
  final Row header;
  final List<Column> columns = new ArrayList<>();

  private final Content content;
  private final DateReader dates = DateReader.inAnyOrder();
  private Row firstDated = Row.NONE;
  private Row lastUndated = Row.NONE;
  private Row aboveFirstDated = Row.NONE;
  private int fewestCells = Integer.MAX_VALUE;

  /** The header of a table with other columns, which ends this one. */
  private Row nextHeader = Row.NONE;

  private Survey(Content content, Sample sample, Row header, Rows rows) throws Unreadable {
    this.content = content;
    separator = sample.separator;
    this.header = header;
    addColumns(header);
    Row row = header;
    while (nextHeader.line() == 0 && (row = rows.next()) != null) {
      if (row.line() > Math.max(header.line(), sample.datedTitleEnd)) {
        note(row);
      }
    }
    // A subject or a note that is not quoted spills into further cells, which are no columns.
    int known = Math.max(header.cells().size(), fewestCells);
    if (known < columns.size()
        && columns.get(known - 1).holdsMostly(Kind.TEXT)
        && 2 * columns.get(known).count(Kind.NUMBER) <= columns.get(0).filled()) {
      columns.subList(known, columns.size()).clear();
    }
  }

  /** Of several tables in one file, as Fitbit exports them, the one with the wanted heading. */
  static Survey of(Content content, @Nullable String wanted) throws IOException {
    Sample sample = Sample.of(content);
    Rows rows = new Rows(content.open(), sample.separator, content.hasPaddedQuotes());
    Survey survey = new Survey(content, sample, sample.header(), rows);
    long second = survey.nextHeader.line();
    if (second == 0) {
      return survey;
    }
    while (wanted != null && !survey.header.has(wanted) && survey.nextHeader.line() > 0) {
      survey = new Survey(content, sample, survey.nextHeader, rows);
    }
    if (wanted == null || !survey.header.has(wanted) || survey.nextHeader.has(wanted)) {
      throw new Unreadable(
          second,
          "a table with other columns begins here; split the file,"
              + " or set `countColumn` to a heading that only one of them has");
    }
    return survey;
  }

  Rows rows() throws IOException {
    return new Rows(content.open(), separator, content.hasPaddedQuotes());
  }

  private void addColumns(Row row) {
    while (columns.size() < row.cells().size()) {
      columns.add(new Column(header, columns.size()));
    }
  }

  private void note(Row row) throws Unreadable {
    Kind[] kinds = new Kind[row.cells().size()];
    boolean isDated = false;
    for (int i = 0; i < kinds.length; i++) {
      kinds[i] =
          i < columns.size()
              ? columns.get(i).kindOf(row.cell(i), dates)
              : Kind.of(row.cell(i), dates);
      isDated |= kinds[i].isDate();
      if (kinds[i] == Kind.TEXT) {
        refuseSwallowedRows(row, i, kinds);
      }
    }
    if (isDated) {
      addColumns(row);
      for (int i = 0; i < kinds.length; i++) {
        columns.get(i).note(row.cell(i), kinds[i]);
      }
      fewestCells = Math.min(fewestCells, kinds.length);
      firstDated = firstDated.line() == 0 ? row : firstDated;
    } else if (firstDated.line() == 0) {
      aboveFirstDated = row;
    } else if (isHeader(row) ? !hasSameColumns(row) : isHeaderBelowTitle(row)) {
      nextHeader = row;
    } else {
      lastUndated = row;
    }
  }

  /** A quotation mark that is never closed takes the rows below it into one cell. */
  private void refuseSwallowedRows(Row row, int column, Kind[] kinds) throws Unreadable {
    String cell = row.cell(column);
    int lineBreak = cell.indexOf('\n');
    if (lineBreak >= 0) {
      String below = cell.substring(lineBreak + 1).lines().findFirst().orElse("");
      String[] cells = below.split(Pattern.quote(String.valueOf(separator)), -1);
      for (int i = 0; cells.length > 1 && i < cells.length; i++) {
        if ((i >= column || kinds[i].isDate()) && dates.read(cells[i].strip()) != null) {
          throw new Unreadable(
              row.line(), "a quotation mark is not closed in " + Wording.quoted(cell));
        }
      }
    }
  }

  /** Files that were joined end to end repeat their header. */
  boolean isHeader(Row row) {
    String lead = Names.key(row.lead());
    return !lead.isEmpty() && lead.equals(Names.key(header.lead()));
  }

  private boolean isHeaderBelowTitle(Row row) {
    return lastUndated.line() == row.line() - 1
        && lastUndated.width() == 1
        && row.width() > 1
        && !row.cells().contains("")
        && Names.mentionsDate(row.lead());
  }

  private boolean hasSameColumns(Row row) {
    for (int i = 0; i < Math.min(row.width(), header.width()); i++) {
      List<String> keys = List.of(Names.key(row.cell(i)), Names.key(header.cell(i)));
      if (!keys.get(0).equals(keys.get(1)) && !Names.COUNTS.containsAll(keys)) {
        return false;
      }
    }
    return true;
  }

  /** Rows above this line are a title or the header. */
  long firstLine(Column date, @Nullable Column count) {
    if (header.line() > 0) {
      return header.line() + 1;
    }
    // A row that has a count, or is shaped like the first date, is no title but has a bad date.
    Row above = aboveFirstDated;
    boolean isData =
        shape(above.cell(date.index)).equals(shape(firstDated.cell(date.index)))
            || (count != null && Kind.of(above.cell(count.index), dates) == Kind.NUMBER);
    return isData ? above.line() : firstDated.line();
  }

  /** The line of the next table's title or header. */
  long endLine() {
    if (nextHeader.line() == 0) {
      return Long.MAX_VALUE;
    }
    return isHeaderBelowTitle(nextHeader) ? lastUndated.line() : nextHeader.line();
  }

  private static String shape(String text) {
    return text.replaceAll("[\\p{L}\ufffd]+", "a").replaceAll("\\d+", "0");
  }

  /** Refuses a row with a cell too many or too few, where that leaves its count in doubt. */
  void requireAligned(Row row, Column count) throws Unreadable {
    int width = (header.line() > 0 ? header : firstDated).cells().size();
    int next = count.index + 1;
    if ((row.width() > width || row.cells().size() > Math.max(width, fewestCells))
        && Counts.isDigits(row.cell(next))) {
      throw new Unreadable(
          row.line(),
          Wording.quoted(row.cell(count.index) + separator + row.cell(next))
              + " is split over two columns; write counts as plain digits");
    }
    if (separator == ' '
        && row.width() < header.width()
        && next < header.width()
        && columns.get(next).holdsMostly(Kind.NUMBER, Kind.YES, Kind.NO)) {
      throw new Unreadable(
          row.line(), "a cell is missing; where spaces part them, write - for none");
    }
  }

  /** The last row of a table that has no date at all. */
  Row undated() {
    return aboveFirstDated;
  }

  List<String> headings() {
    return columns.stream().map(Column::option).distinct().toList();
  }

  /** The column with that number or heading, in any letter case. */
  static @Nullable Column find(String typed, List<Column> among) {
    for (Column column : among) {
      if (typed.strip().equals(Integer.toString(column.index + 1))) {
        return column;
      }
    }
    for (Column column : among) {
      if (!column.heading.isEmpty() && column.heading.equalsIgnoreCase(typed.strip())) {
        return column;
      }
    }
    return null;
  }

  /** As {@link #find}, for the value of an option. */
  Column require(String typed, String option) throws Unreadable {
    Column column = find(typed, columns);
    if (column != null) {
      return column;
    }
    String choices = String.join(", ", headings().stream().map(Wording::quoted).toList());
    throw new Unreadable(
        "it has no column "
            + Wording.quoted(typed)
            + "; set `"
            + option
            + "` to one of "
            + choices
            + (choices.contains("\ufffd") ? "; it " + Unreadable.NOT_UTF_8 : ""));
  }
}
