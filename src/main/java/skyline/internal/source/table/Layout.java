package skyline.internal.source.table;

import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import skyline.internal.source.format.Content;
import skyline.internal.source.format.Counts;
import skyline.internal.source.format.DateReader;
import skyline.internal.source.format.Unreadable;

/** A table's separator and header, which its first rows show. They decide nothing else. */
final class Layout {
  private static final int MOST_ROWS = 100;
  private static final int MOST_WORDS_OUTSIDE_PROSE = 4;

  final char separator;
  Row header;
  long lastLine = Long.MAX_VALUE;

  /** The column that has the most dates. */
  int dateColumn;

  private final Content content;
  private @Nullable Boolean hasPaddedQuotes;
  private final DateReader dates = DateReader.inAnyOrder();
  private final List<Row> rows;
  private final int[] datesIn = new int[Rows.MOST_COLUMNS];
  private Row lastDated = Row.NONE;
  private int width;

  private Layout(Content content, char separator, @Nullable String dateHeading) throws IOException {
    this.content = content;
    this.separator = separator;
    // A wrong separator can break the quoting. The right one meets the fault again, in full.
    Reader head = new StringReader(content.head(Rows.CHARS_IN_A_BATCH));
    rows = new Rows(head, separator, true).nextBatch().stream().limit(MOST_ROWS).toList();
    for (Row row : rows) {
      width = Math.max(width, row.size());
      for (int i = row.size() - 1; i >= 0; i--) {
        if (dates.read(row.cell(i)) != null && ++datesIn[i] >= mostDates()) {
          dateColumn = i;
          lastDated = row;
        }
      }
    }
    header = findHeader(dateHeading);
  }

  /** Commas lose a draw, since "Fri, 20 Jan 2023" holds one too. */
  static Layout of(Content content, @Nullable String dateHeading) throws IOException {
    Comparator<Layout> fit =
        Comparator.comparing(Layout::mostDates)
            .thenComparing(layout -> layout.rows.stream().filter(row -> row.size() > 1).count())
            .thenComparing(layout -> layout.width);
    Layout best = new Layout(content, ',', dateHeading);
    for (char separator : ";\t|".toCharArray()) {
      Layout other = new Layout(content, separator, dateHeading);
      int lead = fit.compare(other, best);
      best = lead > 0 || (lead == 0 && other.width > 1) ? other : best;
    }
    // Under "date hours", "2024-03-12 7:30" is no moment.
    String heading = best.width == 1 ? best.header.lead() : "";
    if (Names.DATE.hasWordOf(heading) && Names.DURATION.hasWordOf(heading)) {
      return new Layout(content, ' ', dateHeading);
    }
    // Spaces are the last resort, since dates and sentences hold them too.
    if (2 * best.mostDates() >= best.rows.size() || best.isGridOfNumbers()) {
      return best;
    }
    Layout spaced = new Layout(content, ' ', dateHeading);
    return spaced.mostDates() > 2 * best.mostDates() && !spaced.isProse() ? spaced : best;
  }

  private int mostDates() {
    return datesIn[dateColumn];
  }

  /** Such a table has dates that cannot be read, and spaces would lose its numbers. */
  private boolean isGridOfNumbers() {
    return width > 1
        && rows.stream().allMatch(row -> row.size() == width)
        && rows.stream().anyMatch(row -> kinds(row).contains(Kind.NUMBER));
  }

  private boolean isProse() {
    return rows.stream()
        .filter(this::isDated)
        .allMatch(row -> row.size() > MOST_WORDS_OUTSIDE_PROSE && row.lead().matches("\\p{L}+"));
  }

  /**
   * Of the rows of words above the data, the first that names dates, or the last of the fullest.
   */
  private Row findHeader(@Nullable String dateHeading) {
    Row best = Row.NONE;
    int full = mostDates() == 0 ? width : lastDated.size();
    int bestWords = Math.min(2, full);
    boolean isBelowDate = false;
    for (int i = 0; i < rows.size(); i++) {
      Row row = rows.get(i);
      List<Kind> kinds = kinds(row);
      if (isDated(row) && (!isDatedTitle(row) || isDatedTitle(lastDated))) {
        // A title may hold a date, but rows that look like data are never dropped as one.
        if (kinds.contains(Kind.NUMBER) || isDated(rows.get(Math.min(i + 1, rows.size() - 1)))) {
          break;
        }
        isBelowDate = true;
      } else if (kinds.stream().noneMatch(Kind::isDate)) {
        if (row.has(dateHeading) || row.filled().stream().anyMatch(Names.DATE::has)) {
          return row;
        }
        int words = isBelowDate ? 0 : Math.min(full, words(row, kinds));
        best = words >= bestWords ? row : best;
        bestWords = Math.max(words, bestWords);
      }
    }
    return best;
  }

  /** Zero for a row that cannot be a header. R and pandas leave their first column unnamed. */
  private int words(Row row, List<Kind> kinds) {
    boolean isUnnamedSeries = row.toString().equals(" 0");
    boolean isData = kinds.contains(Kind.NUMBER) || row.cell(dateColumn).matches(".*\\d\\D+\\d.*");
    if ((isData && !isUnnamedSeries) || (row.isAside() && !row.lead().equals("#"))) {
      return 0;
    }
    return kinds.size()
        - Collections.frequency(kinds, Kind.MISSING)
        + (row.cell(0).isEmpty() ? 1 : 0);
  }

  /** As in "Exported,2024-05-01". */
  private boolean isDatedTitle(Row row) {
    return kinds(row).equals(List.of(Kind.TEXT, Kind.DATE));
  }

  private boolean isDated(Row row) {
    return dates.read(row.cell(dateColumn)) != null;
  }

  private List<Kind> kinds(Row row) {
    return row.filled().stream().map(cell -> Kind.of(cell, dates)).toList();
  }

  Unreadable noDates() {
    return new Unreadable(
        !rows.isEmpty() && rows.get(rows.size() - 1).toString().contains("\ufffd")
            ? "it " + Unreadable.NOT_UTF_8
            : "it is in no calendar format that Skyline knows;"
                + " a table needs a column of dates, as in 2024-03-12");
  }

  /** Goes through the whole file, below the title and the header. */
  void forEachRow(Rows.Visitor visitor) throws IOException {
    hasPaddedQuotes = hasPaddedQuotes == null ? content.hasPaddedQuotes() : hasPaddedQuotes;
    new Rows(content.open(), separator, hasPaddedQuotes).visit(firstLine(), lastLine, visitor);
  }

  /** Leaves out the other tables of a file that holds several. */
  Layout narrowTo(Row header, long lastLine) {
    this.header = header;
    this.lastLine = lastLine;
    return this;
  }

  private long firstLine() {
    if (header.line() > 0 || mostDates() == 0) {
      return header.line() + 1;
    }
    // A row that has a number, or is shaped like a dated one, is no title but has a bad date.
    return rows.stream().filter(this::looksLikeData).findFirst().orElseThrow().line();
  }

  private boolean looksLikeData(Row row) {
    for (int i = 0; i < lastDated.size(); i++) {
      String shape = shape(row.cell(i));
      if ((shape.contains("0") && shape.equals(shape(lastDated.cell(i))))
          || (i == dateColumn ? isDated(row) : Counts.isNumber(row.cell(i)))) {
        return true;
      }
    }
    return false;
  }

  private static String shape(String text) {
    return text.replaceAll("[\\p{L}\ufffd]+", "a").replaceAll("\\d+", "0");
  }
}
