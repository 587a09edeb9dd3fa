package skyline.internal.source.sheet;

import java.util.BitSet;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A line of a table, with its cells trimmed.
 *
 * @param typed the cells that their file holds as a number or an elapsed time, and not as text, so
 *     that their spelling has one reading
 */
public record SheetRow(long line, String[] cells, BitSet typed) {
  public static final int MOST_COLUMNS = 1000;

  static final BitSet ALL_TEXT = new BitSet(0);

  /** Stands for the header of a table that has none. */
  public static final SheetRow NONE = new SheetRow(0, new String[0], ALL_TEXT);

  public int size() {
    return cells.length;
  }

  /** Empty for a column that this row stops short of. */
  public String cell(int column) {
    return column < cells.length ? cells[column] : "";
  }

  /** With a space between each and the next. */
  public String cells(int first, int last) {
    return first == last ? cell(first) : (cell(first) + " " + cells(first + 1, last)).strip();
  }

  public List<String> filled() {
    return Stream.of(cells).filter(cell -> !cell.isEmpty()).toList();
  }

  public boolean has(@Nullable String heading) {
    return filled().stream().anyMatch(cell -> cell.equalsIgnoreCase(heading));
  }

  /** The first cell that is not empty. */
  public String lead() {
    int column = 0;
    while (column < size() && cells[column].isEmpty()) {
      column++;
    }
    return cell(column);
  }
}
