package skyline.internal.calendar;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.DayOfWeek;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class StripTest {
  private static final LocalDate EPOCH = LocalDate.of(2000, 1, 1);

  @Property(seed = "2", tries = 150)
  void everyDayHasItsOwnCellInItsWeekdaysRow(
      @ForAll @IntRange(max = 12_000) int start,
      @ForAll @IntRange(max = 1200) int length,
      @ForAll DayOfWeek weekStart) {
    DateRange range = new DateRange(EPOCH.plusDays(start), EPOCH.plusDays(start + length));
    List<LocalDate> placed = new ArrayList<>();
    for (Strip strip : Strip.of(Calendars.of("", range, day -> 1), weekStart)) {
      int previousCell = -1;
      for (LocalDate day : strip.days().days()) {
        int cell = 7 * strip.week(day) + strip.row(day);
        assertThat(weekStart.plus(strip.row(day))).isEqualTo(day.getDayOfWeek());
        assertThat(previousCell < 0 || cell == previousCell + 1).isTrue();
        previousCell = cell;
        placed.add(day);
      }
      assertThat(strip.weeks()).isEqualTo(previousCell / 7 + 1).isBetween(1, 54);
    }
    assertThat(placed).isEqualTo(range.first().datesUntil(range.last().plusDays(1)).toList());
  }

  @Test
  void aLeapYearThatBeginsOnASaturdayIsOneStripOf54Weeks() {
    Calendar year = Calendars.of("", DateRange.ofYears(2000, 2000), day -> 1);
    assertThat(Strip.of(year, DayOfWeek.SUNDAY)).extracting(Strip::weeks).containsExactly(54);
    assertThat(Strip.of(year, DayOfWeek.MONDAY)).extracting(Strip::weeks).containsExactly(53);
  }

  @Test
  void emptyYearsGetNoStrip() {
    Calendar backdated =
        Calendars.of(
            "",
            DateRange.ofYears(1969, 2024),
            day -> day.getYear() == 1969 || day.getYear() > 2022 ? 1 : 0);
    assertThat(Strip.of(backdated, DayOfWeek.SUNDAY))
        .extracting(strip -> strip.days().first().getYear())
        .containsExactly(1969, 2023, 2024);
  }
}
