package skyline.internal.source;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.StringJoiner;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import skyline.internal.calendar.Amount;
import skyline.internal.calendar.DateRange;

class CoverageTest {
  @TempDir Path folder;
  private final Run run = new Run();

  /** A year with one contribution on each day. */
  private String saved(int year) throws IOException {
    StringJoiner days = new StringJoiner(",");
    DateRange.ofYears(year, year)
        .days()
        .forEach(day -> days.add("{'date':'" + day + "','count':1}"));
    String json =
        "{'format':1,'name':'a','from':'%d-01-01','to':'%d-12-31','days':[%s]}"
            .formatted(year, year, days);
    return Files.writeString(folder.resolve(year + ".json"), json.replace('\'', '"')).toString();
  }

  @Test
  void daysBetweenSavedCalendarsAreAGap() throws IOException {
    run.period("2021-2023");
    assertThatThrownBy(() -> run.load(saved(2021), saved(2023)))
        .hasMessageContaining("no source holds 365 days of the period, the first being 1 Jan 2022");
    assertThat(run.load(saved(2021), saved(2023), saved(2022)).calendar().total())
        .isEqualTo(Amount.of(1095));
    run.partial = true;
    assertThat(run.load(saved(2021), saved(2023)).calendar().total()).isEqualTo(Amount.of(730));
    assertThat(run.warnings).singleElement().asString().contains("no source holds 365 days");
  }

  @Test
  void daysBeyondASavedCalendarAreAGap() throws IOException {
    run.period("2021-2022");
    assertThatThrownBy(() -> run.load(saved(2021))).hasMessageContaining("holds only");
    run.partial = true;
    assertThat(run.load(saved(2021)).calendar().range()).isEqualTo(DateRange.ofYears(2021, 2021));
  }

  @Test
  void withNoPeriodAllThatTheFilesHoldIsDrawn() throws IOException {
    assertThat(run.load(saved(2021), saved(2023)).calendar().total()).isEqualTo(Amount.of(730));
  }
}
