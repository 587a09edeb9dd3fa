package skyline.internal.layout;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.DayOfWeek;
import java.time.LocalDate;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.locationtech.jts.geom.Envelope;
import skyline.internal.calendar.DateRange;
import skyline.internal.calendar.Unit;
import skyline.internal.report.Misuse;
import skyline.internal.scene.city.City;
import skyline.internal.scene.city.Column;
import skyline.internal.scene.city.Inscription;
import skyline.internal.scene.city.Inscription.Face;
import skyline.internal.scene.city.Plinth;

class CityBuilderTest {
  private final Cities cities = new Cities();

  @Test
  void aYearStandsOnTheUsualPlinthWithNoWarning() {
    City city = cities.print();
    assertThat(city.plinth()).isEqualTo(new Plinth(148, 33, 139, 24, 10));
    assertThat(city.heightMm()).isCloseTo(35, within(1e-9));
    assertThat(city.columns()).hasSize(366);
    assertThat(city.title()).isEqualTo("octocat 2024");
    assertThat(cities.warnings).isEmpty();
  }

  @Test
  void weeksRunRightAndTheWeeksFirstDayIsTheBackRow() {
    Column monday = cities.print().columns().get(0);
    assertThat(new double[] {monday.xMm(), monday.yMm()}).containsExactly(-65, 5);
    cities.weekStart = DayOfWeek.MONDAY;
    assertThat(cities.print().columns().get(0).yMm()).isEqualTo(7.5);
  }

  @Test
  void aPictureHasGapsAndNamesTheMonthsAboveTheFrontsLettering() {
    City picture = cities.picture();
    assertThat(picture.gapMm()).isEqualTo(0.3);
    Inscription months = picture.marks().get(0);
    assertThat(months.face()).isEqualTo(Face.FRONT);
    assertThat(months.outline().bounds().getMinY())
        .isGreaterThan(picture.inscriptions().get(0).outline().bounds().getMaxY() + 1);
    assertThat(cities.print().gapMm()).isZero();
    assertThat(cities.print().marks()).isEmpty();
  }

  @Test
  void aLongPeriodHasItsYearsOnTopWithTheNewestInFront() {
    cities.range = DateRange.ofYears(2014, 2024);
    cities.more = "grain=day";
    City city = cities.print();
    assertThat(city.columns().get(0).yMm()).isGreaterThan(90);
    assertThat(city.inscriptions()).extracting(Inscription::face).contains(Face.TOP);
    assertThat(cities.warnings).singleElement().asString().contains("220 mm bed", "`width` 166");
  }

  @Test
  void theBedWarningNeverSuggestsAWidthThatIsRefused() {
    cities.range = DateRange.ofYears(1925, 2024);
    cities.more = "grain=day";
    cities.print();
    assertThat(cities.warnings).singleElement().asString().endsWith("print fewer years at a time");
  }

  @Test
  void aShortPeriodsPlinthIsAsLongAsItsLettering() {
    cities.range = new DateRange(LocalDate.of(2024, 5, 5), LocalDate.of(2024, 5, 5));
    City city = cities.print();
    double letteringMm = city.inscriptions().get(0).outline().bounds().getWidth();
    assertThat(city.plinth().topLengthMm()).isCloseTo(letteringMm + 6, within(0.1));
  }

  @Test
  void aLongLabelShrinksToFitAndWarnsOnlyForPrinting() {
    cities.label = "W".repeat(100);
    City city = cities.picture();
    assertThat(city.inscriptions().get(0).outline().bounds().getWidth()).isLessThan(139);
    assertThat(cities.warnings).isEmpty();
    cities.print();
    assertThat(cities.warnings).singleElement().asString().contains("0.6 mm", "label");
  }

  @Test
  void widthScalesTheModelAndHeightTheColumns() {
    cities.widthMm = 296.0;
    assertThat(cities.print().heightMm()).isCloseTo(70, within(1e-9));
    assertThat(cities.picture().inscriptions().get(0).reliefMm()).isEqualTo(1);
    cities.heightMm = 12.0;
    assertThat(cities.print().heightMm()).isCloseTo(32, within(1e-9));
  }

  @Test
  void aSmallModelKeepsItsRelief() {
    cities.widthMm = 40.0;
    assertThat(cities.print().inscriptions()).extracting(Inscription::reliefMm).containsOnly(0.6);
  }

