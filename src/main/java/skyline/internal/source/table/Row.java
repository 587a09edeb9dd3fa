package skyline.internal.source.table;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import skyline.internal.source.format.Counts;

/** A line of a table. Its trimmed cells share one text, since few of them are ever taken out. */
record Row(long line, char[] text, int[] ends, boolean hasLineBreak) {
  /** Stands for the header of a table that has none. */
  static final Row NONE = new Row(0, new char[0], new int[0], false);

  private static final Pattern DIGITS = Pattern.compile("\\d+");
  private static final long FNV_PRIME = 0x100000001b3L;

  int size() {
    return ends.length;
  }

  /** Empty for a column that this row stops short of. */
  String cell(int column) {
    return cells(column, column);
  }

  /** With a space between each and the next. */
  String cells(int first, int last) {
    return first < size()
        ? new String(text, start(first), ends[Math.min(last, size() - 1)] - start(first))
        : "";
  }

  private int start(int column) {
    return column == 0 ? 0 : ends[column - 1] + 1;
  }

  /** With {@code ofShape}, cells that differ only in digits past their second place share it. */
  long hash(int column, boolean ofShape) {
    int start = start(column);
    int end = ends[column];
    int exact = ofShape ? start + 2 : end;
    long hash = FNV_PRIME;
    for (int i = start; i < end; i++) {
      char c = text[i];
      hash = (hash ^ (i >= exact && c >= '0' && c <= '9' ? '0' : c)) * FNV_PRIME;
    }
    return hash;
  }

  List<String> filled() {
    return IntStream.range(0, size()).mapToObj(this::cell).filter(c -> !c.isEmpty()).toList();
  }

  boolean has(@Nullable String heading) {
    return filled().stream().anyMatch(cell -> cell.equalsIgnoreCase(heading));
  }

  /** The first cell that is not empty. */
  String lead() {
    int column = 0;
    while (column < size() && cell(column).isEmpty()) {
      column++;
    }
    return cell(column);
  }

  /** Whether this row, which has no date, is a comment, a total or a rule. */
  boolean isAside() {
    String lead = lead();
    String key = Names.key(lead);
    // "#1001" is an order's or an issue's number.
    return (lead.startsWith("#") && !Counts.isDigit(lead, 1))
        || Names.TOTAL.keys.contains(DIGITS.matcher(key).replaceAll(""))
        || key.equals("average")
        || (key.isEmpty() && Names.key(toString()).isEmpty());
  }

  @Override
  public String toString() {
    return cells(0, size());
  }
}
