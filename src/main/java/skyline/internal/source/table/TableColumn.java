package skyline.internal.source.table;

import static skyline.internal.source.table.CellKind.CLOCK;
import static skyline.internal.source.table.CellKind.EMPTY;
import static skyline.internal.source.table.CellKind.NUMBER;
import static skyline.internal.source.table.CellKind.TEXT;

import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import skyline.internal.calendar.Spellings;
import skyline.internal.calendar.Wording;
import skyline.internal.source.date.DateReader;
import skyline.internal.source.sheet.SheetRow;
import skyline.internal.source.text.TwoReadings.Choice;

/** What one column holds over the whole table. */
@SuppressWarnings("EnumOrdinal") // Kinds are counted in an array, since every cell adds to it.
final class TableColumn {
  /**
   * Telling a kind is slow, so it is done once for equal cells, and past this many different ones,
   * once for cells of one shape. With this many different texts, a column is text to its end.
   */
  private static final int MOST_DIFFERENT = 1000;

  /** Rows wider than this go by shape from the start, to keep the number of known cells down. */
  private static final int WIDE = 100;

  private static final int LONGEST_SHAPE = 100;
  private static final long FNV_PRIME = 0x100000001b3L;

  private static final class Sample {
    final String text;
    final CellKind kind;
    final boolean hasTime;
    boolean isNoted;

    Sample(String text, DateReader dates) {
      this.text = text;
      kind = CellKind.of(text, dates);
      hasTime = (kind.isDate() || kind == CLOCK) && !DateReader.timeOfDay(text).isEmpty();
    }
  }

  final int index;
  final String heading;

  /** As a message calls it. */
  final String name;

  private final int[] kinds = new int[CellKind.values().length];
  private final Map<Long, Sample> known = new HashMap<>();
  private int texts;
  private Sample last = new Sample("", DateReader.asWritten());

  /** The time of day of its first row that has one. */
  String time = "";

  /** Daily figures may carry a time too, but then it is the same in every row. */
  boolean hasTimesOfDay;

  /** Whether its file says that its clocks are durations. */
  boolean isElapsed;

  TableColumn(SheetRow header, int index) {
    this.index = index;
    heading = header.cell(index);
    String number = "column " + (index + 1);
    boolean isShared = Collections.frequency(Arrays.asList(header.cells()), heading) > 1;
    String quoted = Wording.quoted(heading) + (isShared ? " (" + number + ")" : "");
    name = heading.isEmpty() ? number : quoted;
  }

  /** The column with that number, or else the first with that heading in any spelling. */
  static @Nullable TableColumn find(String typed, List<TableColumn> among) {
    String name = Spellings.folded(typed);
    return Stream.concat(
            among.stream().filter(column -> name.equals(Integer.toString(column.index + 1))),
            among.stream().filter(column -> name.equals(Spellings.folded(column.heading))))
        .findFirst()
        .orElse(null);
  }

  /** What names it to {@link #find}, and a calendar's parts after it. */
  String key() {
    return heading.isEmpty() ? Integer.toString(index + 1) : heading;
  }

  Choice choice(String option, List<TableColumn> all) {
    boolean isFound =
        !heading.isEmpty() && !heading.equalsIgnoreCase("rows") && equals(find(heading, all));
    return Choice.named(option, heading, index + 1, isFound);
  }

  /** The kind of the row's cell, which {@link #note} may then add to the column. */
  CellKind look(SheetRow row, DateReader dates) {
    if (texts < MOST_DIFFERENT) {
      String cell = row.cell(index);
      long hash = hash(cell, known.size() >= MOST_DIFFERENT || row.size() > WIDE);
      Sample sample = known.get(hash);
      if (sample == null) {
        sample = new Sample(cell, dates);
        known.put(hash, sample);
        texts += sample.kind == TEXT ? 1 : 0;
      }
      last = sample;
    }
    return last.kind;
  }

  /** With {@code ofShape}, cells that differ only in digits past their second place share it. */
  private static long hash(String cell, boolean ofShape) {
    long hash = FNV_PRIME;
    for (int i = 0, end = Math.min(cell.length(), LONGEST_SHAPE); i < end; i++) {
      char c = cell.charAt(i);
      hash = (hash ^ (ofShape && i >= 2 && c >= '0' && c <= '9' ? '0' : c)) * FNV_PRIME;
    }
    return hash;
  }

  void note(SheetRow row) {
    kinds[last.kind.ordinal()]++;
    last.isNoted = true;
    isElapsed |= last.kind == CLOCK && row.typed().get(index);
    if (!hasTimesOfDay && last.hasTime) {
      String own = DateReader.timeOfDay(row.cell(index));
      hasTimesOfDay = !time.isEmpty() && !own.equals(time);
      time = own;
    }
  }

  /** One for each shape at least. */
  Stream<String> cells(CellKind kind) {
    return known.values().stream().filter(c -> c.isNoted && c.kind == kind).map(c -> c.text);
  }

  boolean mayBeYears() {
    return holdsOnly(NUMBER) && cells(NUMBER).allMatch(cell -> cell.matches("(19|20).."));
  }

  boolean mayHoldTotals() {
    return texts == MOST_DIFFERENT || cells(TEXT).anyMatch(Vocabulary::mentionsTotal);
  }

  /** Whether its numbers name something, as in "Order Number". "Sales this year" holds no years. */
  boolean isId() {
    String words = String.join(" ", Vocabulary.words(heading));
    return Vocabulary.ID.has(heading)
        || words.matches(
            ".*\\b(id|version)\\b.*|(day|week) of .*|.*(nummer|referenz)|(?!.*\\bof\\b).+ (number|no|nr|code)")
        || (words.matches(".*\\byear\\b.*") && mayBeYears());
  }

  int count(CellKind... wanted) {
    return Stream.of(wanted).mapToInt(kind -> kinds[kind.ordinal()]).sum();
  }

  int filled() {
    return count(CellKind.values()) - count(EMPTY);
  }

  boolean holdsOnly(CellKind... wanted) {
    return filled() > 0 && count(wanted) == filled();
  }

  boolean holdsMostly(CellKind... wanted) {
    return filled() > 0 && 2 * count(wanted) >= filled();
  }
}
