package skyline.internal.render.svg;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.util.Arrays;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;
import skyline.Contributions;
import skyline.Query;
import skyline.Skyline;
import skyline.SkylineBuilder;

/** The two renderers draw one scene, and must not drift apart. */
@Tag("opengl")
class SvgMatchesPngTest {
  /** About a column's width, so that fine grain and single windows do not count. */
  private static final int BLOCK = 16;

  /** For the mean of the tenth of the blocks that differ most. Version 1.0.0's gold had 28. */
  private static final double TOLERANCE = 16;

  /** Each renderer chooses for itself which windows are lit. */
  private static final double WITH_WINDOWS = 22;

  private static final Query YEAR = Query.demo().period("2025");

  @ParameterizedTest
  @FieldSource("skyline.internal.theme.Themes#NAMES")
  void inEveryTheme(String theme) throws Exception {
    assertAlike(
        Skyline.builder().theme(theme), YEAR, theme.equals("neon") ? WITH_WINDOWS : TOLERANCE);
  }

  @Test
  void asACardOfStackedColumns() throws Exception {
    assertAlike(Skyline.builder().card(true), YEAR.by("language"), TOLERANCE);
  }

  @Test
  void asAComparison() throws Exception {
    assertAlike(Skyline.builder().theme("day").compare(true), YEAR.by("source"), TOLERANCE);
  }

  @Test
  void fromBehindAndBelow() throws Exception {
    assertAlike(Skyline.builder().yaw(150).pitch(-12), YEAR, TOLERANCE);
  }

  private static void assertAlike(SkylineBuilder options, Query query, double tolerance)
      throws Exception {
    Skyline skyline = options.size(800, 448).build();
    Contributions days = skyline.load(query);
    ByteArrayOutputStream png = new ByteArrayOutputStream();
    skyline.write(days, "png", png);
    BufferedImage expected = ImageIO.read(new ByteArrayInputStream(png.toByteArray()));
    double[] differences = differences(expected, Drawing.of(options, days).pixels());
    Arrays.sort(differences);
    assertThat(
            Arrays.stream(differences).skip(differences.length * 9L / 10).average().orElseThrow())
        .isLessThan(tolerance);
  }

  /** For each block, the most by which a channel's mean differs, out of 255. */
  private static double[] differences(BufferedImage one, BufferedImage other) {
    int across = one.getWidth() / BLOCK;
    double[] differences = new double[across * (one.getHeight() / BLOCK)];
    for (int i = 0; i < differences.length; i++) {
      for (int shift = 0; shift <= 16; shift += 8) {
        int x = i % across * BLOCK;
        int y = i / across * BLOCK;
        double apart = Math.abs(mean(one, x, y, shift) - mean(other, x, y, shift));
        differences[i] = Math.max(differences[i], apart);
      }
    }
    return differences;
  }

  private static double mean(BufferedImage image, int x, int y, int shift) {
    int[] block = image.getRGB(x, y, BLOCK, BLOCK, null, 0, BLOCK);
    return Arrays.stream(block).map(pixel -> pixel >> shift & 255).average().orElseThrow();
  }
}
