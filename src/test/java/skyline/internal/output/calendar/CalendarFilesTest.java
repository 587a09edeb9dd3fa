package skyline.internal.output.calendar;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import skyline.internal.calendar.Amount;
import skyline.internal.calendar.Calendar;
import skyline.internal.calendar.Calendars;
import skyline.internal.calendar.DateRange;
import skyline.internal.calendar.Parts;
import skyline.internal.calendar.Tally;
import skyline.internal.calendar.Unit;
import skyline.internal.calendar.Wording;
import skyline.internal.source.Run;

class CalendarFilesTest {
  private static final String FORMAT_1 = "src/test/resources/calendar-format-1.json";
  private static final Calendar LEAP_DAYS =
      Calendars.of("Café \"made-up\" days", LocalDate.of(2024, 2, 27), List.of(0, 3, 1234, 1, 0));

  private static byte[] json(Calendar calendar) throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    CalendarJson.write(calendar, out);
    return out.toByteArray();
  }

  private static byte[] csv(Calendar calendar) throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    CalendarCsv.write(calendar, out);
    return out.toByteArray();
  }

  @Property(seed = "5", tries = 100)
  void aSavedCalendarOpensAsItWas(
      @ForAll @StringLength(max = 40) String text,
      @ForAll @IntRange(max = 20_000) int start,
      @ForAll @Size(min = 1, max = 400) List<@IntRange Integer> counts)
      throws IOException {
    String name = "a" + Wording.oneLine(text, 40);
    Calendar calendar = Calendars.of(name, LocalDate.of(1969, 1, 1).plusDays(start), counts);
    Run run = new Run();
    assertThat(run.stdin(json(calendar)).load("-").calendar())
        .usingRecursiveComparison()
        .isEqualTo(calendar);
    assertThat(csv(run.stdin(csv(calendar)).load("-").calendar())).isEqualTo(csv(calendar));
    assertThat(run.warnings).isEmpty();
  }

  /** The file is a promise to everyone who has saved a calendar: never regenerate it. */
  @Test
  void aFormat1FileOpensWhole() {
    Run run = new Run();
    assertThat(run.load(FORMAT_1).calendar()).usingRecursiveComparison().isEqualTo(LEAP_DAYS);
    assertThat(run.warnings).isEmpty();
  }

  @Test
  void aUnitAndPartsAreWrittenAndOpenWithNoOption() throws IOException {
    String saved =
        """
        {
          "format": 1,
          "name": "made-up 🏙",
          "from": "2024-01-01",
          "to": "2024-01-02",
          "total": 5,
          "unit": "commits",
          "scope": "public members",
          "by": "language",
          "parts": [
            {"name": "Java", "total": 4, "color": "#00729f"},
            {"name": "Idle", "total": 0},
            {"name": "other", "total": 1}
          ],
          "days": [
            {"date": "2024-01-01", "count": 5, "parts": {"Java": 4, "other": 1}},
            {"date": "2024-01-02", "count": 0}
          ]
        }
        """;
    Run run = new Run();
    Calendar calendar = run.read(saved).calendar();
    assertThat(new String(json(calendar), UTF_8)).isEqualTo(saved);
    assertThat(new String(csv(calendar), UTF_8))
        .isEqualTo("date,count,language\n2024-01-01,4,Java\n2024-01-01,1,other\n2024-01-02,0,\n");
    assertThat(run.warnings).isEmpty();

    assertThat(json(run.read(saved.replace(", \"other\": 1", "")).calendar()))
        .isEqualTo(json(calendar));
    assertThat(run.warnings).singleElement().asString().contains("fall short", "2024-01-01");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "=1+1",
        "+49",
        "-x",
        "@ann",
        "'=1",
        "'a",
        "a,\"b\"\nc",
        "#1",
        "NA",
        "2024-05-01",
        "7"
      })
  void aPartsNameIsNoFormulaInCsvAndReadsBack(String name) throws IOException {
    LocalDate day = LocalDate.of(2024, 3, 12);
    DateRange range = new DateRange(day, day.plusDays(2));
    Tally counts = new Tally();
    counts.add(day, name, 3);
    counts.add(day, "plain", 2);
    Calendar calendar = splitByWho(counts, range);
    assertThat(new String(csv(calendar), UTF_8)).doesNotContainPattern(",\"?[-=+@]");

    Run run = new Run();
    run.by = "who";
    assertThat(json(run.stdin(csv(calendar)).load("-").calendar())).isEqualTo(json(calendar));
  }

  @Test
  void anyNamesAndAmountsReadBackWholeFromBothFormats() throws IOException {
    List<String> pieces =
        List.of(
            "Total",
            "sum",
            "total",
            "#",
            " ",
            "\t",
            "\r",
            "\n",
            "\"",
            "'",
            "=",
            "-",
            ",",
            ";",
            "é",
            "e\u0301",
            "\ufffd",
            "\0",
            "other",
            "2024-03-12",
            "x",
            "🏙");
    Random random = new Random(20);
    DateRange range = new DateRange(LocalDate.of(2024, 3, 12), LocalDate.of(2024, 3, 15));
    for (int i = 0; i < 500; i++) {
      Tally counts = new Tally();
      for (int part = 0; part < 6; part++) {
        String name =
            random
                .ints(1 + random.nextInt(3), 0, pieces.size())
                .mapToObj(pieces::get)
                .collect(joining());
        Amount amount = Amount.of(BigDecimal.valueOf(1 + random.nextInt(9999), random.nextInt(10)));
        counts.add(range.first().plusDays(random.nextInt(4)), name, amount);
      }
      Calendar calendar = splitByWho(counts, range);
      for (byte[] saved : List.of(csv(calendar), json(calendar))) {
        assertThat(
                new String(json(new Run().with("by=who").stdin(saved).load("-").calendar()), UTF_8))
            .isEqualTo(new String(json(calendar), UTF_8));
      }
    }
  }

  @Test
  void theWritersKeepToTheirFormats() throws IOException {
    assertThat(new String(json(LEAP_DAYS), UTF_8))
        .isEqualToIgnoringNewLines(Files.readString(Path.of(FORMAT_1)));
    assertThat(new String(csv(LEAP_DAYS), UTF_8))
        .isEqualTo(
            "date,count\n2024-02-27,0\n2024-02-28,3\n2024-02-29,1234\n2024-03-01,1\n2024-03-02,0\n");
  }

  private static Calendar splitByWho(Tally counts, DateRange range) {
    return new Calendar(
        "calendar",
        range,
        counts::count,
        Unit.CONTRIBUTIONS,
        Parts.of("who", counts, range),
        null,
        "");
  }
}
