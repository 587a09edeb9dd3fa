package skyline.internal.source.table;

import de.siegmar.fastcsv.reader.AbstractBaseCsvCallbackHandler;
import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import java.io.Reader;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.ForkJoinTask;
import org.jspecify.annotations.Nullable;
import skyline.internal.source.format.DateReader;
import skyline.internal.source.format.Unreadable;

/** Streams the rows of a table that are not empty. */
final class Rows extends AbstractBaseCsvCallbackHandler<Row> {
  static final int MOST_COLUMNS = 1000;
  static final int CHARS_IN_A_BATCH = 1 << 18;
  private static final int GIT_DATE_WORDS = 6;

  interface Visitor {
    void visit(Row row) throws Unreadable;
  }

  private final DateReader dates = DateReader.asWritten();
  private final int[] ends = new int[MOST_COLUMNS];
  private final Iterator<Row> rows;
  private final boolean isSpaced;
  private char[] text = new char[0];
  private int used;
  private int size;
  private boolean hasLineBreak;
  private @Nullable Unreadable fault;

  /** Allowing for spaces around quotes takes a parser that is half as fast. */
  Rows(Reader content, char separator, boolean hasPaddedQuotes) {
    isSpaced = separator == ' ';
    rows =
        CsvReader.builder()
            .fieldSeparator(separator)
            .allowExtraFields(true)
            .allowMissingFields(true)
            .trimWhitespacesAroundQuotes(separator > ' ' && hasPaddedQuotes)
            .allowExtraCharsAfterClosingQuote(separator <= ' ')
            .build(this, content)
            .iterator();
  }

  /** Empty at the end, and after a row that cannot be split. */
  List<Row> nextBatch() {
    List<Row> batch = new ArrayList<>();
    try {
      for (int chars = 0; fault == null && chars < CHARS_IN_A_BATCH && rows.hasNext(); ) {
        Row row = rows.next();
        batch.add(row);
        chars += row.text().length;
      }
    } catch (CsvParseException e) {
      fault =
          new Unreadable(
              getStartingLineNumber(), "the row has a stray quotation mark or is too long");
    }
    return batch;
  }

  /** Splitting is half of the work, so another thread does it, one batch ahead. */
  void visit(long firstLine, long lastLine, Visitor visitor) throws Unreadable {
    for (List<Row> batch = nextBatch(); !batch.isEmpty(); ) {
      ForkJoinTask<List<Row>> next = ForkJoinTask.adapt(this::nextBatch).fork();
      for (Row row : batch) {
        if (row.line() >= firstLine && row.line() <= lastLine) {
          visitor.visit(row);
        }
      }
      batch = next.join();
    }
    if (fault != null) {
      throw fault;
    }
  }

  @Override
  protected void handleBegin(long line) {
    used = 0;
    hasLineBreak = false;
    size = 0;
  }

  @Override
  protected void handleField(int index, char[] chars, int offset, int length, boolean quoted) {
    int start = offset;
    int end = offset + length;
    while (start < end && isPadding(chars[start])) {
      start++;
    }
    while (start < end && isPadding(chars[end - 1])) {
      end--;
    }
    for (int i = start; quoted && i < end; i++) {
      hasLineBreak |= chars[i] == '\n';
    }
    // A run of spaces is one separator.
    if (size < MOST_COLUMNS && (start < end || !isSpaced)) {
      text = used + length < text.length ? text : Arrays.copyOf(text, 2 * (used + length + 1));
      System.arraycopy(chars, start, text, used, end - start);
      used += end - start;
      ends[size++] = used;
      if (isSpaced && size >= GIT_DATE_WORDS && (chars[start] == '+' || chars[start] == '-')) {
        joinGitDate(size - GIT_DATE_WORDS);
      }
      text[used++] = ' ';
    }
  }

  /** Logs put their times in brackets. */
  private boolean isPadding(char c) {
    return c <= ' ' || (c > '~' ? Character.isSpaceChar(c) : isSpaced && (c == '[' || c == ']'));
  }

  /** Git spells a date in six words, the last of them an offset. */
  private void joinGitDate(int first) {
    if (dates.read(new Row(0, text, ends, false).cells(first, size - 1)) != null) {
      ends[first] = used;
      size = first + 1;
    }
  }

  @Override
  protected @Nullable Row buildRecord() {
    return used == size
        ? null
        : new Row(
            getStartingLineNumber(),
            Arrays.copyOf(text, used),
            Arrays.copyOf(ends, size),
            hasLineBreak);
  }
}
