package skyline.internal.layout;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import java.time.DayOfWeek;
import java.time.LocalDate;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.locationtech.jts.geom.Envelope;
import skyline.internal.calendar.Amount;
import skyline.internal.calendar.Calendars;
import skyline.internal.calendar.DateRange;
import skyline.internal.calendar.Grain;
import skyline.internal.calendar.Phrases;
import skyline.internal.layout.Grid.Span;
import skyline.internal.scene.city.City;
import skyline.internal.scene.city.CityStrip;
import skyline.internal.scene.city.Column;
import skyline.internal.scene.city.Inscription;

class ArrangementTest {
  private final Cities cities = new Cities();

  @Property(seed = "3", tries = 80)
  void everyDayHasACellOfItsOwnOnOneGridOnThePlinth(
      @ForAll @IntRange(max = 9000) int start,
      @ForAll @IntRange(max = 38) int rootOfDays,
      @ForAll DayOfWeek weekStart,
      @ForAll boolean compare,
      @ForAll Purpose purpose) {
    LocalDate first = LocalDate.of(2000, 1, 1).plusDays(start);
    cities.range = new DateRange(first, first.plusDays((long) rootOfDays * rootOfDays));
    cities.parts.put("ann", day -> 1);
    cities.parts.put("bo", day -> 2);
    cities.weekStart = weekStart;
    cities.compare = compare;
    cities.more = "grain=day";
    City city = cities.scenes().city(purpose);
    Column origin = city.columns().get(0);
    Set<List<Long>> cells = new HashSet<>();
    for (Column column : city.columns()) {
      double x = (column.xMm() - origin.xMm()) / city.pitchMm();
      double y = (column.yMm() - origin.yMm()) / city.pitchMm();
      assertThat(Math.hypot(x - Math.round(x), y - Math.round(y))).isLessThan(1e-6);
      cells.add(List.of(Math.round(x), Math.round(y)));
    }
    assertThat(cells).hasSize(cities.range.length() * (compare ? 2 : 1));
    double x = city.plinth().topLengthMm() / 2 - 1;
    double y = city.plinth().topDepthMm() / 2 - 1;
    assertThat(new Envelope(-x, x, -y, y).contains(cellsOf(city))).isTrue();
  }

  @Test
  void aMonthsPictureIsAWallCalendarThatFillsThePlinth() {
    cities.range = days("2024-02-01", "2024-02-29");
    City city = cities.picture();
    assertThat(cellsOf(city).getWidth())
        .isCloseTo(7 * city.pitchMm(), within(1e-9))
        .isGreaterThan(0.9 * city.plinth().topLengthMm());
    assertThat(grids().alone().axis())
        .extracting(Span::name)
        .containsExactly("SUN", "MON", "TUE", "WED", "THU", "FRI", "SAT");
    assertThat(cities.print().pitchMm()).isEqualTo(2.5);
  }

  @Test
  void aPictureOfYearsHasStreetsAndTotalsWhereAPrintSavesRoom() {
    cities.range = DateRange.ofYears(2015, 2024);
    cities.counts = day -> 1;
    cities.more = "grain=day";
    List<CityStrip> strips = cities.picture().strips();
    assertThat(strips)
        .extracting(CityStrip::name, CityStrip::total)
        .startsWith(tuple("2015", Amount.of(365)), tuple("2016", Amount.of(366)));
    assertThat(strips.get(0).yMm() - strips.get(1).yMm()).isEqualTo(27.5);
    assertThat(cities.picture().marks())
        .extracting(Inscription::face)
        .contains(Inscription.Face.TOP);
    assertThat(cities.print().plinth().footLengthMm()).isEqualTo(176.5);
    assertThat(cities.print().plinth().footDepthMm()).isEqualTo(213);
  }

  @Test
  void aYearInProgressPrintsOnItsWholeYearsPlinth() {
    City whole = cities.print();
    cities.range = days("2024-01-01", "2024-02-10");
    assertThat(cities.print().plinth().footLengthMm()).isLessThan(100);
    cities.ongoing = true;
    City city = cities.print();
    assertThat(city.plinth()).isEqualTo(whole.plinth());
    assertThat(city.columns().get(0).xMm()).isEqualTo(whole.columns().get(0).xMm());
    assertThat(ticksMm(city)).isEqualTo(ticksMm(whole));
  }

  @Test
  void aPrintHasATickWhereEachMonthBeginsUnlessTheyAreTooFine() {
    City city = cities.print();
    List<Double> ticks = ticksMm(city);
    assertThat(ticks).hasSize(13);
    for (Column day : city.columns()) {
      if (day.date().getDayOfMonth() == 1) {
        assertThat(ticks.get(day.date().getMonthValue() - 1))
            .isCloseTo(day.xMm() - 1.25, within(0.01));
      }
    }
    cities.widthMm = 90.0;
    assertThat(ticksMm(cities.print())).isEmpty();
  }

  @Test
  void aComparisonNamesWeeksMonthsOrYearsAsItsPeriodGrows() {
    assertThat(comparedAxis(days("2024-02-03", "2024-02-20")))
        .containsExactly("3", "4-10", "11-17", "18-20");
    assertThat(comparedAxis(days("2024-01-15", "2024-03-10"))).containsExactly("JAN", "FEB", "MAR");
    assertThat(comparedAxis(DateRange.ofYears(2024, 2024))).hasSize(12);
    assertThat(comparedAxis(DateRange.ofYears(2023, 2024))).containsExactly("2023", "2024");
  }

  private List<String> comparedAxis(DateRange range) {
    cities.range = range;
    Grid grid = grids().compared(List.of("ann", "bo"));
    return grid.axis().stream().map(Span::name).toList();
  }

  private Grids grids() {
    return new Grids(
        Calendars.of("", cities.range, day -> 1),
        Grain.DAY,
        DayOfWeek.SUNDAY,
        Purpose.PICTURE,
        Phrases.english());
  }

  private static List<Double> ticksMm(City city) {
    return city.inscriptions().stream()
        .filter(inscription -> inscription.face() == Inscription.Face.TOP)
        .flatMap(top -> top.outline().rings().stream())
        .map(ring -> (ring[0] + ring[4]) / 2)
        .toList();
  }

  private static Envelope cellsOf(City city) {
    Envelope cells = new Envelope();
    city.columns().forEach(column -> cells.expandToInclude(column.xMm(), column.yMm()));
    cells.expandBy(city.pitchMm() / 2);
    return cells;
  }

  private static DateRange days(String first, String last) {
    return new DateRange(LocalDate.parse(first), LocalDate.parse(last));
  }
}
