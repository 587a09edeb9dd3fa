package skyline.internal.picture;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import skyline.internal.calendar.Phrases;
import skyline.internal.calendar.Wording;
import skyline.internal.geometry.Outline;
import skyline.internal.layout.Cities;
import skyline.internal.layout.Purpose;
import skyline.internal.lettering.Typeface;
import skyline.internal.picture.graphic.Graphic;
import skyline.internal.scene.Legend;
import skyline.internal.scene.Scene;

/** What a picture says, how large, and in which ink. */
class PictureTextTest {

  private static final String CHART_NAMES = "Jan|Dec|[MTWFS]";
  private static final Scene RUNS = Samples.runs();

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
            "ann|2024|82|km|Jan|Dec|55|active days|Jan|Dec|3 days|longest streak|Jan|Dec|March"
                + "|busiest month|M|T|W|T|F|S|S|Sunday|busiest weekday|10 km on 5 Mar|best day");
  }

  @Test
  void idleYearsThatAreNotDrawnStillCountInDates() {
    Scene scene = Samples.mostlyIdleYears();
    assertThat(words(picture(scene, 1080, 1080, Overlay.CARD))).contains("1 km on 1 Jan 2022");
  }

  @Test
  void statisticsAreTheTotalTheBestDayAndTheStreak() {
    assertThat(words(picture(RUNS, 1600, 900, Overlay.STATS)))
        .containsExactly("82", "km", "10 km", "best day, 5 Mar 2024", "3 days", "longest streak");
  }

  @Test
  void aDescriptionHoldsEveryFact() {
    assertThat(picture(RUNS, 16, 9, Overlay.NONE).scene().description())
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
          .noneMatch(text -> text.words().endsWith("…"))
          .allMatch(
              text ->
                  text.capHeight() * 360 / width > (text.words().matches(CHART_NAMES) ? 3.5 : 4.6));
    }
  }

  @Test
  void everyPictureWithPartsHasALegendInProportion() {
    Scene scene = Samples.stacked(Samples.LANGUAGES);
    Picture picture = picture(scene, 1600, 900, Overlay.NONE);
    List<Graphic.Fill> bar = fills(picture);
    double width = picture.textAreas().get(0).width();
    List<Legend.Item> entries = scene.legend().entries();
    for (int i = 0; i < entries.size(); i++) {
      Legend.Item entry = entries.get(i);
      assertThat(words(picture))
          .containsSequence(entry.name(), Phrases.english().percent(entry.share()));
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
  @Tag("linux")
  void aNameThatTheBuiltInTypefaceLacksIsLetteredInTheUsersFont() {
    Cities cities = new Cities();
    cities.name = "\u0531\u0580\u0561\u0574";
    cities.font = Cities.DEJAVU;
    Scene scene = cities.scene(Purpose.PICTURE);
    List<Graphic.Text> texts = texts(picture(scene, 1200, 630, Overlay.CARD));
    assertThat(texts.get(0).glyphs().stream().map(Outline.Placed::shape).distinct()).hasSize(4);
    assertThat(texts.get(1).glyphs().get(0).shape())
        .isSameAs(Typeface.builtIn().forText("", false).set("2").glyphs().get(0).shape());
  }
}
