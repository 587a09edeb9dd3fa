package skyline.internal.theme;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.BiFunction;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import skyline.internal.report.Failure;
import skyline.internal.report.Misuse;
import skyline.internal.scene.appearance.Appearance;
import skyline.internal.scene.appearance.Backdrop;
import skyline.internal.scene.appearance.Light;
import skyline.internal.scene.appearance.Lighting;
import skyline.internal.scene.appearance.Material;
import skyline.internal.scene.appearance.Materials;
import skyline.internal.scene.appearance.Rgb;
import skyline.internal.scene.appearance.SurfaceDetail;
import skyline.internal.scene.appearance.Tint;

class ThemesTest {
  private static final LocalDate JUNE = LocalDate.of(2024, 6, 1);
  @TempDir Path folder;

  private Appearance load(String json) throws IOException {
    return Themes.load(
            Files.writeString(folder.resolve("mine.json"), json.replace('\'', '"')).toString())
        .appearance();
  }

  static List<String> names() {
    return Themes.NAMES;
  }

  @ParameterizedTest
  @MethodSource("names")
  void aCopyOfABuiltInThemeIsThatTheme(String name) throws IOException {
    Path copy = Files.write(folder.resolve(name + ".json"), Themes.source(name));
    assertThat(Themes.load(copy.toString())).isEqualTo(Themes.load(name.toUpperCase(Locale.ROOT)));
  }

  @Test
  void aFileOfFormat1OpensWhole() {
    Theme theme = Themes.load("src/test/resources/theme-format-1.json");
    Appearance appearance = theme.appearance();
    assertThat(appearance.backdrop())
        .isEqualTo(
            new Backdrop(
                new Rgb(0x010203),
                false,
                tint(0x040506, 0.1),
                0.2,
                tint(0x070809, 0.4),
                tint(0x0a0b0c, 0.5),
                0.7,
                tint(0x0d0e0f, 0.6),
                0.3));
    assertThat(appearance.lighting())
        .isEqualTo(
            new Lighting(
                new Rgb(0x101112),
                new Rgb(0x131415),
                List.of(
                    new Light(
                        Light.Kind.SPOT,
                        new Rgb(0x161718),
                        2,
                        new Vector3f(1, 2, 3),
                        new Vector3f(0, 0, 1),
                        4,
                        25,
                        false),
                    new Light(
                        Light.Kind.POINT,
                        new Rgb(0x191a1b),
                        3,
                        new Vector3f(-1, 0, 1),
                        new Vector3f(),
                        1,
                        30,
                        false),
                    new Light(
                        Light.Kind.DIRECTIONAL,
                        new Rgb(0x1c1d1e),
                        1,
                        new Vector3f(0, -1, 1),
                        new Vector3f(),
                        1,
                        30,
                        false))));
    assertThat(appearance.detail())
        .isEqualTo(
            new SurfaceDetail(
                SurfaceDetail.PlinthTexture.WOOD,
                tint(0x222324, 0.35),
                tint(0x252627, 0.45),
                0.65,
                0.2,
                tint(0x2e2f30, 0.75)));
    assertThat(appearance.materials())
        .isEqualTo(
            new Materials(
                new Material(new Rgb(0x1f2021), 0.11, 12, 0.13, 0.14),
                new Material(new Rgb(0x28292a), 0.21, 22, 0.23, 0.24),
                new Material(new Rgb(0x2b2c2d), 0.31, 32, 0.33, 0.34)));
    assertThat(theme.columns().ramps())
        .isEqualTo(
            List.of(
                colors(0x110000, 0x220000, 0x330000, 0x440000), colors(0x11, 0x22, 0x33, 0x44)));
  }

  private static Tint tint(int color, double strength) {
    return new Tint(new Rgb(color), strength);
  }

  private static List<Rgb> colors(int... packed) {
    return Arrays.stream(packed).mapToObj(Rgb::new).toList();
  }

