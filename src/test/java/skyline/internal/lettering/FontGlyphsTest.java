package skyline.internal.lettering;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import skyline.internal.geometry.Outline;
import skyline.internal.geometry.Regions;
import skyline.internal.geometry.Tidying;
import skyline.internal.layout.Cities;
import skyline.internal.report.Failure;

@Tag("linux")
class FontGlyphsTest {
  @TempDir Path folder;

  @Test
  void aFontFileSetsCyrillicAtTheSameSize() {
    Typeface dejaVu = Typeface.read(Cities.DEJAVU);
    Line line = dejaVu.set("Н Ф");
    assertThat(line.outline().rings()).hasSize(4);
    assertThat(Tidying.isTidy(line.outline())).isTrue();
    assertThat(line.outline().bounds().getHeight()).isCloseTo(1, within(0.02));
    assertThat(dejaVu.lacking("Ж中\ue123")).containsExactly(0xe123);
  }

  @Test
  void hebrewRunsFromRightToLeftAndItsNumbersDoNot() {
    Typeface dejaVu = Typeface.read(Cities.DEJAVU);
    List<double[]> leftToRight = dejaVu.set("לב 12").outline().rings();
    assertThat(leftToRight)
        .map(ring -> (float) new Outline(List.of(ring)).area())
        .containsExactlyElementsOf(
            Stream.of("1", "2", "ב", "ל")
                .map(letter -> (float) dejaVu.set(letter).outline().area())
                .toList());
  }

  @Test
  void whatNoFontHasIsABox() {
    Typeface dejaVu = Typeface.read(Cities.DEJAVU);
    assertThat(dejaVu.set("a\ue123")).isEqualTo(dejaVu.set("a□"));
    assertThat(dejaVu.set("a\ue123").glyphs()).hasSize(2);
  }

  @Test
  void threadsMayShareAFont() {
    Typeface dejaVu = Typeface.read(Cities.DEJAVU);
    assertThat(Stream.generate(() -> "Жук 2024").limit(16).parallel().map(dejaVu::set).distinct())
        .hasSize(1);
  }

  @Test
  void arabicLettersJoin() {
    Outline muhammad = Typeface.read(Cities.DEJAVU).set("محمد").outline();
    assertThat(Regions.fill(muhammad, Regions.FillRule.NON_ZERO).getNumGeometries()).isEqualTo(1);
  }

  @Test
  void aFontWithAWrongChecksumIsUsedAsBrowsersUseIt() throws IOException {
    byte[] font = Files.readAllBytes(Cities.DEJAVU);
    for (int table = 0; table < font[5]; table++) {
      font[16 + 16 * table]++;
    }
    Typeface typeface = Typeface.read(Files.write(folder.resolve("font.ttf"), font));
    assertThat(typeface.lacking("Жук")).isEmpty();
  }

  @Test
  void brokenFontsAreRefusedInOneLine() throws IOException {
    byte[] font = Files.readAllBytes(Cities.DEJAVU);
    assertRefused(new byte[0], "empty");
    assertRefused(new byte[] {'h', 'i'}, "not a TTF");
    assertRefused(new byte[] {'w', 'O', 'F', '2'}, "WOFF");
    assertRefused(Arrays.copyOf(font, 20), "cut short");
    assertRefused(Arrays.copyOf(font, font.length / 2), "cut short");
    Arrays.fill(font, 1000, font.length, (byte) 0x7f);
    assertRefused(font, "damaged");
    assertThatThrownBy(() -> Typeface.read(folder.resolve("absent.ttf")))
        .hasMessageContaining("no such file");
  }

  private void assertRefused(byte[] bytes, String reason) throws IOException {
    Path file = Files.write(folder.resolve("font.ttf"), bytes);
    assertThatThrownBy(() -> Typeface.read(file))
        .isInstanceOf(Failure.class)
        .hasMessageContainingAll("font.ttf", reason);
  }
}
