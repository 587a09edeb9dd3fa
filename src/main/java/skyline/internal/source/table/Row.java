package skyline.internal.source.table;

import java.util.List;
import java.util.Set;

/** A line of a table, with its cells trimmed. */
record Row(long line, List<String> cells) {
  private static final Set<String> SUMMARY_LABELS =
      Set.of("total", "totals", "grandtotal", "subtotal", "sum", "summe", "gesamt", "average");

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

  /** Whether this row, which has no date, is a total, a comment or a rule. */
  boolean isAside() {
    String lead = lead();
    return lead.startsWith("#")
        || SUMMARY_LABELS.contains(Headings.key(lead.replaceAll("\\d", "")))
        || Headings.key(String.join("", cells)).isEmpty();
  }
}
