package skyline.internal.picture;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import skyline.internal.calendar.DateRange;
import skyline.internal.calendar.Wording;
import skyline.internal.geometry.Outline;
import skyline.internal.layout.Cities;
import skyline.internal.layout.Purpose;
import skyline.internal.lettering.Typeface;
import skyline.internal.scene.Backdrop;
import skyline.internal.scene.Legend;
import skyline.internal.scene.Rgb;
import skyline.internal.scene.Scene;
import skyline.internal.theme.Themes;

/** What a picture says, how large, and in which ink. */
class PictureTextTest {
  private static final Ink BLACK = Ink.of(new Rgb(0));

  /** Ten on three days in March, and one on every Sunday. */
  private static final Scene RUNS =
      Samples.of(
          "ann",
          Samples.YEAR,
          "km",
          day ->
              day.getDayOfYear() >= 65 && day.getDayOfYear() <= 67
                  ? 10
                  : day.getDayOfWeek().getValue() / 7);

  private static Picture picture(Scene scene, int width, int height, Overlay overlay) {
    return Picture.of(scene, CompositionTest.OPEN, width, height, overlay);
  }

  private static List<Graphic.Fill> fills(Picture picture) {
    List<Graphic> graphics = new ArrayList<>(picture.graphics());
    graphics.addAll(picture.at(0).markers());
    return graphics.stream().flatMap(graphic -> graphic.fills().stream()).toList();
  }

  private static List<Graphic.Text> texts(Picture picture) {
    return fills(picture).stream().map(Graphic.Fill::text).filter(Objects::nonNull).toList();
  }

  private static List<String> words(Picture picture) {
    return texts(picture).stream().map(Graphic.Text::words).toList();
  }

  @Test
  void aCardTellsThePeriodInTheCalendarsUnit() {
    assertThat(String.join("|", words(picture(RUNS, 1080, 1080, Overlay.CARD))))
        .isEqualTo(
            "ann|2024|82|km|55|active days|3 days|longest streak|March|busiest month"
                + "|Sunday|busiest weekday|10 km on 5 Mar|best day");
  }

  @Test
  void aChartMarksWhereItsFactLies() {
    List<String> charts = new ArrayList<>();
    for (Figure figure : Figures.facts(RUNS, TextStyle.of(RUNS, 1080, 1080))) {
      charts.add(
          figure.chart().bars().stream()
              .map(bar -> bar.marked() ? "#" : ".")
              .collect(Collectors.joining()));
    }
    assertThat(charts)
        .containsExactly("#".repeat(24), "....#" + ".".repeat(19), "..#.........", "......#");
  }

  @Test
  void idleYearsThatAreNotDrawnStillCountInChartsAndDates() {
    Scene scene =
        Samples.of(
            "ann", DateRange.ofYears(2019, 2024), "km", day -> day.getYear() == 2022 ? 1 : 0);
    Figure active = Figures.facts(scene, TextStyle.of(scene, 1080, 1080)).get(0);
    assertThat(active.chart().bars().stream().filter(Figure.Bar::marked)).hasSizeBetween(4, 5);
    assertThat(words(picture(scene, 1080, 1080, Overlay.CARD))).contains("1 km on 1 Jan 2022");
  }

  @Test
  void statisticsAreTheTotalTheBestDayAndTheStreak() {
    assertThat(words(picture(RUNS, 1600, 900, Overlay.STATS)))
        .containsExactly("82", "km", "10 km", "best day, 5 Mar 2024", "3 days", "longest streak");
  }

  @Test
  void aDescriptionHoldsEveryFact() {
    assertThat(picture(RUNS, 16, 9, Overlay.NONE).description())
        .isEqualTo(
            "82 km; best day, 5 Mar 2024: 10 km; active days: 55; longest streak: 3 days;"
                + " busiest month: March; busiest weekday: Sunday.");
  }

  @ParameterizedTest
  @CsvSource({"1660,480", "1200,630", "1080,1080", "1080,1920", "1000,300", "3840,2160"})
  void textReadsOnAPhone(int width, int height) {
    for (Overlay overlay : List.of(Overlay.CARD, Overlay.STATS)) {
      assertThat(texts(picture(Samples.stacked(Samples.LANGUAGES), width, height, overlay)))
          .isNotEmpty()
          .allMatch(text -> text.capHeight() * 360 / width > 4.6 && !text.words().endsWith("…"));
    }
  }

