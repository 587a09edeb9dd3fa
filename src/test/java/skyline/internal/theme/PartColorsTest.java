package skyline.internal.theme;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import skyline.internal.calendar.Amount;
import skyline.internal.calendar.Part;
import skyline.internal.scene.appearance.Rgb;

class PartColorsTest {
  private static final int TYPESCRIPT = 0x3178c6;
  private static final int PYTHON = 0x3572a5;

  /**
   * Another simulation than the product's: linear light as dichromats see it, after Viénot, Brettel
   * and Mollon (1999), and with the blue-yellow axis gone.
   */
  private static final double[][][] VISIONS = {
    {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}},
    {{0.11238, 0.88762, 0}, {0.11238, 0.88762, 0}, {0.00401, -0.00401, 1}},
    {{0.29275, 0.70725, 0}, {0.29275, 0.70725, 0}, {-0.02234, 0.02234, 1}},
    {{1, 0.14461, -0.14461}, {0, 0.85924, 0.14076}, {0, 0.85924, 0.14076}},
  };

  @TempDir Path folder;

  static List<String> names() {
    return Themes.NAMES;
  }

  private static Vector3d cielab(Rgb color, double[][] vision) {
    Vector3d light = new Vector3d(color.linear());
    Vector3d seen = new Vector3d();
    for (int i = 0; i < 3; i++) {
      seen.setComponent(i, Math.max(0, light.dot(new Vector3d(vision[i]))));
    }
    double x = Math.cbrt(seen.dot(0.4124, 0.3576, 0.1805) / 0.9505);
    double y = Math.cbrt(seen.dot(0.2126, 0.7152, 0.0722));
    double z = Math.cbrt(seen.dot(0.0193, 0.1192, 0.9505) / 1.089);
    return new Vector3d(116 * y - 16, 500 * (x - y), 200 * (y - z));
  }

  /** The least CIE 1976 difference between any two, for any reader. About 2 can just be seen. */
  private static double leastDifference(List<Rgb> colors) {
    double least = Double.POSITIVE_INFINITY;
    for (double[][] vision : VISIONS) {
      for (int i = 0; i < colors.size(); i++) {
        for (Rgb other : colors.subList(0, i)) {
          least = Math.min(least, cielab(colors.get(i), vision).distance(cielab(other, vision)));
        }
      }
    }
    return least;
  }

  /** For parts with those colours of their own, and the remainder. */
  private static List<Rgb> colors(Theme theme, Integer... own) {
    List<Part> parts = new ArrayList<>();
    for (Integer color : own) {
      parts.add(new Part("part " + parts.size(), Amount.of(1), color));
    }
    parts.add(new Part(Part.OTHER, Amount.of(1), null));
    return theme.columns().ofParts(parts, theme.appearance());
  }

  private Theme file(String json) throws IOException {
    Path file = Files.writeString(folder.resolve("mine.json"), json.replace('\'', '"'));
    return Themes.load(file.toString());
  }

  @ParameterizedTest
  @MethodSource("names")
  void aThemesColoursStayApartForColourBlindReaders(String name) {
    Theme theme = Themes.load(name);
    assertThat(leastDifference(colors(theme, new Integer[5]))).isGreaterThan(15);
    assertThat(leastDifference(colors(theme, new Integer[12]))).isGreaterThan(8);
    assertThat(colors(theme, new Integer[12])).containsAll(theme.columns().parts().named());
  }

  @Test
  void theSimulationLosesRedAgainstGreen() {
    assertThat(leastDifference(List.of(new Rgb(0xe03030), new Rgb(0x409830)))).isLessThan(10);
  }

  @ParameterizedTest
  @MethodSource("names")
  void aLanguageKeepsItsColourUnlessALargerOneIsTooLike(String name) {
    List<Rgb> colors = colors(Themes.load(name), TYPESCRIPT, 0xf1e05a, PYTHON, null, 0xb07219);
    assertThat(colors)
        .startsWith(new Rgb(TYPESCRIPT), new Rgb(0xf1e05a))
        .contains(new Rgb(0xb07219))
        .doesNotContain(new Rgb(PYTHON));
    assertThat(leastDifference(colors)).isGreaterThan(10);
  }

  @Test
  void aColourThatIsLostAgainstThePageKeepsItsHue() {
    Rgb navy = new Rgb(0x000080);
    Rgb onDark = colors(Themes.load("night"), navy.packed()).get(0);
    assertThat(onDark.contrast(new Rgb(0x0d1117))).isBetween(2.0, 2.6);
    assertThat(onDark.encoded()[2]).isGreaterThan(1.5f * onDark.encoded()[0]);
    assertThat(colors(Themes.load("day"), navy.packed()).get(0)).isEqualTo(navy);
    assertThat(colors(Themes.load("day"), 0xffffff).get(0).lightness()).isLessThan(0.9);
  }

  @Test
  void theRemainderMakesWayForAGreyLanguage() {
    Theme night = Themes.load("night");
    assertThat(leastDifference(colors(night, night.columns().parts().other().packed())))
        .isGreaterThan(10);
  }

  @ParameterizedTest
  @MethodSource("names")
  void anyColoursOnAnyPageComeOutDifferent(String name) {
    Random random = new Random(7);
    for (int trial = 0; trial < 20; trial++) {
      Rgb page = new Rgb(random.nextInt(1 << 24));
      Theme theme = new ThemeOverrides(null, page, false, null, 0, 0).applyTo(Themes.load(name));
      Integer[] own = random.ints(12, 0, 1 << 24).boxed().toArray(Integer[]::new);
      assertThat(colors(theme, own))
          .doesNotHaveDuplicates()
          .allMatch(color -> color.contrast(page) >= 1.3);
    }
  }

  @Test
  void aFilesColoursComeFirstAndAreFilledUp() throws IOException {
    Theme theme = file("{'format': 1, 'columns': {'parts': ['tomato', 'f60'], 'other': 'gray'}}");
    assertThat(colors(theme, new Integer[12]))
        .startsWith(new Rgb(0xff6347), new Rgb(0xff6600))
        .endsWith(new Rgb(0x808080))
        .doesNotHaveDuplicates();
  }

  @Test
  void aFileWithNoneTakesThoseThatSuitItsPage() throws IOException {
    assertThat(file("{'format': 1, 'background': 'ivory'}").columns().parts())
        .isEqualTo(Themes.load("day").columns().parts());
    assertThat(file("{'format': 1}").columns().parts())
        .isEqualTo(Themes.load("night").columns().parts());
  }
}
