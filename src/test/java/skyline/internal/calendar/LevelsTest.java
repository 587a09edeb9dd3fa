package skyline.internal.calendar;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;

class LevelsTest {
  private static final DateRange YEAR = DateRange.ofYears(2024, 2024);

  /** Counts of 0 to 8, after the given ones. */
  private static Levels levelsAfter(int... first) {
    return Levels.of(
        Calendars.of(
            "",
            YEAR,
            day ->
                day.getDayOfYear() <= first.length
                    ? first[day.getDayOfYear() - 1]
                    : day.getDayOfYear() % 9));
  }

  @Test
  void bandsAreOfEqualWidth() {
    assertThat(IntStream.rangeClosed(0, 8).mapToObj(Amount::of).map(levelsAfter()::level))
        .containsExactly(0, 1, 1, 2, 2, 3, 3, 4, 4);
  }

  @Test
  void anEnormousDayDoesNotPaleTheRest() {
    assertThat(levelsAfter(5000).top()).isEqualTo(Amount.of(8));
    assertThat(levelsAfter(5000).level(Amount.of(5000))).isEqualTo(4);
  }

  @Test
  void onlyTheFirstThreeOutlyingCountsAreSetAside() {
    assertThat(levelsAfter(50, 60, 50, 70).top()).isEqualTo(Amount.of(8));
    assertThat(levelsAfter(50, 60, 70, 80).top()).isEqualTo(Amount.of(80));
    assertThat(levelsAfter(80, 70, 60, 50).top()).isEqualTo(Amount.of(50));
  }

  @Test
  void idleYearsDoNotTurnBusyDaysIntoOutliers() {
    Calendar backdated =
        Calendars.of(
            "",
            DateRange.ofYears(1969, 2024),
            day -> YEAR.contains(day) ? day.getDayOfYear() % 9 : 0);
    assertThat(Levels.of(backdated).top()).isEqualTo(Amount.of(8));
  }

  @Property(seed = "4", tries = 100)
  void activeDaysHaveALevelThatNeverFallsAsCountsRise(
      @ForAll @Size(min = 1, max = 60) List<@IntRange Integer> counts) {
    Calendar calendar = Calendars.of("", YEAR.first(), counts);
    Levels levels = Levels.of(calendar);
    assertThat(levels.level(Amount.ZERO)).isZero();
    assertThat(
            calendar.counts().stream()
                .filter(count -> !count.isZero())
                .sorted()
                .map(levels::level)
                .toList())
        .isSorted()
        .allMatch(level -> level >= 1 && level <= 4);
  }
}
