package skyline.internal.source.table;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;
import static skyline.internal.job.option.SourceOptions.COUNT_COLUMN;
import static skyline.internal.job.option.SourceOptions.DATE_COLUMN;
import static skyline.internal.job.option.SourceOptions.READ_AS;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.io.input.BOMInputStream;
import org.jspecify.annotations.Nullable;
import skyline.internal.calendar.Amount;
import skyline.internal.calendar.Formulas;
import skyline.internal.calendar.Spellings;
import skyline.internal.calendar.Tally;
import skyline.internal.job.Job;
import skyline.internal.job.value.ReadAs;
import skyline.internal.source.contract.Activity;
import skyline.internal.source.contract.SourceKeys;
import skyline.internal.source.contract.SourceRequest;
import skyline.internal.source.date.DateReader;
import skyline.internal.source.text.Counts;
import skyline.internal.source.text.Document;

/**
 * A CSV in exactly Skyline's own layout: {@code date,count[,KEY]}, with ISO dates that ascend and
 * leave none out. Nothing in it is a total or a comment, and no name is changed.
 */
public final class SavedTable {
  private static final String HEADER = "date,count";

  private final Tally counts = new Tally();
  private String date = "";
  private LocalDate day = LocalDate.MIN;

  private SavedTable() {}

  /** Null for any other content, or where the options ask for another reading. */
  public static @Nullable Activity read(Document content, SourceRequest request)
      throws IOException {
    Job job = request.job();
    if (!content.head(HEADER.length()).equals(HEADER)
        || !requireNonNullElse(job.find(DATE_COLUMN), "date").matches("(?i)date|1")
        || !requireNonNullElse(job.find(COUNT_COLUMN), "count").matches("(?i)count|2")
        || job.has(READ_AS, ReadAs.TOTALS)
        || job.has(READ_AS, ReadAs.DECIMAL_COMMA)) {
      return null;
    }
    // A strict decoder, since a name that another encoding has garbled is not one that was saved.
    Reader text =
        new InputStreamReader(
            BOMInputStream.builder().setByteArray(content.bytes()).get(), UTF_8.newDecoder());
    try (CsvReader<CsvRecord> rows = CsvReader.builder().ofCsvRecord(text)) {
      return new SavedTable().read(rows.iterator(), request);
    } catch (CsvParseException | UncheckedIOException e) {
      return null;
    }
  }

  private @Nullable Activity read(Iterator<CsvRecord> rows, SourceRequest request) {
    List<String> header = rows.next().getFields();
    String key = header.size() == 3 ? Formulas.unescaped(header.get(2)) : null;
    List<String> asked = Stream.ofNullable(request.by()).map(Spellings::folded).toList();
    List<String> own = Stream.ofNullable(key).map(Spellings::folded).toList();
    boolean isSplit = key != null && own.equals(asked);
    List<String> filteredBy = own.stream().filter(request.filter().keys()::contains).toList();
    List<String> wanted = new ArrayList<>(request.keys());
    boolean usesKey = wanted.removeAll(own);
    // Any other column that is asked for is the table reader's to find.
    if (header.size() > 3
        || !header.get(1).equals("count")
        || wanted.stream().anyMatch(k -> k.matches("date|count|\\d+"))) {
      return null;
    }
    while (rows.hasNext()) {
      if (!add(rows.next(), usesKey)) {
        return null;
      }
    }
    if (date.isEmpty()) {
      return null;
    }
    counts.fixSpellings();
    filteredBy.forEach(one -> counts.keep(request.filter().on(one)));
    SourceKeys keys =
        new SourceKeys(isSplit ? key : null, filteredBy, Stream.ofNullable(key).toList(), true);
    return new Activity(counts, "a table (dates from \"date\", counts from \"count\")").with(keys);
  }

  /** False if the row is not as Skyline writes it. */
  private boolean add(CsvRecord row, boolean usesKey) {
    if (!row.getField(0).equals(date)) {
      LocalDate next =
          date.isEmpty() ? DateReader.asWritten().read(row.getField(0)) : day.plusDays(1);
      if (next == null || !next.toString().equals(row.getField(0))) {
        return false;
      }
      day = next;
      date = row.getField(0);
    }
    String count = row.getField(1);
    Amount amount = count.indexOf(',') < 0 ? Counts.decimal(count, '.') : null;
    if (amount == null || amount.isNegative() || amount.exceeds(Amount.MOST) || date.isEmpty()) {
      return false;
    }

    String part = usesKey ? Formulas.unescaped(row.getField(2)) : "";
    counts.add(day, part.isEmpty() ? null : part, amount);
    return true;
  }
}
