package skyline.internal.source;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import skyline.internal.calendar.Amount;
import skyline.internal.calendar.Calendar;
import skyline.internal.calendar.Change;
import skyline.internal.calendar.Facts;
import skyline.internal.calendar.Phrases;
import skyline.internal.calendar.Statistics;
import skyline.internal.report.Misuse;

class VersusTest {
  private static final String TABLE =
      """
      date,count,language
      2020-05-01,0,Go
      2024-01-01,10,Go
      2024-12-31,90,C
      2025-06-17,4,Go
      2025-06-18,100,Go
      2026-01-01,1,Go
      2026-06-17,5,Rust
      """;

  private static Calendar load(String period, String versus) {
    Run run = new Run().period(period);
    run.more = "versus=" + versus;
    run.by = "language";
    return run.read(TABLE).calendar();
  }

  @ParameterizedTest
  @CsvSource({
    "2025, 2024, 104, 100, up 4%",
    "this-year, last-year, 6, 4, up 50%",
    "2025-01, 2024-01, 0, 10, down 100%",
    "2024, 2020, 100, 0, up 100",
    "2025-02, 2024-02, 0, 0, no change"
  })
  void finishedPeriodsAreWholeAndOneInProgressMeetsAsManyDays(
      String period, String versus, long now, long before, String words) {
    Change change = load(period, versus).change();
    assertThat(change).isEqualTo(new Change(Amount.of(before), Amount.of(now)));
    assertThat(Phrases.english().change(change)).isEqualTo(words);
  }

  @Test
  void thePartThatRoseMostMayBeNew() {
    Calendar calendar = load("2026", "2025");
    assertThat(
            new Facts(calendar, Statistics.of(calendar), Phrases.english())
                .usual().stream().limit(2).map(fact -> fact.value() + " " + fact.caption()))
        .containsExactly("4 in Jan-Jun 2025", "Rust +5 rose most");
  }

  @ParameterizedTest
  @CsvSource({
    "2025, 2024-2025, overlaps",
    "2024, 2025, swap",
    "all, 2024, two periods",
    "2025, all, two periods"
  })
  void periodsThatCannotBeComparedAreRefused(String period, String versus, String words) {
    assertThatThrownBy(() -> load(period, versus))
        .isInstanceOf(Misuse.class)
        .hasMessageContaining(words);
  }

  @Test
  void aSourceThatLacksTheEarlierPeriodIsRefusedEvenInPart() {
    Run run = new Run().period("2025");
    run.more = "versus=2024&partial";
    assertThatThrownBy(
            () ->
                run.read(
                    "{\"format\": 1, \"from\": \"2025-01-01\", \"to\": \"2025-12-31\", \"days\": []}"))
        .hasMessageContaining("needs both periods whole");
  }

  @Test
  void aTableWithNoRowInOnePeriodIsRefused() {
    assertThatThrownBy(() -> load("2024", "2019"))
        .hasMessageContaining("nothing of 1 Jan 2019 to 31 Dec 2019");
  }

  @Test
  void oneOfSeveralTablesMustHaveARowInEachPeriod(@TempDir Path folder) throws IOException {
    Run run = new Run().period("2025");
    run.more = "versus=2024";
    String one = Files.writeString(folder.resolve("a.csv"), "2025-03-01,2\n").toString();
    String other = Files.writeString(folder.resolve("b.csv"), "2025-04-01,3\n").toString();
    assertThatThrownBy(() -> run.load(one, other))
        .hasMessageContaining("nothing of 1 Jan 2024 to 31 Dec 2024");
    Files.writeString(Path.of(other), "2024-04-01,4\n");
    assertThat(run.load(one, other).calendar().change())
        .isEqualTo(new Change(Amount.of(4), Amount.of(2)));
  }
}
