package skyline.internal.source.table;

import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import skyline.internal.source.format.Content;
import skyline.internal.source.format.DateReader;
import skyline.internal.source.format.Unreadable;

/** A table's first rows, which show its separator and its header. They decide nothing else. */
final class Sample {
  private static final int MOST_CHARS = 1 << 18;
  private static final int MOST_ROWS = 100;
  private static final int MOST_WORDS_OUTSIDE_PROSE = 4;

  private record Line(Row row, boolean isDated, boolean hasNumber) {}

  final char separator;
  private final List<Line> lines = new ArrayList<>();

  /** In the column that has the most. */
  private int mostDates;

  private int width;
  private int datedWidth;

  private Sample(String head, char separator, DateReader dates) {
    this.separator = separator;
    Map<Integer, Integer> datesByColumn = new HashMap<>();
    Rows rows = new Rows(new StringReader(head), separator);
    try {
      for (Row row = rows.next(); row != null && lines.size() < MOST_ROWS; row = rows.next()) {
        List<Kind> kinds = new ArrayList<>();
        for (String cell : row.cells()) {
          Kind kind = Kind.of(cell, dates);
          if (kind.isDate()) {
            mostDates = Math.max(mostDates, datesByColumn.merge(kinds.size(), 1, Integer::sum));
            datedWidth = Math.max(datedWidth, row.width());
          }
          kinds.add(kind);
        }
        boolean isDated = kinds.contains(Kind.DATE) || kinds.contains(Kind.NUMERIC_DATE);
        lines.add(new Line(row, isDated, kinds.contains(Kind.NUMBER)));
        width = Math.max(width, row.cells().size());
      }
    } catch (Unreadable wrongSeparator) {
      // A wrong separator can break the quoting. The right one meets the fault again, in full.
    }
  }

  /** Split at the separator that shows the most dates, or else the most columns. */
  static Sample of(Content content) throws IOException {
 DateReader dates = DateReader.inAnyOrder();
    String head = content.head(MOST_CHARS);
    Sample best = new Sample(head, ',', dates);
    for (char separator : ";\t|".toCharArray()) {
      Sample other = new Sample(head, separator, dates);
      int lead = other.mostDates - best.mostDates;
      best = lead > 0 || (lead == 0 && other.width > best.width) ? other : best;
    }
    // Spaces are the last resort, since dates and sentences hold them too.
    if (2 * best.mostDates >= best.lines.size() || best.isGridOfNumbers()) {
      return best;
    }
    Sample spaced = new Sample(head, ' ', dates);
    return spaced.mostDates > 2 * best.mostDates && !spaced.isProse() ? spaced : best;
  }

  /** Such a table has dates that cannot be read, and spaces would lose its numbers. */
  private boolean isGridOfNumbers() {
    return width > 1 && lines.stream().anyMatch(Line::hasNumber) && lines.stream().allMatch(line -> line.row().cells().size() == width);
  }

  private boolean isProse() {
    return lines.stream()
        .filter(Line::isDated)
        .map(Line::row)
        .allMatch(
            row ->
                row.width() > MOST_WORDS_OUTSIDE_PROSE
                    && row.lead().chars().allMatch(Character::isLetter));
  }

  /**
   * The last of the likeliest rows above the data, or {@link Row#NONE}. The title above it may hold
   * dates, as a bank statement's does, but rows that look like data are never dropped as a title.
   */
  Row header() {
    Row header = Row.NONE;
    int bestRank = 1;
    int widestAbove = 0;
    boolean isBelowData = false;
    for (int i = 0; i < lines.size(); i++) {
      Line line = lines.get(i);
      Line next = lines.get(Math.min(i + 1, lines.size() - 1));
      if (line.isDated()) {
        widestAbove = Math.max(widestAbove, line.row().width());
        isBelowData |= line.hasNumber() || next.isDated();
        if (namesDates(header) || (isBelowData && Kind.digitRuns(line.row().lead()) > 0)) {
          break;
        }
      } else if (rank(line) >= bestRank
          && (2 * widestAbove <= Math.min(line.row().width(), datedWidth)
              || (namesDates(line.row()) && !isBelowData))) {
        header = line.row();
        bestRank = rank(line);
      }
    }
    return header;
  }

  /** Zero for a row that cannot be a header. */
  private int rank(Line line) {
    Row row = line.row();
    int span = Math.min(row.width(), datedWidth == 0 ? width : datedWidth);
    if (namesDates(row)) {
      return width + span;
    }
    // That is how pandas heads a series with no name.
    boolean isWords = row.cells().equals(List.of("", "0"));
    if (!line.hasNumber() && !Names.key(String.join("", row.cells())).isEmpty()) {
      isWords = row.cells().stream().allMatch(cell -> Kind.digitRuns(cell) < 2);
    }
    if (!isWords || span < Math.min(2, datedWidth)) {
      return 0;
    }
    // With no date in sight, a header cannot be told from the rows below it but by coming first.
    return datedWidth == 0 && span == width && line.equals(lines.get(0)) ? width + 1 : span;
  }

  private static boolean namesDates(Row row) {
    return row.cells().stream().anyMatch(Names::isDate);
  }
}
