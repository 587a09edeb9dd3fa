package skyline.internal.source.table;

import static org.assertj.core.api.Assertions.assertThat;

import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import java.io.IOException;
import java.io.StringWriter;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.IntFunction;
import org.junit.jupiter.api.Test;
import skyline.internal.report.Failure;
import skyline.internal.source.Run;
import skyline.internal.source.contract.TableColumns;

/** Tables are made from known values, so their true totals owe nothing to the reader. */
class GeneratedTablesTest {
  private static final int TABLES = 1500;
  private static final List<String> DATES =
      List.of(
          "uuuu-MM-dd",
          "uuuu/M/d",
          "dd.MM.uuuu",
          "M/d/uu",
          "MMM d, uuuu",
          "EEEE d MMMM uuuu",
          "uuuuMMdd",
          "uuuu-MM-dd'T'HH:mm:ss'Z'",
          "uuuu-MM-dd HH:mm:ss '+0100'",
          "M/d/uuuu h:mm a");
  private static final List<String> OTHER_HEADINGS =
      List.of("id", "note", "sha", "ip", "offset", "year", "Rating");

  /** A way to write values: the heading, the spelling of a number, and how many of it make one. */
  private record Spelling(String heading, IntFunction<String> text, int perCount, int most) {}

  private static final List<Spelling> SPELLINGS =
      List.of(
          new Spelling("count", Integer::toString, 1, 40),
          new Spelling("steps", n -> String.format(Locale.US, "%,d", n), 1, 30_000),
          new Spelling("Schritte", n -> String.format(Locale.GERMANY, "%,d", n), 1, 30_000),
          new Spelling("pas", n -> String.format(Locale.FRANCE, "%,d", n), 1, 30_000),
          new Spelling("km", n -> Double.toString(n / 1000.0), 1000, 20_000),
          new Spelling("Strecke", n -> String.format(Locale.GERMANY, "%.2f", n / 100.0), 100, 900),
          new Spelling("hours", n -> String.format(Locale.US, "%d:%02d", n / 60, n % 60), 1, 600),
          new Spelling("practice", n -> n + "min", 1, 90),
          new Spelling("done", n -> n == 0 ? "no" : "yes", 1, 1));

  private final Random random = new Random(11);

  private <T> T any(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }

  private String otherCell(String heading) {
    return switch (heading) {
      case "id" -> Integer.toString(random.nextInt(9000));
      case "note" -> any(List.of("", "fix 42 docs", "a, b; c|d", "say \"hi\"", "two\nlines"));
      case "sha" -> Integer.toHexString(random.nextInt());
      case "ip" -> "192.168." + random.nextInt(256) + "." + random.nextInt(256);
      case "offset" -> any(List.of("+0100", "-0500"));
      case "year" -> Integer.toString(1950 + random.nextInt(70));
      default -> any(List.of("", "3", "4.5"));
    };
  }

  private record Generated(String text, String countHeading, long total) {}

  private Generated generate() throws IOException {
    Spelling spelling = any(SPELLINGS);
    boolean isEvents = random.nextInt(4) == 0;
    DateTimeFormatter dates = DateTimeFormatter.ofPattern(any(DATES), Locale.US);
    List<String> header = new ArrayList<>(OTHER_HEADINGS);
    Collections.shuffle(header, random);
    header.subList(any(List.of(0, 0, 1, 3)), header.size()).clear();
    header.add(random.nextInt(header.size() + 1), "Date");
    if (!isEvents) {
      header.add(random.nextInt(header.size() + 1), spelling.heading());
    }
    StringWriter text = new StringWriter().append(any(List.of("", "", "\ufeff", "My data\n\n")));
    Map<LocalDate, Long> sums = new TreeMap<>();
    try (CsvWriter csv =
        CsvWriter.builder()
            .fieldSeparator(any(List.of(',', ';', '\t', '|')))
            .lineDelimiter(any(List.of(LineDelimiter.LF, LineDelimiter.CRLF)))
            .build(text)) {
      csv.writeRecord(header);
      LocalDateTime time = LocalDateTime.of(2023, 1, 1, 0, 0).plusDays(random.nextInt(300));
      int rows = any(List.of(2, 5, 30, 130));
      int blankRows = any(List.of(0, 0, rows - 2));
      String none = any(List.of("", "-", "NA", "NaN"));
      for (int row = 0; row < rows; row++) {
        time = time.plusMinutes(random.nextInt(3000));
        int value = row < blankRows ? 0 : random.nextInt(spelling.most() + 1);
        sums.merge(time.toLocalDate(), isEvents ? spelling.perCount() : (long) value, Long::sum);
        Map<String, String> cells =
            Map.of(
                "Date",
                dates.format(time),
                spelling.heading(),
                row < blankRows ? none : spelling.text().apply(value));
        csv.writeRecord(
            header.stream().map(name -> cells.getOrDefault(name, otherCell(name))).toList());
      }
    }
    long total = 0;
    for (long sum : sums.values()) {
      total += Math.max(Long.signum(sum), Math.round((double) sum / spelling.perCount()));
    }
    return new Generated(text.toString(), isEvents ? "rows" : spelling.heading(), total);
  }

  @Test
  void aTableGivesItsTrueTotalOrNamesTheColumnThatWould() throws IOException {
    int right = 0;
    for (int i = 0; i < TABLES; i++) {
      Generated table = generate();
      Run run = new Run();
      Long total = totalUnlessRefused(run, table);
      if (total != null && total != table.total()) {
        assertThat(String.join("\n", run.warnings))
            .as(table.text())
            .contains("each row counts as one", '"' + table.countHeading() + '"', "`countColumn`");
      }
      right += total != null && total == table.total() ? 1 : 0;
    }
    // A reader that refused everything would pass the rest.
    assertThat(right).isGreaterThan(TABLES / 2);
  }

  @Test
  void withItsColumnsChosenATableGivesItsTrueTotalOrIsRefused() throws IOException {
    int refused = 0;
    for (int i = 0; i < TABLES; i++) {
      Generated table = generate();
      Run run = new Run();
      run.columns = new TableColumns("date", table.countHeading());
      Long total = totalUnlessRefused(run, table);
      assertThat(total).as(table.text()).isIn(null, table.total());
      refused += total == null ? 1 : 0;
    }
    assertThat(refused).isLessThan(TABLES / 3);
  }

  private static Long totalUnlessRefused(Run run, Generated table) {
    try {
      return run.read(table.text()).calendar().total();
    } catch (Failure refusal) {
      assertThat(refusal.getMessage())
          .as(table.text())
          .containsAnyOf(
              "min\" is not a count",
              "thousands or a fraction",
              "tells the day from",
              "\" hold numbers");
      return null;
    }
  }
}
