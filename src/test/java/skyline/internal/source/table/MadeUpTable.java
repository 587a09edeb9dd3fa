package skyline.internal.source.table;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.jr.ob.JSON;
import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import java.io.IOException;
import java.io.StringWriter;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import skyline.internal.source.sheet.Workbooks;

/** A table that is made from known values, so that its true sums owe nothing to the reader. */
final class MadeUpTable {
  private static final List<String> DATES =
      List.of(
          "uuuu-MM-dd",
          "uuuu/M/d",
          "dd.MM.uuuu",
          "M/d/uu",
          "MMM d, uuuu",
          "EEEE d MMMM uuuu",
          "uuuuMMdd");
  private static final List<String> NAMES = List.of("Run", "Zoë", "a, b; c|d", "say \"hi\"", "<&>");

  final List<List<Object>> rows = new ArrayList<>();
  final Map<LocalDate, BigDecimal> sums = new TreeMap<>();
  private final Random random;

  /** Each row has a twin, so that the parts "one" and "twin" get equal inputs. */
  MadeUpTable(Random random) {
    this.random = random;
    List<String> header = new ArrayList<>(List.of("Date", "km", "who", "note", "id"));
    Collections.shuffle(header, random);
    rows.add(List.copyOf(header));
    LocalDate day = LocalDate.of(2023, 1, 1).plusDays(random.nextInt(300));
    int decimals = random.nextInt(7);
    for (int i = any(List.of(1, 3, 20, 70)); i > 0; i--) {
      day = day.plusDays(random.nextInt(4));
      BigDecimal km = BigDecimal.valueOf(random.nextInt(30_000), decimals);
      for (String who : List.of("one", "twin")) {
        Map<String, Object> cells =
            Map.of(
                "Date", day, "km", km, "who", who, "note", any(NAMES), "id", random.nextInt(9000));
        rows.add(header.stream().map(cells::get).toList());
        sums.merge(day, km, BigDecimal::add);
      }
    }
  }

  private <T> T any(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }

  /** As in "2024-03-12=3.5", for the active days. */
  String activeDays() {
    return sums.entrySet().stream()
        .filter(day -> day.getValue().signum() > 0)
        .map(day -> day.getKey() + "=" + day.getValue().stripTrailingZeros().toPlainString())
        .collect(joining(" "));
  }

  /** A text, and the options that say how it is spelled. */
  record Saved(String text, String options) {}

  /** As one of the world's spreadsheets would save it. */
  Saved asText() throws IOException {
    String pattern = any(DATES);
    Locale numbers = any(List.of(Locale.US, Locale.GERMANY, Locale.FRANCE));
    String grouping = any(List.of("%.", "%,."));
    StringWriter text = new StringWriter().append(any(List.of("", "", "\ufeff", "My data\n\n")));
    try (CsvWriter csv =
        CsvWriter.builder()
            .fieldSeparator(any(List.of(',', ';', '\t', '|')))
            .lineDelimiter(any(List.of(LineDelimiter.LF, LineDelimiter.CRLF)))
            .build(text)) {
      for (List<Object> row : rows) {
        csv.writeRecord(
            row.stream()
                .map(
                    cell ->
                        cell instanceof LocalDate day
                            ? DateTimeFormatter.ofPattern(pattern, Locale.US).format(day)
                            : cell instanceof BigDecimal km
                                ? String.format(numbers, grouping + km.scale() + "f", km)
                                : cell.toString())
                .toList());
      }
    }
    return new Saved(
        text.toString(),
        (pattern.startsWith("M/") ? "readAs=mdy" : "readAs=dmy")
            + (numbers.equals(Locale.US) ? " readAs=decimal-point" : " readAs=decimal-comma"));
  }

  String asJson() throws IOException {
    List<Map<Object, Object>> records = new ArrayList<>();
    for (List<Object> row : rows.subList(1, rows.size())) {
      Map<Object, Object> record = new LinkedHashMap<>();
      row.forEach(
          cell ->
              record.put(
                  rows.get(0).get(record.size()),
                  cell instanceof LocalDate ? cell.toString() : cell));
      records.add(record);
    }
    return JSON.std.asString(records);
  }

  Workbooks asWorkbook() {
    Workbooks book = new Workbooks().sheet("Runs", rows);
    book.from1904 = random.nextBoolean();
    return book;
  }
}
