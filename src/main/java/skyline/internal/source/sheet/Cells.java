package skyline.internal.source.sheet;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import skyline.internal.calendar.Spellings;

/** Gathers one row's cells, in any order. Columns past the limit are passed over. */
final class Cells {
  private final List<String> texts = new ArrayList<>();
  private final BitSet typed = new BitSet();

  /** False if the column already holds something else. */
  boolean set(int column, String value, boolean isTyped) {
    String text = Spellings.stripped(value);
    if (column >= SheetRow.MOST_COLUMNS || text.isEmpty()) {
      return true;
    }
    while (texts.size() <= column) {
      texts.add("");
    }
    typed.set(column, isTyped);
    String before = texts.set(column, text);
    return before.isEmpty() || before.equals(text);
  }

  boolean isEmpty() {
    return texts.isEmpty();
  }

  SheetRow row(long line) {
    return new SheetRow(line, texts.toArray(new String[0]), typed);
  }
}
