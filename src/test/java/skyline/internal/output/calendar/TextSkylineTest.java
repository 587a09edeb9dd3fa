package skyline.internal.output.calendar;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.DayOfWeek;
import java.time.LocalDate;
import java.util.Map;
import org.junit.jupiter.api.Test;
import skyline.internal.calendar.Calendar;
import skyline.internal.calendar.Calendars;
import skyline.internal.calendar.DateRange;

class TextSkylineTest {
  @Test
  void eachWeekIsABuildingAndTheSmallestStillShows() {
    Map<Integer, Integer> counts = Map.of(1, 1, 7, 300, 8, 340, 21, 200);
    Calendar january =
        Calendars.of(
            "name",
            new DateRange(LocalDate.of(2024, 1, 1), LocalDate.of(2024, 1, 31)),
            day -> counts.getOrDefault(day.getDayOfMonth(), 0));
    assertThat(TextSkyline.draw(january, DayOfWeek.SUNDAY).lines())
        .containsExactly(
            " █",
            " █",
            " █",
            " █",
            " █",
            " █ ▄",
            " █ █",
            "▁█ █",
            "▔▔▔▔▔",
            "Jan",
            "name, Jan 2024: 841 contributions");
    assertThat(TextSkyline.draw(january, DayOfWeek.MONDAY).lines()).contains("███");
  }

  @Test
  void yearsShareOneScale() {
    Calendar years =
        Calendars.of("name", DateRange.ofYears(2023, 2024), day -> day.getYear() == 2023 ? 1 : 8);
    String[] strips = TextSkyline.draw(years, DayOfWeek.SUNDAY).split("\n\n", -1);
    assertThat(strips[0]).hasLineCount(4).endsWith("name, 2023: 365 contributions");
    assertThat(strips[1])
        .hasLineCount(11)
        .contains("Jan", "Dec", "name, 2024: 2,928 contributions");
  }
}
