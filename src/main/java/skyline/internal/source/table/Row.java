package skyline.internal.source.table;

import java.util.List;
import skyline.internal.source.format.Counts;

/** A line of a table, with its cells trimmed. */
record Row(long line, List<String> cells) {
  /** Stands for the header of a table that has none. */
  static final Row NONE = new Row(0, List.of());

  /** Empty for a column that this row stops short of. */
  String cell(int column) {
    return column < cells.size() ? cells.get(column) : "";
  }

  /** The first cell that is not empty, or empty if all are. */
  String lead() {
    for (String cell : cells) {
      if (!cell.isEmpty()) {
        return cell;
      }
    }
    return "";
  }

  boolean has(String heading) {
    return cells.stream().anyMatch(heading.strip()::equalsIgnoreCase);
  }

  /** The number of cells up to the last that is filled. */
  int width() {
    int width = cells.size();
    while (width > 0 && cells.get(width - 1).isEmpty()) {
      width--;
    }
    return width;
  }

  /** Whether this row, which has no date, is a total, a comment or a rule. */
  boolean isAside() {
    String label = lead().replaceAll("\\d", "");
    // "#1001" is an order's or an issue's number.
    return (label.startsWith("#") && !Counts.isDigit(lead(), 1))
        || Names.isTotal(label)
        || Names.key(label).equals("average")
        || Names.key(String.join("", cells)).isEmpty();
  }
}
