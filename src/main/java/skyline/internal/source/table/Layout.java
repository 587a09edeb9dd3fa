package skyline.internal.source.table;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import skyline.internal.calendar.Wording;
import skyline.internal.source.format.Counts;
import skyline.internal.source.format.DateReader;
import skyline.internal.source.format.Unreadable;

/** Where a table's header, dates and counts are, as far as its first rows tell. */
final class Layout {
  private static final int NONE = -1;

  private final Sample sample;
  private final @Nullable Row header;
  private final List<Row> body;
  private final int dateColumn;
  private final int countColumn;
  private final List<String> doubts = new ArrayList<>();

  Layout(Sample sample) throws Unreadable {
    this.sample = sample;
    List<Integer> dateColumns = sample.dateColumns();
    if (dateColumns.isEmpty()) {
      throw noDates(sample.rows());
    }
    int firstDated = firstDatedRow(sample, dateColumns);
    int headerAt = headerRow(sample, dateColumns, firstDated);
    header = headerAt == NONE ? null : sample.rows().get(headerAt);
    body =
        sample.rows().subList(headerAt == NONE ? firstDated : headerAt + 1, sample.rows().size());
    int named = header == null ? NONE : Headings.dateColumn(header, dateColumns);
    dateColumn = named == NONE ? dateColumns.get(0) : named;
    String heading = header == null ? "" : header.cell(dateColumn);
    if (named == NONE && Headings.namesLabels(heading) && holdsOnlyDigits(dateColumn)) {
      throw noDates(List.of());
    }
    if (dateColumns.size() > 1 && !Headings.key(heading).equals("date")) {
      doubts.add(
          "of its columns of dates, "
              + Headings.nameOf(header, dateColumn)
              + " is used; name another \"date\" to use that");
    }
    countColumn = new CountColumn(sample, header, body, dateColumn).choose(doubts);
    if (header == null && firstDated > 0) {
      refuseAsTitle(sample.rows().get(firstDated - 1));
    }
  }

  /** Long ids look like Unix times. */
  private boolean holdsOnlyDigits(int column) {
    return body.stream().allMatch(row -> Counts.isDigits(row.cell(column)));
  }

  /** Names the first bad value if there is a header to go by. */
  private static Unreadable noDates(List<Row> rows) {
    for (int i = 0; i < rows.size(); i++) {
      for (int column = 0; column < rows.get(i).cells().size(); column++) {
        if (Headings.namesDates(rows.get(i).cell(column))) {
          return i + 1 < rows.size()
              ? notADate(rows.get(i + 1), column)
              : new Unreadable("it has a header but no rows");
        }
      }
    }
    return new Unreadable(
        "it is in no calendar format that Skyline knows; a table needs a column of dates, as in 2024-03-12");
  }

  static Unreadable notADate(Row row, int column) {
    String cell = row.cell(column);
    return new Unreadable(
        row.line(),
        cell.isEmpty()
            ? "the row with " + Wording.quoted(row.lead()) + " has no date"
            : DateReader.whyNot(cell));
  }

  private static int firstDatedRow(Sample sample, List<Integer> dateColumns) {
    int at = 0;
    while (!hasDate(sample, sample.rows().get(at), dateColumns)) {
      at++;
    }
    return at;
  }

  private static boolean hasDate(Sample sample, Row row, List<Integer> dateColumns) {
    for (int column : dateColumns) {
      if (sample.isDate(row.cell(column))) {
        return true;
      }
    }
    return false;
  }

  /** The first row that names the dates, or else a row of words just above the first date. */
  private static int headerRow(Sample sample, List<Integer> dateColumns, int firstDated) {
    List<Row> rows = sample.rows();
    for (int at = 0; at < rows.size(); at++) {
      // A title may hold a date, but rows that look like data are never dropped as one.
      if (at > firstDated && looksLikeData(sample, rows.get(at - 1), dateColumns, rows.get(at))) {
        break;
      }
      if (isAllWords(sample, rows.get(at))
          && Headings.dateColumn(rows.get(at), dateColumns) != NONE) {
        return at;
      }
    }
    int above = firstDated - 1;
    while (above >= 0 && Headings.key(String.join("", rows.get(above).cells())).isEmpty()) {
      above--;
    }
    boolean isHeader =
        above >= 0
            && isAllWords(sample, rows.get(above))
            && !isShapedLike(rows.get(above), rows.get(firstDated), dateColumns.get(0))
            && filled(rows.get(above)) >= Math.min(2, filled(rows.get(firstDated)));
    return isHeader ? above : NONE;
  }

  private static boolean looksLikeData(
      Sample sample, Row row, List<Integer> dateColumns, Row next) {
    return hasDate(sample, row, dateColumns)
        && (hasDate(sample, next, dateColumns) || hasNumber(row));
  }

  private static int filled(Row row) {
    return row.cells().size() - Collections.frequency(row.cells(), "");
  }

  private static boolean hasNumber(Row row) {
    for (String cell : row.cells()) {
      if (Counts.parse(cell) >= 0) {
        return true;
      }
    }
    return false;
  }

  private static boolean isAllWords(Sample sample, Row row) {
    for (String cell : row.cells()) {
      if (sample.isDate(cell) || CountColumn.looksNumeric(cell)) {
        return false;
      }
    }
    return true;
  }

  /** A row that has a count or is shaped like the first date is a row with a bad date. */
  private void refuseAsTitle(Row above) throws Unreadable {
    boolean hasCount = hasCounts() && Counts.parse(above.cell(countColumn)) >= 0;
    if ((hasCount || isShapedLike(above, body.get(0), dateColumn)) && !above.isAside()) {
      throw notADate(above, dateColumn);
    }
  }

  private static boolean isShapedLike(Row row, Row dated, int column) {
    return shape(row.cell(column)).equals(shape(dated.cell(column)));
  }

  private static String shape(String text) {
    return text.replaceAll("\\p{L}+", "a").replaceAll("\\d+", "0");
  }

  char separator() {
    return sample.separator();
  }

  /** Everything above this line is a title or the header. */
  long firstLine() {
    return header == null ? body.get(0).line() : header.line() + 1;
  }

  /** Files that were joined end to end repeat their header. */
  boolean isHeader(Row row) {
    return header != null
        && Headings.key(row.cell(dateColumn)).equals(Headings.key(header.cell(dateColumn)))
        && Headings.key(row.lead()).equals(Headings.key(header.lead()));
  }

  /** Whether the row runs on past the header's last column. */
  boolean overflows(Row row) {
    return !row.cell((header == null ? body.get(0) : header).cells().size()).isEmpty();
  }

  int dateColumn() {
    return dateColumn;
  }

  /** Without counts, each row is one event. */
  boolean hasCounts() {
    return countColumn != CountColumn.NONE;
  }

  int countColumn() {
    return countColumn;
  }

  List<String> doubts() {
    return doubts;
  }
}
