package skyline.internal.layout;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import java.time.LocalDate;
import java.util.List;
import org.junit.jupiter.api.Test;
import skyline.internal.calendar.Amount;
import skyline.internal.calendar.DateRange;
import skyline.internal.lettering.Typeface;
import skyline.internal.report.Failure;
import skyline.internal.scene.Legend;
import skyline.internal.scene.Scene;
import skyline.internal.scene.city.City;
import skyline.internal.scene.city.CityStrip;
import skyline.internal.scene.city.Column;
import skyline.internal.scene.city.Segment;

class PartsLayoutTest {
  private static final LocalDate MAY_DAY = LocalDate.of(2024, 5, 1);

  private final Cities cities = new Cities();

  @Test
  void aColumnIsStackedInProportionWithTheDaysLargestPartOnTop() {
    cities.parts.put("ann", day -> 1);
    cities.parts.put("bo", day -> day.equals(MAY_DAY) ? 3 : 0);
    cities.parts.put("idle", day -> 0);
    Scene scene = cities.scene(Purpose.PICTURE);
    assertThat(on(MAY_DAY, scene).segments())
        .extracting(segment -> segment.material().name(), Segment::topMm)
        .containsExactly(tuple("ann", 6.25), tuple("bo", 25.0));
    assertThat(scene.legend().entries()).extracting(Legend.Item::name).containsExactly("ann", "bo");
  }

  @Test
  void aPrintedColumnIsWholeInItsLargestPartHoweverManySmallOnesThereAre() {
    cities.range = new DateRange(MAY_DAY, MAY_DAY);
    cities.parts.put("ann", day -> 2);
    for (int i = 0; i < 3000; i++) {
      cities.parts.put("author " + i, day -> 1);
    }
    assertThat(materials(on(MAY_DAY, cities.scene(Purpose.PRINT)))).containsExactly("ann");
    assertThat(materials(on(MAY_DAY, cities.scene(Purpose.PICTURE)))).hasSize(6).endsWith("other");
  }

  @Test
  void aComparisonGivesEachPartAStripInItsColourOnOneScale() {
    cities.parts.put("bo", day -> 2);
    cities.parts.put("ann", day -> day.equals(MAY_DAY) ? 2 : 9);
    cities.parts.put("idle", day -> 0);
    cities.compare = true;
    Scene scene = cities.scene(Purpose.PICTURE);
    List<CityStrip> strips = scene.city().strips();
    assertThat(scene.annotations().compared()).isTrue();
    assertThat(strips)
        .extracting(CityStrip::name, CityStrip::total)
        .containsExactly(
            tuple("ann", Amount.of(3287)), tuple("bo", Amount.of(732)), tuple("idle", Amount.ZERO));
    List<Column> twos =
        scene.city().columns().stream().filter(day -> day.count().equals(Amount.of(2))).toList();
    assertThat(twos).extracting(Column::heightMm).containsOnly(twos.get(0).heightMm());
    for (Column column : twos) {
      assertThat(materials(column)).containsExactly(strips.get(column.strip()).name());
    }
  }

  @Test
  void aComparisonShowsTwelveAndOtherWhichGoesBehindThemIfItIsTheLargest() {
    cities.compare = true;
    for (int i = 0; i < 13; i++) {
      cities.parts.put("author " + i, day -> 1);
    }
    assertThat(cities.picture().strips())
        .extracting(CityStrip::name)
        .hasSize(13)
        .doesNotContain("other");
    cities.parts.put("one more", day -> 1);
    assertThat(cities.picture().strips())
        .extracting(CityStrip::name)
        .hasSize(13)
        .startsWith("other");
  }

  @Test
  void aComparisonOfYearsStillHasOneStripForEachPartAndFitsTheBed() {
    cities.range = DateRange.ofYears(2015, 2024);
    cities.parts.put("ann", day -> 2);
    cities.parts.put("bo", day -> 1);
    cities.compare = true;
    City city = cities.print();
    assertThat(city.strips())
        .extracting(CityStrip::total)
        .containsExactly(Amount.of(7306), Amount.of(3653));
    assertThat(city.plinth().footLengthMm()).isLessThan(180);
  }

