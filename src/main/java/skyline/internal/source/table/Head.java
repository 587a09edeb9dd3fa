package skyline.internal.source.table;

import java.io.IOException;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import skyline.internal.calendar.Wording;
import skyline.internal.source.date.DateReader;
import skyline.internal.source.sheet.Sheet;
import skyline.internal.source.sheet.SheetRow;
import skyline.internal.source.sheet.TextSheet;
import skyline.internal.source.text.CellWords;
import skyline.internal.source.text.Counts;
import skyline.internal.source.text.Document;
import skyline.internal.source.text.Unreadable;

/** What a sheet's first rows show: its header, and where its data begins. Nothing else. */
final class Head {
  private static final int MOST_ROWS = 100;
  private static final int SAMPLE_ROWS = 6;
  private static final int LONGEST_SAMPLE_CELL = 40;
  private static final int MOST_WORDS_OUTSIDE_PROSE = 4;

  final Sheet sheet;
  final SheetRow header;

  /** The column that has the most dates. */
  int dateColumn;

  private final DateReader dates = DateReader.inAnyOrder();
  private final List<SheetRow> rows;
  private final int[] datesIn = new int[SheetRow.MOST_COLUMNS];
  private SheetRow lastDated = SheetRow.NONE;
  private int width;

  Head(Sheet sheet, @Nullable String dateHeading) throws IOException {
    this.sheet = sheet;
    rows = sheet.head(MOST_ROWS);
    for (SheetRow row : rows) {
      width = Math.max(width, row.size());
      for (int i = row.size() - 1; i >= 0; i--) {
        if (dates.read(row.cell(i)) != null && ++datesIn[i] >= mostDates()) {
          dateColumn = i;
          lastDated = row;
        }
      }
    }
    SheetRow own = sheet.header();
    header = own == null ? findHeader(dateHeading) : own;
  }

  /** With the separator that fits best. Commas lose a draw, since "Fri, 20 Jan 2023" holds one. */
  static Head ofText(Document content, @Nullable String dateHeading) throws IOException {
    Comparator<Head> fit =
        Comparator.comparing(Head::mostDates)
            .thenComparing(head -> head.rows.stream().filter(row -> row.size() > 1).count())
            .thenComparing(head -> head.width);
    Head best = new Head(new TextSheet(content, ','), dateHeading);
    for (char separator : ";\t|".toCharArray()) {
      Head other = new Head(new TextSheet(content, separator), dateHeading);
      int lead = fit.compare(other, best);
      best = lead > 0 || (lead == 0 && other.width > 1) ? other : best;
    }
    // Under "date hours", "2024-03-12 7:30" is no moment.
    String heading = best.width == 1 ? best.header.lead() : "";
    boolean isSpaced = Vocabulary.DATE.hasWordOf(heading) && Vocabulary.DURATION.hasWordOf(heading);
    // Spaces are the last resort, since dates and sentences hold them too.
    if (!isSpaced && (2 * best.mostDates() >= best.rows.size() || best.isGridOfNumbers())) {
      return best;
    }
    Head spaced = new Head(new TextSheet(content, ' '), dateHeading);
    boolean fitsBetter = spaced.mostDates() > 2 * best.mostDates() && !spaced.isProse();
    return isSpaced || fitsBetter ? spaced : best;
  }

  private int mostDates() {
    return datesIn[dateColumn];
  }

  /** A lone date, as in "Exported,2024-05-01", makes no table. */
  boolean hasDatedRows() {
    return mostDates() > 1 || (mostDates() == 1 && (header.size() > 0 || !isDatedTitle(lastDated)));
  }

  /** Such a table has dates that cannot be read, and spaces would lose its numbers. */
  private boolean isGridOfNumbers() {
    return width > 1
        && rows.stream().allMatch(row -> row.size() == width)
        && rows.stream().anyMatch(row -> kinds(row).contains(CellKind.NUMBER));
  }

  private boolean isProse() {
    return rows.stream()
        .filter(this::isDated)
        .allMatch(row -> row.size() > MOST_WORDS_OUTSIDE_PROSE && row.lead().matches("\\p{L}+"));
  }