  @Test
  void whatAFileLeavesOutComesFromNight() throws IOException {
    Appearance appearance = load("\ufeff{'format': 1, // red\r\n'plinth': {'color': 'F00'},}");
    Appearance night = Themes.load("night").appearance();
    assertThat(appearance.name()).isEqualTo("mine");
    assertThat(appearance.materials().plinth())
        .isEqualTo(night.materials().plinth().withColor(new Rgb(0xff0000)));
    assertThat(appearance.lighting()).isEqualTo(night.lighting());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
      {} | format is missing
      {'format': 2} | needs a newer Skyline
      [1] | must be a JSON object
      {'format': 1 'stars': 0} | not valid JSON at line 1
      {'format': '1'} | format must be a number from 1 to 1000, not the text
      {'format': 1, 'colums': {}} | colums is not a key
      {'format': 1, 'floor': {'grid': {'strength': 2}}} | floor.grid.strength must be a number from 0 to 1, not 2
      {'format': 1, 'columns': {'levels': ['111', '222', 'grene', '444']}} | columns.levels[2] must be a colour
      {'format': 1, 'columns': {'levels': ['111']}} | columns.levels must be a list of 4
      {'format': 1, 'plinth': {'texture': 'felt'}} | plinth.texture must be one of plain,
      {'format': 1, 'lights': []} | lights must be a list of 1 to 8
      {'format': 1, 'lights': [{'type': 'spot', 'position': [0, 0, 0]}]} | lights[0].position must be away
      {'format': 1, 'columns': {'parts': []}} | columns.parts must be a list of 1 to 12
      {'format': 1, 'sky': null} | sky must be an object
      """)
  void aMistakeIsNamedByItsKey(String json, String message) {
    assertThatThrownBy(() -> load(json))
        .isInstanceOf(Failure.class)
        .hasMessageContaining("mine.json")
        .hasMessageContaining(message);
  }

  @ParameterizedTest
  @CsvSource({"dark, night", "Light, day"})
  void darkAndLightKeepTheirNames(String typed, String theme) {
    assertThat(Themes.load(typed).name()).isEqualTo(typed);
    assertThat(Themes.load(typed).columns()).isEqualTo(Themes.load(theme).columns());
  }

  @ParameterizedTest
  @CsvSource({
    "tomato, #ff6347",
    "RebeccaPurple, #663399",
    "f80, #ff8800",
    "#39D353, #39d353",
    "red, #ff0000",
    "'rgb(1, 2, 3)', #010203",
    "transparent,",
    "#f808,",
    "2024,",
    "reed,",
    "'',"
  })
  void aColourIsHexDigitsOrOpaqueCss(String text, String hex) {
    Rgb color = Colors.parse(text);
    assertThat(color == null ? null : color.hex()).isEqualTo(hex);
  }

  @Test
  void lampsShowOnlyWhereTheLightIsTheSubject() {
    Theme night = Themes.load("night");
    BiFunction<Light.Kind, Integer, List<Light>> lamps =
        (kind, turn) ->
            ThemeOverrides.NONE
                .withLights(kind, turn, 0)
                .applyTo(night)
                .appearance()
                .lighting()
                .lamps();
    assertThat(lamps.apply(null, 0)).isEmpty();
    assertThat(lamps.apply(Light.Kind.DIRECTIONAL, 0)).isEmpty();
    assertThat(lamps.apply(Light.Kind.POINT, 0)).hasSize(3);
    assertThat(lamps.apply(Light.Kind.SPOT, 0)).hasSize(1);
    assertThat(lamps.apply(null, 30))
        .extracting(Light::kind)
        .containsExactly(Light.Kind.DIRECTIONAL);
  }

  @Test
  void anUnknownNameIsMisuseButAMissingFileIsAFailure() {
    assertThatThrownBy(() -> Themes.load("nite"))
        .isInstanceOf(Misuse.class)
        .hasMessageContaining("night, day");
    assertThatThrownBy(() -> Themes.load("nite.json"))
        .isExactlyInstanceOf(Failure.class)
        .hasMessageContaining("no such file");
  }

  @ParameterizedTest
  @ValueSource(ints = {0x000000, 0xffffff, 0xff0000, 0x0000ff, 0xffff00, 0x808080, 0x39d353})
  void anyColourGivesFourLevelsThatStepAwayFromThePage(int color) {
    for (String name : List.of("night", "day")) {
      Theme theme =
          new ThemeOverrides(new Rgb(color), null, false, null, 0, 0).applyTo(Themes.load(name));
      for (int level = 1; level < 4; level++) {
        double step =
            theme.columns().ofLevel(level + 1, JUNE).lightness()
                - theme.columns().ofLevel(level, JUNE).lightness();
        assertThat(name.equals("night") ? step : -step).isPositive();
      }
    }
  }

  @ParameterizedTest
  @EnumSource(Light.Kind.class)
  void everyThemeCanBeLitByOneKindAlone(Light.Kind kind) {
    for (String name : Themes.NAMES) {
      assertThat(
              ThemeOverrides.NONE
                  .withLights(kind, 0, 0)
                  .applyTo(Themes.load(name))
                  .appearance()
                  .lighting()
                  .lights())
          .isNotEmpty()
          .allMatch(light -> light.kind() == kind);
    }
  }
}
