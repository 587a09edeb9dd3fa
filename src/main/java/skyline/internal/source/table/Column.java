package skyline.internal.source.table;

import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import skyline.internal.calendar.Wording;
import skyline.internal.source.format.DateReader;

/** What one column holds over the whole file. */
@SuppressWarnings("EnumOrdinal") // Kinds are counted in an array, since every cell adds to it.
final class Column {
  /**
   * Telling a kind is slow, so it is done once for equal cells, and past this many different ones,
   * once for cells of one shape. With this many different texts, a column is text to its end.
   */
  private static final int MOST_DIFFERENT = 1000;

  /** Rows wider than this go by shape from the start, to keep the number of known cells down. */
  private static final int WIDE = 100;

  private static final class Cell {
    final String text;
    final Kind kind;
    final boolean hasTime;
    boolean isNoted;

    Cell(String text, DateReader dates) {
      this.text = text;
      kind = Kind.of(text, dates);
      hasTime = (kind.isDate() || kind == Kind.CLOCK) && !DateReader.timeOfDay(text).isEmpty();
    }
  }

  final int index;
  final String heading;

  /** As a message calls it. */
  final String name;

  private final int[] kinds = new int[Kind.values().length];
  private final Map<Long, Cell> known = new HashMap<>();
  private int texts;
  private Cell last = new Cell("", DateReader.asWritten());
  private String time = "";

  /** Daily figures may carry a time too, but then it is the same in every row. */
  boolean hasTimesOfDay;

  Column(Row header, int index) {
    this.index = index;
    heading = header.cell(index);
    String number = "column " + (index + 1);
    boolean isShared = Collections.frequency(header.filled(), heading) > 1;
    String quoted = Wording.quoted(heading) + (isShared ? " (" + number + ")" : "");
    name = heading.isEmpty() ? number : quoted;
  }

  /** As an option takes it. */
  String option() {
    return heading.isEmpty() ? Integer.toString(index + 1) : heading;
  }

  /** The column with that number, or else with that heading in any letter case. */
  static @Nullable Column find(String typed, List<Column> among) {
    String name = typed.strip();
    return Stream.concat(
            among.stream().filter(column -> name.equals(Integer.toString(column.index + 1))),
            among.stream().filter(column -> name.equalsIgnoreCase(column.option())))
        .findFirst()
        .orElse(null);
  }

  /** The kind of the row's cell, which {@link #note} may then add to the column. */
  Kind look(Row row, DateReader dates) {
    if (texts < MOST_DIFFERENT) {
      long hash = row.hash(index, known.size() >= MOST_DIFFERENT || row.size() > WIDE);
      Cell cell = known.get(hash);
      if (cell == null) {
        cell = new Cell(row.cell(index), dates);
        known.put(hash, cell);
        texts += cell.kind == Kind.TEXT ? 1 : 0;
      }
      last = cell;
    }
    return last.kind;
  }

  void note(Row row) {
    kinds[last.kind.ordinal()]++;
    last.isNoted = true;
    if (!hasTimesOfDay && last.hasTime) {
      String own = DateReader.timeOfDay(row.cell(index));
      hasTimesOfDay = hasTime() && !own.equals(time);
      time = own;
    }
  }

  /** One for each shape at least. */
  Stream<String> cells(Kind kind) {
    return known.values().stream().filter(c -> c.isNoted && c.kind == kind).map(c -> c.text);
  }

  boolean mayBeYears() {
    return count(Kind.NUMBER) > 0 && cells(Kind.NUMBER).allMatch(cell -> cell.matches("(19|20).."));
  }

  boolean hasTime() {
    return !time.isEmpty();
  }

  boolean mayHoldTotals() {
    return texts == MOST_DIFFERENT || cells(Kind.TEXT).anyMatch(Names.TOTAL::has);
  }

  boolean isPadding() {
    return heading.isEmpty() && filled() == 0;
  }

  int count(Kind... wanted) {
    int count = 0;
    for (Kind each : wanted) {
      count += kinds[each.ordinal()];
    }
    return count;
  }

  int filled() {
    return count(Kind.values()) - count(Kind.EMPTY, Kind.MISSING);
  }

  boolean holdsOnly(Kind... wanted) {
    return filled() > 0 && count(wanted) == filled();
  }

  boolean holdsMostly(Kind... wanted) {
    return filled() > 0 && 2 * count(wanted) >= filled();
  }
}