  /** Of the rows of words above the data, the first to name dates, or the last of the fullest. */
  private SheetRow findHeader(@Nullable String dateHeading) {
    SheetRow best = SheetRow.NONE;
    int full = mostDates() == 0 ? width : lastDated.size();
    int bestWords = Math.min(2, full);
    boolean isBelowDate = false;
    for (int i = 0; i < rows.size(); i++) {
      SheetRow row = rows.get(i);
      SheetRow next = rows.get(Math.min(i + 1, rows.size() - 1));
      List<CellKind> kinds = kinds(row);
      if (isDated(row) && (!isDatedTitle(row) || isDatedTitle(lastDated))) {
        // A title may hold a date, but rows that look like data are never dropped as one.
        if (kinds.contains(CellKind.NUMBER) || isDated(next)) {
          break;
        }
        isBelowDate = true;
      } else if (kinds.stream().noneMatch(CellKind::isDate)) {
        if (row.has(dateHeading) || row.filled().stream().anyMatch(Vocabulary.DATE::has)) {
          // Of a header in two rows, the lower has the columns' own names.
          String name = row.cell(dateColumn);
          return !name.isEmpty() && next.cell(dateColumn).equals(name) ? next : row;
        }
        int words = isBelowDate ? 0 : Math.min(full, words(row, kinds));
        best = words >= bestWords ? row : best;
        bestWords = Math.max(words, bestWords);
      }
    }
    return best;
  }

  /** Zero for a row that cannot be a header. R and pandas leave their first column unnamed. */
  private int words(SheetRow row, List<CellKind> kinds) {
    boolean isUnnamedSeries = List.of(row.cells()).equals(List.of("", "0"));
    boolean isData =
        kinds.contains(CellKind.NUMBER) || row.cell(dateColumn).matches("\\D*+\\d++\\D++\\d.*");
    if ((isData && !isUnnamedSeries) || (isAside(row) && !row.lead().equals("#"))) {
      return 0;
    }
    int words = kinds.size() - Collections.frequency(kinds, CellKind.EMPTY);
    return row.cell(0).isEmpty() ? words + 1 : words;
  }

  /** Whether a row that has no date is a comment, a total or a rule. */
  static boolean isAside(SheetRow row) {
    String lead = row.lead();
    String words = String.join("", Vocabulary.words(lead));
    // "#1001" is an order's or an issue's number.
    return (lead.startsWith("#")
            && !Counts.isDigit(lead, 1)
            && CellKind.ofWord(lead) == CellKind.TEXT)
        || Vocabulary.TOTAL.has(words)
        || words.equals("average")
        || (Vocabulary.key(String.join("", row.cells())).isEmpty()
            && row.filled().stream().noneMatch(CellWords::isAmount));
  }

  private boolean isDatedTitle(SheetRow row) {
    return kinds(row).equals(List.of(CellKind.TEXT, CellKind.DATE));
  }

  private boolean isDated(SheetRow row) {
    return dates.read(row.cell(dateColumn)) != null;
  }

  private List<CellKind> kinds(SheetRow row) {
    return row.filled().stream().map(cell -> CellKind.of(cell, dates)).toList();
  }

  /** The header and the first rows, with long cells cut short. */
  List<List<String>> sample() {
    return rows.stream()
        .filter(row -> row.line() >= header.line())
        .limit(SAMPLE_ROWS)
        .map(
            row ->
                Stream.of(row.cells())
                    .map(cell -> Wording.oneLine(cell, LONGEST_SAMPLE_CELL))
                    .toList())
        .toList();
  }

  Unreadable noDates() {
    return new Unreadable(
        !rows.isEmpty() && String.join("", rows.get(rows.size() - 1).cells()).contains("\ufffd")
            ? "it " + Unreadable.NOT_UTF_8
            : "it is in no calendar format that Skyline knows;"
                + " a table needs a column of dates, as in 2024-03-12");
  }

  /** Below the title and the header. */
  long firstLine() {
    if (header.size() > 0 || mostDates() == 0) {
      return header.line() + 1;
    }
    // A row that has a number, or is shaped like a dated one, is no title but has a bad date.
    return rows.stream().filter(this::looksLikeData).findFirst().orElseThrow().line();
  }

  private boolean looksLikeData(SheetRow row) {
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
