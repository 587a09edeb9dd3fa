package skyline.internal.calendar;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.LocalDate;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;

class StatisticsTest {
  private static final LocalDate FIRST = LocalDate.of(2023, 12, 20);

  @Property(seed = "3", tries = 200)
  void theNumbersAgreeWithPlainCounting(
      @ForAll @Size(min = 1, max = 90) List<@IntRange(max = 3) Integer> counts) {
    String marks =
        counts.stream().map(count -> count > 0 ? "x" : " ").collect(Collectors.joining());
    int best = Collections.max(counts);
    assertThat(Statistics.of(Calendars.of("", FIRST, counts)))
        .extracting("total", "activeDays", "bestDay", "bestCount", "longestStreak")
        .containsExactly(
            Amount.of(counts.stream().mapToLong(count -> count).sum()),
            marks.replace(" ", "").length(),
            FIRST.plusDays(counts.indexOf(best)),
            Amount.of(best),
            Stream.of(marks.split(" ", -1)).mapToInt(String::length).max().orElseThrow());
  }

  @Test
  void aTotalMayPassTheLargestCount() {
    Calendar huge = Calendars.of("", FIRST, List.of(Integer.MAX_VALUE, Integer.MAX_VALUE));
    assertThat(Statistics.of(huge).total()).isEqualTo(Amount.of(2L * Integer.MAX_VALUE));
  }
}
