package skyline.internal.source.sheet;

import de.siegmar.fastcsv.reader.AbstractBaseCsvCallbackHandler;
import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.FieldMismatchStrategy;
import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ForkJoinTask;
import org.jspecify.annotations.Nullable;
import skyline.internal.calendar.Spellings;
import skyline.internal.source.date.DateReader;
import skyline.internal.source.text.Document;
import skyline.internal.source.text.Unreadable;

/** Text whose cells a character parts. A run of spaces is one separator. */
public record TextSheet(Document content, char separator) implements Sheet {
  private static final int CHARS_IN_THE_HEAD = 1 << 18;

  /** Small, so that its rows are garbage before a collection has to move them. */
  private static final int CHARS_IN_A_BATCH = 1 << 15;

  private static final int GIT_DATE_WORDS = 6;

  /** A wrong separator can break the quoting. The right one meets the fault again, in full. */
  @Override
  public List<SheetRow> head(int rows) throws IOException {
    return new Splitter(new StringReader(content.head(CHARS_IN_THE_HEAD)), true)
        .nextBatch(rows, CHARS_IN_THE_HEAD);
  }

  /** Splitting is half of the work, so another thread does it, one batch ahead. */
  @Override
  public void forEachRow(Visitor visitor) throws IOException {
    Splitter splitter = new Splitter(content.open(), content.hasPaddedQuotes());
    Callable<List<SheetRow>> split = () -> splitter.nextBatch(Integer.MAX_VALUE, CHARS_IN_A_BATCH);
    for (List<SheetRow> batch = splitter.nextBatch(1, 1); !batch.isEmpty(); ) {
      ForkJoinTask<List<SheetRow>> next = ForkJoinTask.adapt(split).fork();
      for (SheetRow row : batch) {
        visitor.visit(row);
      }
      batch = next.join();
    }
    if (splitter.fault != null) {
      throw splitter.fault;
    }
  }

  private final class Splitter extends AbstractBaseCsvCallbackHandler<SheetRow> {
    private final DateReader dates = DateReader.asWritten();
    private final String[] cells = new String[SheetRow.MOST_COLUMNS];
    private final Iterator<SheetRow> rows;
    private int size;
    private int filled;
    private int chars;
    private @Nullable Unreadable fault;

    /** Allowing for spaces around quotes takes a parser that is half as fast. */
    Splitter(Reader text, boolean hasPaddedQuotes) {
      rows =
          CsvReader.builder()
              .fieldSeparator(separator)
              .extraFieldStrategy(FieldMismatchStrategy.IGNORE)
              .missingFieldStrategy(FieldMismatchStrategy.IGNORE)
              .trimWhitespacesAroundQuotes(separator > ' ' && hasPaddedQuotes)
              .allowExtraCharsAfterClosingQuote(separator <= ' ')
              .build(this, text)
              .iterator();
    }

    /** Empty at the end, and after a row that cannot be split. */
    List<SheetRow> nextBatch(int mostRows, int mostChars) {
      List<SheetRow> batch = new ArrayList<>();
      try {
        for (chars = 0;
            fault == null && chars < mostChars && batch.size() < mostRows && rows.hasNext(); ) {
          batch.add(rows.next());
        }
      } catch (CsvParseException e) {
        long line = getStartingLineNumber();
        fault = new Unreadable(line, "the row has a stray quotation mark or is too long");
      }
      return batch;
    }

    @Override
    protected void handleBegin(long line) {
      size = 0;
      filled = 0;
    }

    @Override
    protected void handleField(int index, char[] text, int offset, int length, boolean quoted) {
      String cell = new String(text, offset, length);
      int last = offset + length - 1;
      boolean isBare = length > 0 && isPrintableAscii(text[offset]) && isPrintableAscii(text[last]);
      cell = isBare ? cell : Spellings.stripped(cell);
      chars += length + 1;
      if (separator == ' ') {
        // Logs put their times in brackets.
        cell = cell.startsWith("[") ? cell.substring(1) : cell;
        cell = cell.endsWith("]") ? cell.substring(0, cell.length() - 1) : cell;
      }
      if (size < cells.length && (separator != ' ' || !cell.isEmpty())) {
        cells[size++] = cell;
        filled += cell.length();
        if (separator == ' ' && size >= GIT_DATE_WORDS && "+-".indexOf(cell.charAt(0)) >= 0) {
          joinGitDate(size - GIT_DATE_WORDS);
        }
      }
    }

    private static boolean isPrintableAscii(char c) {
      return c > ' ' && c <= '~';
    }

    /** Git spells a date in six words, the last of them an offset. */
    private void joinGitDate(int first) {
      String date = String.join(" ", Arrays.copyOfRange(cells, first, size));
      if (dates.read(date) != null) {
        cells[first] = date;
        size = first + 1;
      }
    }

    @Override
    protected @Nullable SheetRow buildRecord() {
      // Between spaces, a date in a comment would stand in a cell of its own.
      if (filled == 0 || (separator == ' ' && cells[0].equals("#"))) {
        return null;
      }
      String[] own = new String[size];
      System.arraycopy(cells, 0, own, 0, size);
      return new SheetRow(getStartingLineNumber(), own, SheetRow.ALL_TEXT);
    }
  }
}
