package skyline.internal.output.calendar;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;
import skyline.internal.calendar.Calendar;
import skyline.internal.calendar.Calendars;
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
  void theWritersKeepToTheirFormats() throws IOException {
    assertThat(new String(json(LEAP_DAYS), UTF_8))
        .isEqualToIgnoringNewLines(Files.readString(Path.of(FORMAT_1)));
    assertThat(new String(csv(LEAP_DAYS), UTF_8))
        .isEqualTo(
            "date,count\n2024-02-27,0\n2024-02-28,3\n2024-02-29,1234\n2024-03-01,1\n2024-03-02,0\n");
  }
}
