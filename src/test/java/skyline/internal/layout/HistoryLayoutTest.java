package skyline.internal.layout;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.DayOfWeek;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import skyline.internal.calendar.Calendar;
import skyline.internal.calendar.DateRange;
import skyline.internal.calendar.Grain;
import skyline.internal.calendar.Mark;
import skyline.internal.calendar.Phrases;
import skyline.internal.scene.Scene;
import skyline.internal.scene.city.Column;

class HistoryLayoutTest {
  private final Cities cities = new Cities();

  private Grain grainOf(Purpose purpose) {
    return cities.scene(purpose).annotations().grain();
  }

  @ParameterizedTest
  @CsvSource({
    "2021, '', DAY, DAY",
    "2020, '', MONTH, DAY",
    "2015, '', MONTH, DAY",
    "2014, '', MONTH, MONTH",
    "2007, max=9, DAY, DAY",
    "2007, max=9&grain=week, WEEK, WEEK",
    "2024, grain=month, MONTH, MONTH"
  })
  void aLongHistoryIsDrawnByMonthsAndPrintedSoIfItsDaysWouldNotFit(
      int first, String options, Grain picture, Grain print) {
    cities.range = DateRange.ofYears(first, 2024);
    cities.more = options;
    assertThat(List.of(grainOf(Purpose.PICTURE), grainOf(Purpose.PRINT)))
        .containsExactly(picture, print);
  }

  @ParameterizedTest
  @ValueSource(ints = {11, 18, 41, 100})
  void anyHistoryPrintsOnTheBedWithNoWarning(int years) {
    cities.range = DateRange.ofYears(2025 - years, 2024);
    assertThat(cities.print().plinth().footLengthMm()).isLessThan(220);
    assertThat(cities.warnings).isEmpty();
  }

  @Test
  void idleYearsDoNotCountAndALongStretchOfThemIsABreak() {
    cities.range = DateRange.ofYears(1960, 2024);
    cities.counts = day -> List.of(1969, 2019, 2021, 2022).contains(day.getYear()) ? 1 : 0;
    assertThat(grainOf(Purpose.PICTURE)).isEqualTo(Grain.DAY);
    Calendar calendar = cities.scenes().calendar();
    assertThat(
            new Grids(calendar, Grain.MONTH, DayOfWeek.SUNDAY, Purpose.PICTURE, Phrases.english())
                .alone()
                .axis())
        .map(Grid.Span::name)
        .containsExactly("1969", "…", "2019", "2020", "2021", "2022");
  }

  @Test
  void everyDayIsInOneColumnWhateverThePeriodsAndTheGrain() {
    Random random = new Random(3);
    for (int round = 0; round < 60; round++) {
      LocalDate first = LocalDate.of(2015, 1, 1).plusDays(random.nextInt(800));
      int longest = round % 2 == 0 ? 400 : 2000;
      cities.range = new DateRange(first, first.plusDays(random.nextInt(longest)));
      LocalDate end = first.minusDays(1 + random.nextInt(400));
      cities.earlier =
          round % 3 == 0 ? null : new DateRange(end.minusDays(random.nextInt(longest)), end);
      cities.counts = day -> 1 + day.getDayOfMonth();
      cities.more = "grain=" + Grain.values()[random.nextInt(3)];
      List<Column> columns = cities.picture().columns();
      List<LocalDate> days =
          new ArrayList<>(cities.earlier == null ? List.of() : cities.earlier.days());
      days.addAll(cities.range.days());
      assertThat(columns.stream().flatMap(column -> column.days().days().stream()).toList())
          .isEqualTo(days);
      assertThat(columns.stream().map(column -> List.of(column.xMm(), column.yMm())))
          .doesNotHaveDuplicates();
      assertThat(columns)
          .allMatch(
              column ->
                  column.count().whole()
                      == column.days().days().stream().mapToInt(cities.counts).sum());
    }
  }

  @Test
  void anEarlierPeriodStandsBehindDayForDayWithItsOwnShares() {
    cities.earlier = DateRange.ofYears(2023, 2023);
    cities.parts.put("old", day -> day.getYear() == 2023 ? 3 : 0);
    cities.parts.put("new", day -> 1);
    Scene scene = cities.scene(Purpose.PICTURE);
    List<Column> columns = scene.city().columns();
    for (int day = 0; day < 365; day++) {
      assertThat(columns.get(day).xMm()).isEqualTo(columns.get(365 + day).xMm());
      assertThat(columns.get(day).yMm()).isGreaterThan(columns.get(365 + day).yMm());
    }
    assertThat(scene.description())
        .startsWith("366 contributions, down 75%; in 2023: 1,460;")
        .endsWith("new 25→100%, old 75→0%.");
  }

  @Test
  void thirteenMonthsInTwoYearsAreATimeline() {
    Cities two = new Cities();
    two.range = new DateRange(LocalDate.of(2024, 1, 1), LocalDate.of(2025, 1, 31));
    two.more = "grain=month";
    assertThat(two.picture().isTimeline()).isTrue();
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "grain=month"})
  void aTypedMarkKeepsAnIdleYearInAPictureButNotInAPrint(String options) {
    cities.range = DateRange.ofYears(2021, 2023);
    cities.more = options;
    cities.counts = day -> day.getYear() == 2023 ? 0 : 1;
    LocalDate marked = LocalDate.of(2023, 6, 1);
    cities.marks.add(Mark.ofTag(marked, "v1.0"));
    assertThat(cities.scene(Purpose.PICTURE).city().columns())
        .noneMatch(column -> column.days().contains(marked));
    cities.marks.add(Mark.ofSaved(marked, "Sabbatical"));
    assertThat(cities.scene(Purpose.PICTURE).city().columns())
        .anyMatch(column -> column.days().contains(marked));
    assertThat(cities.print().columns()).noneMatch(column -> column.days().contains(marked));
  }
}
