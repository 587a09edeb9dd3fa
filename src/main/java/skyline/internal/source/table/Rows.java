package skyline.internal.source.table;

import de.siegmar.fastcsv.reader.AbstractBaseCsvCallbackHandler;
import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import java.io.Reader;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import skyline.internal.source.format.DateReader;
import skyline.internal.source.format.Unreadable;

/** Streams the rows of a table that are not empty. */
final class Rows extends AbstractBaseCsvCallbackHandler<Row> {
  private static final int MOST_COLUMNS = 1000;
  private static final int GIT_DATE_WORDS = 6;

  private final DateReader dates = DateReader.asWritten();
  private final Iterator<Row> rows;
  private final char separator;
  private List<String> cells = new ArrayList<>();

  /** Allowing for spaces around quotes takes a parser that is half as fast. */
  Rows(Reader text, char separator, boolean hasPaddedQuotes) {
    this.separator = separator;
    rows =
        CsvReader.builder()
            .fieldSeparator(separator)
            .allowExtraFields(true)
            .allowMissingFields(true)
            .trimWhitespacesAroundQuotes(separator > ' ' && hasPaddedQuotes)
            .allowExtraCharsAfterClosingQuote(separator <= ' ')
            .build(this, text)
            .iterator();
  }

  /** Null after the last. */
  @Nullable Row next() throws Unreadable {
    try {
      while (rows.hasNext()) {
        Row row = rows.next();
        if (row.width() > 0) {
          return row;
        }
      }
      return null;
    } catch (CsvParseException e) {
      throw new Unreadable(
          getStartingLineNumber(), "the row has a stray quotation mark or is too long");
    }
  }

  @Override
  protected void handleBegin(long line) {
    cells = new ArrayList<>(cells.size());
  }

  @Override
  protected void handleField(int index, char[] chars, int offset, int length, boolean quoted) {
    int start = offset;
    int end = offset + length;
    while (start < end && isPadding(chars[start], '[')) {
      start++;
    }
    while (start < end && isPadding(chars[end - 1], ']')) {
      end--;
    }
    // A run of spaces is one separator.
    if (cells.size() < MOST_COLUMNS && (separator != ' ' || start < end)) {
      cells.add(new String(chars, start, end - start));
      joinGitDate();
    }
  }

  /** Logs put their times in brackets. */
  private boolean isPadding(char c, char bracket) {
    return c <= ' ' || (c > '~' && Character.isSpaceChar(c)) || (c == bracket && separator == ' ');
  }

  /** Git spells a date in six words, the last of them an offset. */
  private void joinGitDate() {
    int size = cells.size();
    if (separator == ' ' && size >= GIT_DATE_WORDS && Kind.isOffset(cells.get(size - 1))) {
      List<String> words = cells.subList(size - GIT_DATE_WORDS, size);
      String date = String.join(" ", words);
      if (dates.read(date) != null) {
        words.clear();
        cells.add(date);
      }
    }
  }

  @Override
  protected Row buildRecord() {
    return new Row(getStartingLineNumber(), cells);
  }
}
