package skyline.internal.picture;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import skyline.internal.calendar.DateRange;
import skyline.internal.calendar.Part;
import skyline.internal.job.value.Size;
import skyline.internal.layout.Cities;
import skyline.internal.layout.Purpose;
import skyline.internal.locale.Translation;
import skyline.internal.picture.graphic.Box;
import skyline.internal.picture.graphic.Graphic;
import skyline.internal.scene.Scene;

/** Cards in every language, by their geometry. */
class LanguagesTest {
  static List<String> tags() {
    return Translation.tags();
  }

  private static List<Scene> scenes(String tag) {
    List<Scene> scenes = new ArrayList<>();
    for (int kind = 0; kind < 4; kind++) {
      Cities cities = new Cities();
      cities.more =
          "locale="
              + tag
              + (kind == 0 ? "&facts=best-day,busiest-weekday,longest-streak,busiest-month" : "");
      cities.counts = Samples::busy;
      for (String part : kind < 2 ? List.<String>of() : List.of("Go", "C", Part.OTHER)) {
        cities.parts.put(
            part, day -> Samples.busy(day.plusDays(part.length())) * (day.getYear() - 2022));
      }
      cities.range = kind == 1 ? DateRange.ofYears(2012, 2024) : cities.range;
      cities.earlier = kind == 2 ? DateRange.ofYears(2023, 2023) : null;
      cities.compare = kind == 3;
      scenes.add(cities.scene(Purpose.PICTURE));
      assertThat(cities.warnings).isEmpty();
    }
    return scenes;
  }

  @ParameterizedTest
  @MethodSource("tags")
  void nothingIsCutOrOverlapsAtAnyNamedSize(String tag) {
    for (Scene scene : scenes(tag)) {
      // Paper has two shapes, whatever its size.
      for (Size size :
          Size.names().stream()
              .filter(name -> !name.matches("a[23].*"))
              .map(Size::parse)
              .toList()) {
        Overlay overlay = size.dpi() > 0 ? Overlay.POSTER : Overlay.CARD;
        Picture picture =
            Picture.of(scene, CompositionTest.OPEN, size.width(), size.height(), overlay);
        CompositionTest.assertSound(picture, 0);
        assertThat(Stream.concat(picture.graphics().stream(), picture.at(0).markers().stream()))
            .flatMap(Graphic::fills)
            .filteredOn(fill -> fill.text() != null)
            .map(fill -> fill.text().words())
            .as("%s", size)
            .noneMatch(words -> words.contains("…"));
      }
    }
  }

  @Test
  void arabicReadsFromTheRight() {
    Picture picture =
        Picture.of(scenes("ar").get(0), CompositionTest.OPEN, 1200, 630, Overlay.CARD);
    Graphic title = picture.graphics().get(0);
    assertThat(title.x()).isGreaterThan(600);
    assertThat(title.fills().get(0).text().words()).isEqualTo("octocat");
    assertThat(title.fills().get(0).text().x()).isGreaterThan(title.fills().get(1).text().x());
  }

  @Test
  void aPosterKeepsItsMargins() {
    Picture picture =
        Picture.of(scenes("en").get(0), CompositionTest.OPEN, 2480, 3508, Overlay.POSTER);
    Box inner = new Box(0, 0, 2480, 3508).padded(-190);
    assertThat(picture.graphics())
        .map(Graphic::box)
        .allMatch(box -> inner.union(box).equals(inner));
  }
}