  @Test
  void anIntricateLogoLeavesTheNameSmooth(@TempDir Path folder) throws IOException {
    StringBuilder dots = new StringBuilder("<svg>");
    for (int i = 0; i < 400; i++) {
      dots.append("<circle r='0.4' cx='" + i % 20 + "' cy='" + i / 20 + "'/>");
    }
    cities.caption = "2023";
    double[] usual = lastRing(cities.print());
    cities.logo = Files.writeString(folder.resolve("dots.svg"), dots + "</svg>").toString();
    City city = cities.print();
    assertThat(lastRing(city)).isEqualTo(usual);
    assertThat(city.inscriptions().get(0).outline().pointCount()).isLessThan(2400);
  }

  @Test
  void emptyTextsAndNoLogoLeaveTheFrontBare() {
    cities.label = "";
    cities.caption = "";
    cities.logo = "none";
    assertThat(cities.print().inscriptions())
        .extracting(Inscription::face)
        .doesNotContain(Face.FRONT);
  }

  @Test
  void aLabelThatNoFontHasIsRefused() {
    cities.label = "a\ue123";
    assertRefused("U+E123", "`label`", "`font`");
  }

  @Test
  void impossibleChoicesAreRefusedBeforeAnyCalendarIsSeen() {
    cities.caption = "x".repeat(101);
    assertRefused("`caption`", "100");

    cities.gapMm = 2.5;
    assertRefused("`gap` must be from 0 to 2 mm");
    cities.heightMm = Double.NaN;
    assertRefused("`height`");
    cities.widthMm = -1.0;
    assertRefused("`width`");
  }

  @Test
  void theNameIsWiderAndTallerThanALongCaption() {
    cities.logo = "none";
    cities.label = "HUBOT-THE-BOT";
    cities.caption = "";
    Envelope label = inscription(cities.picture(), Face.FRONT);
    cities.label = "";
    cities.caption = "Jun 2025 - Jun 2026";
    Envelope caption = inscription(cities.picture(), Face.FRONT);
    assertThat(caption.getWidth()).isLessThan(label.getWidth());
    assertThat(caption.getHeight()).isLessThan(0.65 * label.getHeight());
  }

  @Test
  void theBackTakesOtherWordsOrNone() {
    double totalMm = inscription(cities.print(), Face.BACK).getWidth();
    cities.back = "Thanks";
    assertThat(inscription(cities.print(), Face.BACK).getWidth()).isLessThan(totalMm / 2);
    cities.back = "";
    assertThat(cities.print().inscriptions())
        .extracting(Inscription::face)
        .doesNotContain(Face.BACK);
    cities.back = "\ue123";
    assertRefused("`back`", "U+E123");
  }

  @Test
  void aUnitThatCannotBeLetteredLeavesTheTotalAloneOnTheBack() {
    cities.counts = day -> 1;
    cities.unit = new Unit("\ue123");
    double backMm = inscription(cities.print(), Face.BACK).getWidth();
    assertThat(cities.warnings)
        .singleElement()
        .asString()
        .contains("the back leaves out", "`font`");
    cities.back = "366";
    assertThat(inscription(cities.print(), Face.BACK).getWidth()).isEqualTo(backMm);
    assertThat(cities.warnings).hasSize(1);
  }

  @Test
  void aLongUnitStaysOnTheBack() {
    cities.unit = new Unit("километров ".repeat(50));
    assertThat(inscription(cities.print(), Face.BACK).getWidth()).isCloseTo(133, within(0.1));
  }

  @Test
  void aSmallModelWithNoLetteringHasNothingToWarnOf() {
    cities.range = DateRange.ofYears(2023, 2024);
    cities.widthMm = 75.0;
    cities.label = "";
    cities.caption = "";
    cities.back = "";
    cities.logo = "none";
    assertThat(cities.print().inscriptions()).isEmpty();
    assertThat(cities.warnings).isEmpty();
  }

  @Test
  void columnsTooThinToStandAreWarnedOf() {
    cities.heightMm = 60.0;
    cities.print();
    assertThat(cities.warnings).singleElement().asString().contains("too thin", "`height` 50");
    cities.heightMm = 5.0;
    cities.gapMm = 1.75;
    cities.print();
    assertThat(cities.warnings).last().asString().contains("0.75 mm wide", "`gap`");
  }

  private static Envelope inscription(City city, Face face) {
    return city.inscriptions().stream()
        .filter(inscription -> inscription.face() == face)
        .findAny()
        .orElseThrow()
        .outline()
        .bounds();
  }

  private static double[] lastRing(City city) {
    List<double[]> rings = city.inscriptions().get(0).outline().rings();
    return rings.get(rings.size() - 1);
  }

  private void assertRefused(String... words) {
    assertThatThrownBy(cities::builder).isInstanceOf(Misuse.class).hasMessageContainingAll(words);
  }
}
