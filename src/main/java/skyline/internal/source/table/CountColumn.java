package skyline.internal.source.table;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import skyline.internal.source.format.Counts;
import skyline.internal.source.format.Unreadable;

/** Chooses the column of counts, if a table has one, and says so where that was a choice. */
final class CountColumn {
  static final int NONE = -1;

  /** Generous, so that "3 km" or "-1" is refused as a count and not passed over as a remark. */
  private static final Pattern NUMERIC =
      Pattern.compile("[^\\p{L}\\d]{0,3}\\d[\\d.,'’\\h]*(?:[eE][+-]\\d+|\\h\\p{L}+|[^\\p{L}\\d])?");

  private static final int UNIX_TIME_DIGITS = 10;
  private static final int SECONDS_A_DAY = 86_400;

  private final @Nullable Row header;
  private final List<Row> body;
  private final int dateColumn;
  private final List<Integer> others = new ArrayList<>();
  private final List<Integer> numeric = new ArrayList<>();

  CountColumn(Sample sample, @Nullable Row header, List<Row> body, int dateColumn) {
    this.header = header;
    this.body = body;
    this.dateColumn = dateColumn;
    List<Integer> dateColumns = sample.dateColumns();
    int width = header == null ? sample.width() : Math.min(sample.width(), header.cells().size());
    for (int column = 0; column < sample.width(); column++) {
      if (column != dateColumn && column < width) {
        others.add(column);
      }
      if (!dateColumns.contains(column) && holdsNumbers(column) && !isLabel(column)) {
        numeric.add(column);
      }
    }
  }

  static boolean looksNumeric(String cell) {
    return NUMERIC.matcher(cell).matches();
  }

  /** {@link #NONE} if each row is one event. What was assumed is added to {@code doubts}. */
  int choose(List<String> doubts) throws Unreadable {
    int named = header == null ? NONE : Headings.countColumn(header, others);
    if (header != null && named != NONE) {
      boolean hasRival = numeric.size() > (numeric.contains(named) ? 1 : 0);
      if (hasRival && !Headings.surelyNamesCounts(header.cell(named))) {
        doubts.add(takenFrom(named) + "; name another column \"count\" to use that");
      }
      return named;
    }
    if (numeric.isEmpty()) {
      return NONE;
    }
    int first = numeric.get(0);
    boolean isLog = hasTimesOfDay();
    if (isLog && others.size() > 1) {
      doubts.add("each row counts as one; to sum " + nameOf(first) + ", name it \"count\"");
      return NONE;
    }
    if (numeric.size() > 1) {
      throw new Unreadable(
          "both "
              + nameOf(first)
              + " and "
              + nameOf(numeric.get(1))
              + " hold numbers; name one \"count\" in a header, or keep only the dates to count rows");
    }
    if (isLog || others.size() > 1) {
      doubts.add(takenFrom(first) + "; to count rows, remove it");
    }
    return first;
  }

  private String takenFrom(int column) {
    return "the counts are taken from " + nameOf(column);
  }

  private String nameOf(int column) {
    return Headings.nameOf(header, column);
  }

  /** Daily figures may carry a time too, but then it is the same in every row. */
  private boolean hasTimesOfDay() {
    Set<String> times = new HashSet<>();
    for (Row row : body) {
      String cell = row.cell(dateColumn);
      int colon = cell.indexOf(':');
      if (colon >= 2 && colon + 3 <= cell.length()) {
        times.add(cell.substring(colon - 2, colon + 3));
      } else if (cell.length() >= UNIX_TIME_DIGITS && Counts.isDigits(cell)) {
        times.add(Long.toString(Long.parseLong(cell, 0, UNIX_TIME_DIGITS, 10) % SECONDS_A_DAY));
      }
    }
    return times.size() > 1;
  }

  private boolean holdsNumbers(int column) {
    int numbers = 0;
    int words = 0;
    for (Row row : body) {
      if (looksNumeric(row.cell(column))) {
        numbers++;
      } else if (!row.cell(column).isEmpty()) {
        words++;
      }
    }
    return numbers > 0 && numbers >= words;
  }

  /** R and pandas number their rows in a first column that has no name. */
  private boolean isLabel(int column) {
    return header != null
        && (Headings.namesLabels(header.cell(column)) || (column == 0 && header.cell(0).isEmpty()));
  }
}