  @Test
  void aComparisonOfTooManyColumnsIsRefused() {
    cities.range = DateRange.ofYears(1990, 2024);
    cities.more = "grain=day";
    cities.compare = true;
    for (int i = 0; i < 13; i++) {
      cities.parts.put("author " + i, day -> day.getDayOfYear() == 1 ? 1 : 0);
    }
    assertThatThrownBy(cities::picture).isInstanceOf(Failure.class).hasMessageContaining("150,000");
  }

  @Test
  void onePartIsNoComparison() {
    cities.parts.put("ann", day -> 1);
    cities.compare = true;
    assertThat(cities.scene(Purpose.PICTURE).annotations().compared()).isFalse();
    assertThat(cities.warnings).singleElement().asString().contains("two parts");
  }

  @Test
  void eachPartHasItsNameAndAllShareASizeHeightsAndColours() {
    cities.range = new DateRange(MAY_DAY, MAY_DAY.plusDays(90));
    cities.parts.put("ann", day -> day.equals(MAY_DAY) ? 2 : 20);
    cities.parts.put("a much longer name", day -> 2);
    cities.caption = "for {name}";
    List<Scene> each =
        cities.scenes().eachPart(true).stream()
            .map(part -> part.scene(cities.theme, Purpose.PICTURE))
            .toList();
    City ann = each.get(0).city();
    City other = each.get(1).city();
    assertThat(ann.title()).isEqualTo("ann for ann");
    assertThat(other.plinth()).isEqualTo(ann.plinth());
    assertThat(on(MAY_DAY, each.get(1))).isEqualTo(on(MAY_DAY, each.get(0)));
    assertThat(materials(on(MAY_DAY, each.get(1)))).containsExactly("level-1");
    assertThat(other.envelope().heightMm()).isCloseTo(ann.heightMm(), within(1e-9));
    assertThat(List.of(ann, other)).allMatch(City::isInSet);
    assertThat(cities.picture().isInSet()).isFalse();
  }

  @Test
  void eachPartKeepsAStripForAYearInWhichOnlyOthersWereActive() {
    cities.range = DateRange.ofYears(2022, 2024);
    cities.parts.put("ann", day -> 1);
    cities.parts.put("bo", day -> day.equals(MAY_DAY) ? 1 : 0);
    assertThat(cities.scenes().eachPart(true).get(1).city(Purpose.PRINT).strips())
        .extracting(CityStrip::total)
        .containsExactly(Amount.ZERO, Amount.ZERO, Amount.ONE);
  }

  @Test
  void aSetOfPrintsGivesEachWarningOnce() {
    cities.widthMm = 230.0;

    cities.parts.put("W".repeat(300), day -> 1);
    cities.parts.put("M".repeat(90), day -> 1);
    cities.scenes().eachPart(true).forEach(part -> part.checkPrint());
    assertThat(cities.warnings)
        .satisfiesExactly(
            bed -> assertThat(bed).contains("220 mm bed"),
            strokes -> assertThat(strokes).contains("strokes"));
  }

  @Test
  void aFixedMaximumFixesTheColoursToo() {
    cities.counts = day -> 50;
    assertThat(materials(on(MAY_DAY, cities.scene(Purpose.PICTURE)))).containsExactly("level-4");
    cities.maxCount = 200;
    assertThat(materials(on(MAY_DAY, cities.scene(Purpose.PICTURE)))).containsExactly("level-1");
  }

  @Test
  void aLongNameBreaksBetweenWordsOrLosesItsMiddle() {
    LineBreaks breaks = new LineBreaks(Typeface.builtIn(), 9);
    assertThat(breaks.of("ann")).containsExactly("ann");
    assertThat(breaks.of("acme/notebooks")).containsExactly("acme/", "notebooks");
    assertThat(breaks.of("acme/platform-api-gateway-client"))
        .satisfiesExactly(
            first -> assertThat(first).startsWith("acme/pl"),
            second -> assertThat(second).startsWith("…").endsWith("-client"));
  }

  private static Column on(LocalDate day, Scene scene) {
    return scene.city().columns().stream()
        .filter(column -> column.date().equals(day))
        .findFirst()
        .orElseThrow();
  }

  private static List<String> materials(Column column) {
    return column.segments().stream().map(segment -> segment.material().name()).toList();
  }
}
