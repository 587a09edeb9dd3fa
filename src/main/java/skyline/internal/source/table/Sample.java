package skyline.internal.source.table;

import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.List;
import skyline.internal.source.format.Content;
import skyline.internal.source.format.DateReader;
import skyline.internal.source.format.Unreadable;

/** A table's first rows, which show its separator and its header. They decide nothing else. */
final class Sample {
  private static final int MOST_CHARS = 1 << 18;
  private static final int MOST_ROWS = 100;
  private static final int MOST_WORDS_OUTSIDE_PROSE = 4;

  private record Line(Row row, List<Kind> kinds) {
    boolean isDated() {
      return kinds.stream().anyMatch(Kind::isDate);
    }

    boolean hasNumber() {
      return kinds.contains(Kind.NUMBER);
    }

    boolean hasDateIn(int column) {
      return column < kinds.size() && kinds.get(column).isDate();
    }
  }

  final char separator;

  /** The last line of a title such as "Exported,2024-05-01", or zero. */
  long datedTitleEnd;

  private final List<Line> lines = new ArrayList<>();
  private int width;

  /** The column that has the most dates, and how many. */
  private int dateColumn;

  private int mostDates;

  private Sample(String head, char separator, DateReader dates) {
    this.separator = separator;
    Rows rows = new Rows(new StringReader(head), separator, true);
    try {
      for (Row row = rows.next(); row != null && lines.size() < MOST_ROWS; row = rows.next()) {
        lines.add(new Line(row, row.cells().stream().map(cell -> Kind.of(cell, dates)).toList()));
        width = Math.max(width, row.cells().size());
      }
    } catch (Unreadable wrongSeparator) {
      // A wrong separator can break the quoting. The right one meets the fault again, in full.
    }
    for (int column = 0; column < width; column++) {
      int count = 0;
      for (Line line : lines) {
        count += line.hasDateIn(column) ? 1 : 0;
      }
      dateColumn = count > mostDates ? column : dateColumn;
      mostDates = Math.max(mostDates, count);
    }
    for (int i = 0; i < lines.size() && !lines.get(i).hasDateIn(dateColumn); i++) {
      Line line = lines.get(i);
      if (line.row().width() == 2 && line.kinds().get(0) == Kind.TEXT && line.hasDateIn(1)) {
        datedTitleEnd = line.row().line();
      }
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
    // Under "date hours", "2024-03-12 7:30" is no moment.
    String heading = best.width == 1 ? best.header().lead() : "";
    if (heading.contains(" ") && Names.mentionsDate(heading) && Names.isDuration(heading)) {
      return new Sample(head, ' ', dates);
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
    return width > 1
        && lines.stream().anyMatch(Line::hasNumber)
        && lines.stream().allMatch(line -> line.row().cells().size() == width);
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
    int datedWidth =
        lines.stream()
            .filter(line -> line.hasDateIn(dateColumn))
            .mapToInt(line -> line.row().width())
            .max()
            .orElse(0);
    int bestRank = 1;
    int widestAbove = 0;
    boolean isBelowData = false;
    for (int i = 0; i < lines.size(); i++) {
      Line line = lines.get(i);
      Line next = lines.get(Math.min(i + 1, lines.size() - 1));
      if (line.isDated() && line.row().line() > datedTitleEnd) {
        widestAbove = Math.max(widestAbove, line.row().width());
        isBelowData |= line.hasNumber() || next.isDated();
        if (namesDates(header) || (isBelowData && Kind.digitRuns(line.row().lead()) > 0)) {
          break;
        }
      } else if (!line.isDated()
          && rank(line, datedWidth) >= bestRank
          && (2 * widestAbove <= Math.min(line.row().width(), datedWidth)
              || (namesDates(line.row()) && !isBelowData))) {
        header = line.row();
        bestRank = rank(line, datedWidth);
      }
    }
    return header;
  }

  /** Zero for a row that cannot be a header. */
  private int rank(Line line, int datedWidth) {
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
