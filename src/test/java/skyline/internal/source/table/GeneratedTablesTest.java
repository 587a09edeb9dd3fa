package skyline.internal.source.table;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.io.IOException;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import skyline.internal.calendar.Calendar;
import skyline.internal.calendar.Calendars;
import skyline.internal.report.Failure;
import skyline.internal.source.Run;
import skyline.internal.source.sheet.Workbooks;

class GeneratedTablesTest {
  private final Random random = new Random(11);

  private static Calendar read(byte[] bytes, String options) {
    return new Run().with(options).stdin(bytes).load("-").calendar();
  }

  @Test
  void aTableGivesItsTrueSumsAndEqualPartsAsCsvWorkbookAndJson() throws IOException {
    for (int i = 0; i < 300; i++) {
      MadeUpTable table = new MadeUpTable(random);
      MadeUpTable.Saved csv = table.asText();
      for (Calendar calendar :
          List.of(
              read(csv.text().getBytes(UTF_8), "by=who " + csv.options()),
              read(table.asWorkbook().bytes(), "by=who"),
              read(table.asJson().getBytes(UTF_8), "by=who"))) {
        assertThat(Calendars.activeDays(calendar)).as(csv.text()).isEqualTo(table.activeDays());
        assertThat(calendar.total().exact())
            .isEqualByComparingTo(
                table.sums.values().stream().reduce(BigDecimal.ZERO, BigDecimal::add));
        assertThat(calendar.range().days())
            .allMatch(
                day ->
                    calendar.parts().count(day, "one").equals(calendar.parts().count(day, "twin")));
      }
    }
  }

  @Test
  void withNoOptionATableIsReadRightlyOrItsSpellingIsAskedAbout() throws IOException {
    int tables = 1000;
    int asked = 0;
    for (int i = 0; i < tables; i++) {
      MadeUpTable table = new MadeUpTable(random);
      String text = table.asText().text();
      try {
        assertThat(new Run().activeDaysIn(text)).as(text).isEqualTo(table.activeDays());
      } catch (Failure refusal) {
        assertThat(refusal).as(text).hasMessageContaining("`readAs`");
        asked++;
      }
    }
    // A reader that refused everything would pass the rest.
    assertThat(asked).isLessThan(tables / 4);
  }

  @Test
  void aDamagedFileIsReadOrRefusedInOneLine() throws IOException {
    for (int i = 0; i < 1000; i++) {
      MadeUpTable table = new MadeUpTable(random);
      Map<String, String> files = table.asWorkbook().files();
      String victim = List.copyOf(files.keySet()).get(random.nextInt(files.size()));
      files.put(victim, damaged(files.get(victim)));
      byte[] archive = table.asWorkbook().bytes();
      archive[random.nextInt(archive.length)] ^= (byte) (1 << random.nextInt(8));
      for (byte[] bytes :
          List.of(
              damaged(table.asText().text()).getBytes(UTF_8),
              damaged(table.asJson()).getBytes(UTF_8),
              Workbooks.zip(files),
              archive)) {
        Throwable fault = catchThrowable(() -> read(bytes, random.nextBoolean() ? "by=who" : null));
        if (fault != null) {
          assertThat(fault).isInstanceOf(Failure.class).hasMessageNotContaining("\n");
        }
      }
    }
  }

  private String damaged(String text) {
    List<String> pieces =
        List.of(
            "\"",
            "\n",
            "\r",
            ",",
            ";",
            "-",
            ":",
            ".",
            "e999",
            "9999999999",
            "{",
            "[",
            "]",
            "}",
            "<",
            " ",
            "Total",
            "\0",
            "x",
            "");
    StringBuilder changed = new StringBuilder(text);
    for (int i = 1 + random.nextInt(4); i > 0; i--) {
      int at = random.nextInt(changed.length() + 1);
      changed.replace(
          at,
          at + random.nextInt(3) * random.nextInt(8),
          pieces.get(random.nextInt(pieces.size())));
    }
    return changed.toString();
  }
}
