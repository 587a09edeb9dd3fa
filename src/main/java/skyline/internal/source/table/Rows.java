package skyline.internal.source.table;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import java.io.Reader;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import skyline.internal.source.format.DateReader;
import skyline.internal.source.format.Unreadable;

/** Streams the rows of a table that are not empty. */
final class Rows {
  private static final int MOST_COLUMNS = 1000;
  private static final int GIT_DATE_WORDS = 6;

  private final DateReader dates = DateReader.asWritten();
  private final Iterator<CsvRecord> records;
  private final char separator;
  private long line;

  Rows(Reader text, char separator) {
    this.separator = separator;
    records =
        CsvReader.builder()
            .fieldSeparator(separator)
            .allowExtraFields(true)
            .allowMissingFields(true)
            .trimWhitespacesAroundQuotes(separator > ' ')
            .allowExtraCharsAfterClosingQuote(separator <= ' ')
            .ofCsvRecord(text)
            .iterator();
  }

  /** Null after the last. */
  @Nullable Row next() throws Unreadable {
    try {
      while (records.hasNext()) {
        CsvRecord record = records.next();
        line = record.getStartingLineNumber();
        Row row = new Row(line, cellsOf(record));
        if (!row.lead().isEmpty()) {
          return row;
        }
      }
      return null;
    } catch (CsvParseException e) {
      throw new Unreadable(line + 1, "the row has a stray quotation mark or is too long");
    }
  }

  private List<String> cellsOf(CsvRecord record) {
    List<String> cells = new ArrayList<>(record.getFieldCount());
    for (int i = 0; i < Math.min(MOST_COLUMNS, record.getFieldCount()); i++) {
      String cell = record.getField(i).replace('\u00a0', ' ').strip();
      if (separator != ' ') {
        cells.add(cell);
      } else if (!cell.isEmpty()) {
        addWord(cell, cells);
      }
    }
    return cells;
  }

  /** Logs put their times in brackets, and git spells a date in six words that end in an offset. */
  private void addWord(String word, List<String> cells) {
    int start = word.charAt(0) == '[' ? 1 : 0;
    cells.add(
        word.substring(start, word.length() - (word.charAt(word.length() - 1) == ']' ? 1 : 0)));
    if (cells.size() >= GIT_DATE_WORDS && Kind.isOffset(word)) {
      List<String> last = cells.subList(cells.size() - GIT_DATE_WORDS, cells.size());
      String date = String.join(" ", last);
      if (dates.read(date) != null) {
        last.clear();
        cells.add(date);
      }
    }
  }
}
