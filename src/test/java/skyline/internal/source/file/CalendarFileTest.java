package skyline.internal.source.file;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.InputStream;
import org.junit.jupiter.api.Test;
import skyline.internal.calendar.Calendars;
import skyline.internal.calendar.Wording;
import skyline.internal.report.Failure;
import skyline.internal.source.Run;

class CalendarFileTest {
  private static final String YEARS = "2021-05-01,0\n2023-03-12,3\n2024-03-14,12\n";

  private final Run run = new Run();

  @Test
  void withNoPeriodAllOfAFileIsDrawnAndAllSkipsItsIdleYears() {
    assertThat(run.read(YEARS).slug()).isEqualTo("2021-05-01..2024-03-14");
    assertThat(Wording.dates(run.period("all").read(YEARS).calendar().range()))
        .isEqualTo("1 Jan 2023 to 14 Mar 2024");
    assertThat(run.warnings).isEmpty();
  }

  @Test
  void aPeriodThatAFileDoesNotCoverNeverPassesForAnIdleOne() {
    assertThat(run.period("2024").activeDaysIn(YEARS)).isEqualTo("2024-03-14=12");
    assertThat(run.warnings).singleElement().asString().contains("holds 1 May 2021 to 14 Mar 2024");
    assertThatThrownBy(() -> run.period("2025").read(YEARS))
        .hasMessageContaining("nothing of 1 Jan 2025");
  }

  @Test
  void aSavedCalendarKnowsNothingBeyondItsEnds() {
    String half = "{\"format\":1,\"from\":\"2024-01-01\",\"to\":\"2024-06-30\",\"days\":[]}";
    assertThatThrownBy(() -> run.period("2024").read(half))
        .hasMessageContainingAll("only 1 Jan 2024 to 30 Jun 2024", "`partial`");
    run.partial = true;
    assertThat(run.read(half).caption()).isEqualTo("Jan-Jun 2024");
  }

  @Test
  void futureDaysAreLeftOut() {
    assertThat(Calendars.counts(run.read("2026-06-16,1\n2026-06-18,5\n").calendar()))
        .containsExactly(1, 0);
    assertThat(run.warnings).singleElement().asString().contains("after today", "5");
    assertThatThrownBy(() -> run.read("2030-01-01,1")).hasMessageContaining("future");
  }

  @Test
  void runningOutOfMemoryBlamesTheFile() {
    InputStream endless =
        new InputStream() {
          @Override
          public int read() {
            throw new OutOfMemoryError();
          }
        };
    assertThatThrownBy(() -> CalendarFile.of(Piped.standardInput(endless), run).read(run.request()))
        .isInstanceOf(Failure.class)
        .hasMessageContaining("standard input: it is too large")
        .hasNoCause();
  }

  @Test
  void whatIsNoCalendarIsRefusedByKind() {
    assertThatThrownBy(() -> run.read(" \n")).hasMessageContaining("empty");
    assertThatThrownBy(() -> run.read("PK\3\4")).hasMessageContaining("damaged");
    assertThatThrownBy(() -> run.read("PNG\0\0")).hasMessageContaining("not text");
    assertThatThrownBy(() -> run.load("absent.csv"))
        .hasMessage("cannot read absent.csv: no such file or folder");
    assertThatThrownBy(() -> run.stdin(new byte[(64 << 20) + 1]).load("-"))
        .hasMessageContaining("64 MB");
  }
}
