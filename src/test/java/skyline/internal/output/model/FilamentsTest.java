package skyline.internal.output.model;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import skyline.internal.layout.Cities;
import skyline.internal.layout.Purpose;
import skyline.internal.scene.Scene;
import skyline.internal.scene.appearance.Rgb;

class FilamentsTest {
  private final Cities cities = new Cities();

  @ParameterizedTest
  @CsvSource({"2, 2 2 2 2", "3, 2 2 2 3", "4, 2 2 3 4", "5, 2 3 4 5"})
  void theBusiestLevelsShareAndNoneHasThePlinthsFilament(int count, String expected) {
    Scene scene = cities.scene(Purpose.PRINT);
    Filaments filaments = new Filaments(scene, count);
    assertThat(scene.materials())
        .map(level -> "" + filaments.of(level))
        .containsExactly(expected.split(" "));
    assertThat(filaments.count()).isEqualTo(count);
  }

  @Test
  void twoFilamentsChangeOnceAtThePlinthsTop() {
    Scene scene = cities.scene(Purpose.PRINT);
    Filaments filaments = new Filaments(scene, 2);
    assertThat(scene.city().inscriptions())
        .map(inscription -> inscription.face() + " " + filaments.of(inscription))
        .containsExactly("FRONT 1", "BACK 1", "TOP 2");
  }

  @Test
  void theSmallestPartsShareTheFilamentOfOther() {
    for (int i = 0; i < 7; i++) {
      int part = i;
      cities.parts.put("author " + i, day -> day.getDayOfYear() % 7 == part ? 20 - part : 0);
    }
    cities.parts.put("never the largest", day -> 5);
    Scene scene = cities.scene(Purpose.PRINT);
    Filaments filaments = new Filaments(scene, 4);
    assertThat(filaments.color(4)).isEqualTo(scene.materials().get(5).color());
    assertThat(filaments.instructions())
        .matches(
            "Load filament 1 with [a-z ]+ \\(#\\w{6}\\) for the plinth; 2 .* for the lettering and"
                + " author 0; 3 .* for author 1; 4 .* for the other parts\\.");
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void anIdlePeriodStillHasAFilamentForItsLettering(boolean compare) {
    cities.parts.put("ann", day -> 0);
    cities.parts.put("bo", day -> 0);
    cities.compare = compare;
    assertThat(new Filaments(cities.scene(Purpose.PRINT), 4).instructions()).contains("lettering");
  }

  @Test
  void thePrintedSceneHasOnlyTheFilamentsColours() {
    Filaments filaments = new Filaments(cities.scene(Purpose.PRINT), 3);
    Scene printed = filaments.printed();
    List<Rgb> colors =
        printed.city().columns().stream()
            .flatMap(column -> column.segments().stream())
            .map(segment -> segment.material().color())
            .toList();
    assertThat(colors).containsOnly(filaments.color(2), filaments.color(3));
    assertThat(printed.appearance().materials().lettering().color()).isEqualTo(filaments.color(2));
  }

  @ParameterizedTest
  @CsvSource({
    "0x0d1117, black",
    "0x2c3442, dark grey",
    "0xf6f8fa, white",
    "0x4be863, light green",
    "0x0c6a4a, dark green",
    "0x3178c6, blue",
    "0x1191ff, blue",
    "0x696f91, blue-grey",
    "0xf0e442, yellow",
    "0xffa500, amber",
    "0xff8000, orange",
    "0x8b4513, brown",
    "0xff0000, red"
  })
  void aColourHasAWordToAskForItBy(int packed, String words) {
    assertThat(ColorWords.of(new Rgb(packed))).isEqualTo(words);
  }
}
