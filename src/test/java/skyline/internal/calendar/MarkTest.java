package skyline.internal.calendar;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MarkTest {
  private static final LocalDate DAY = LocalDate.of(2024, 1, 1);

  @ParameterizedTest
  @CsvSource({
    "v2.0.0, MAJOR",
    "3.0, MAJOR",
    "v7, MAJOR",
    "3.3, MINOR",
    "v1.10.0, MINOR",
    "curl-8_4_0, MINOR",
    "log4j-2.1, MINOR",
    "@acme/app@1.2.0, MINOR",
    "1.2.3, PATCH",
    "v1.0.0-rc1, OTHER_TAG",
    "v2.0.0-beta-2.0, OTHER_TAG",
    "nightly, OTHER_TAG",
    "build-1234, OTHER_TAG"
  })
  void aTagIsRankedByItsVersion(String name, Mark.Rank rank) {
    assertThat(Mark.ofTag(DAY, name).rank()).isEqualTo(rank);
  }

  @Test
  void theMostTellingAreTheHighestRanksAndThenTheFarthestApart() {
    List<Mark> marks = new ArrayList<>();
    for (int i = 1; i <= 9; i++) {
      marks.add(Mark.ofTag(DAY.plusDays(i), "1.0." + i));
    }
    marks.add(Mark.ofTag(DAY.plusDays(2), "1.1"));
    marks.add(Mark.ofSaved(DAY, "Launch day"));
    assertThat(Mark.mostTelling(marks, 4))
        .map(Mark::text)
        .containsExactly("Launch day", "1.1", "1.0.9", "1.0.5");
  }
}