  @Test
  void everyPictureWithPartsHasALegendInProportion() {
    Scene scene = Samples.stacked(Samples.LANGUAGES);
    Picture picture = picture(scene, 1600, 900, Overlay.NONE);
    List<Graphic.Fill> bar = fills(picture);
    double width = picture.textAreas().get(0).width();
    List<Legend.Entry> entries = scene.legend().entries();
    for (int i = 0; i < entries.size(); i++) {
      Legend.Entry entry = entries.get(i);
      assertThat(words(picture)).containsSequence(entry.name(), Wording.percent(entry.share()));
      assertThat(bar.get(i).color()).isEqualTo(entry.color());
      assertThat(bar.get(i).outline().bounds().getWidth() / width)
          .isCloseTo(entry.share(), within(0.025));
    }
    assertThat(entries).hasSize(6);
    assertThat(fills(picture(scene, 1600, 900, Overlay.BARE))).isEmpty();
    assertThat(fills(picture(RUNS, 1600, 900, Overlay.NONE))).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({"1660,480", "1200,630", "1080,1080", "1080,1920"})
  void inAComparisonTheStripsTotalsLead(int width, int height) {
    Scene scene = Samples.compared(List.of("ann", "bo"));
    List<Graphic.Text> texts = new ArrayList<>(texts(picture(scene, width, height, Overlay.CARD)));
    texts.sort((a, b) -> Double.compare(b.capHeight(), a.capHeight()));
    assertThat(texts.subList(0, 2).stream().map(Graphic.Text::words))
        .containsExactlyElementsOf(
            scene.legend().entries().stream().map(part -> Wording.total(part.total())).toList());
  }

  @Test
  void longWordsAreCutButARepositoryKeepsItsName() {
    assertThat(Label.regular("Nguyễn Văn An", 10, BLACK).cut(75).words()).isEqualTo("Nguyễn V…");
    assertThat(Label.regular("kubernetes-sigs/kind", 10, BLACK).cut(75).words())
        .isEqualTo("…/kind");
    assertThat(Label.regular("kind", 10, BLACK).cut(-1).words()).isEmpty();
  }

  @Test
  @Tag("linux")
  void aNameThatTheBuiltInTypefaceLacksIsLetteredInTheUsersFont() {
    Cities cities = new Cities();
    cities.name = "\u0531\u0580\u0561\u0574";
    cities.font = Cities.DEJAVU;
    Scene scene = cities.scene(Purpose.PICTURE);
    List<Graphic.Text> texts = texts(picture(scene, 1200, 630, Overlay.CARD));
    assertThat(texts.get(0).glyphs().stream().map(Graphic.TextGlyph::shape).distinct()).hasSize(4);
    assertThat(texts.get(1).glyphs().get(0).shape())
        .isSameAs(Typeface.regular().set("2").glyphs().get(0).shape());
  }

  @Test
  void largeTextHasRounderCurvesAndTheSameCorners() {
    double[] ring = new double[32];
    for (int i = 0; i < 16; i++) {
      ring[2 * i] = Math.cos(i * Math.PI / 8);
      ring[2 * i + 1] = Math.sin(i * Math.PI / 8);
    }
    double[] finer = Smoothing.of(new Outline(List.of(ring))).rings().get(0);
    assertThat(finer).hasSize(64);
    assertThat(Math.hypot(finer[2], finer[3])).isCloseTo(1, within(0.001));
    Outline straight = Typeface.builtIn().set("17").outline();
    assertThat(Smoothing.of(straight).pointCount()).isEqualTo(straight.pointCount());
  }

  @Test
  void textStandsOutFromAnyPage() {
    Backdrop night = Themes.load("night").appearance().backdrop();
    for (int page : new int[] {0x0d1117, 0xffffff, 0x39d353, 0xffd700, 0x000080}) {
      Inks inks = new Inks(night.withPage(new Rgb(page), false));
      for (Ink ink : List.of(inks.strong(), inks.quiet(), inks.legible(new Rgb(0x39d353)))) {
        assertThat(Inks.contrast(ink.color(), new Rgb(page))).isGreaterThan(3.9);
        assertThat(ink.followsScheme()).isFalse();
      }
    }
  }

  @Test
  void onAClearBackgroundTextFollowsTheSchemeOrHasARim() {
    Backdrop night = Themes.load("night").appearance().backdrop();
    Ink ink = new Inks(night.withPage(night.page(), true)).quiet();
    assertThat(Inks.contrast(ink.onLight(), new Rgb(0xffffff))).isGreaterThan(4.5);
    assertThat(Inks.contrast(ink.onDark(), new Rgb(0x212830))).isGreaterThan(4.5);
    Block block = new Block(100);
    block.write(Label.bold("I", 40, ink), 0, 0);
    assertThat(Arrays.stream(Bitmap.of(block.at(0, 0), 1).pixels()).distinct())
        .contains(0xff000000 | ink.color().packed(), 0xff000000 | night.page().packed());
  }

  @Test
  void aPanelHoldsItsRowsAndSwatches() {
    Rgb red = new Rgb(0xff0000);
    Graphic panel =
        Panels.of(
            List.of(
                new Panels.PanelLine("12", "Дмитрий", red),
                new Panels.PanelLine("", "Tue 5 Mar 2024")),
            Themes.load("day").appearance().backdrop(),
            2);
    assertThat(panel.fills()).anyMatch(fill -> fill.color().equals(red));
    assertThat(
            panel.fills().stream().filter(fill -> fill.text() != null && !fill.outline().isEmpty()))
        .hasSize(3)
        .allMatch(fill -> fill.outline().bounds().getMaxX() < panel.width() - 20);
  }
}
