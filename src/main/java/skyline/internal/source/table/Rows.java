package skyline.internal.source.table;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import java.io.Reader;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import skyline.internal.source.format.Unreadable;

/** Streams the rows of a table that are not empty. */
final class Rows {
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
    for (int i = 0; i < record.getFieldCount(); i++) {
      String cell = record.getField(i).replace('\u00a0', ' ').strip();
      // A run of spaces is one separator.
      if (separator != ' ' || !cell.isEmpty()) {
        cells.add(cell);
      }
    }
    return cells;
  }
}
