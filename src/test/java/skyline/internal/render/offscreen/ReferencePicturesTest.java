package skyline.internal.render.offscreen;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.joml.Vector4f;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import skyline.internal.calendar.Amount;
import skyline.internal.calendar.DateRange;
import skyline.internal.geometry.Outline;
import skyline.internal.render.gl.Emphasis;
import skyline.internal.render.gl.Frame;
import skyline.internal.render.shading.RenderOptions;
import skyline.internal.scene.Camera;
import skyline.internal.scene.appearance.Light;
import skyline.internal.scene.appearance.Material;
import skyline.internal.scene.appearance.NamedMaterial;
import skyline.internal.scene.appearance.Rgb;
import skyline.internal.scene.city.City;
import skyline.internal.scene.city.Column;
import skyline.internal.scene.city.Inscription;
import skyline.internal.scene.city.Plinth;
import skyline.internal.scene.city.Segment;
import skyline.internal.theme.Theme;
import skyline.internal.theme.ThemeOverrides;
import skyline.internal.theme.Themes;

/**
 * Holds the shading still. The city and the camera are made here, so that no change of layout or
 * framing moves them.
 *
 * <p>A picture that differs is written to target/reference-pictures. If the change is meant, look
 * at it, and copy it over the one in src/test/resources/pictures.
 */
@Tag("opengl")
class ReferencePicturesTest {
  private static final int WIDTH = 240;
  private static final int HEIGHT = 150;

  // In levels of 255. Drivers differ at edges, where they place their samples differently.
  private static final double MOST_MEAN_DIFFERENCE = 1;
  private static final int VISIBLE_DIFFERENCE = 24;
  private static final double MOST_VISIBLY_DIFFERENT = 0.01;

  private static City city(Theme theme, boolean stacked) {
    Material material = theme.appearance().materials().columns();
    LocalDate day = LocalDate.of(2024, 6, 1);
    Random random = new Random(1);
    List<Column> columns = new ArrayList<>();
    for (int i = 0; i < 48; i++) {
      int count = random.nextInt(5);
      List<Segment> segments = new ArrayList<>();
      for (int step = 0; step < count; step++) {
        Rgb color =
            stacked
                ? theme.columns().parts().named().get((i / 16 + step) % 5)
                : theme.columns().ofLevel(count, day);
        segments.add(
            new Segment(3 * step, 3 * step + 3, new NamedMaterial("", material.withColor(color))));
      }
      int week = i / 4;
      columns.add(
          new Column(
              DateRange.of(day.plusDays(i)),
              Amount.of(count),
              List.of(),
              0,
              2.5 * week - 13.75,
              2.5 * (i % 4) - 3.75,
              3 * count,
              segments));
    }
    Inscription bar =
        new Inscription(Inscription.Face.FRONT, Outline.rectangle(-12, -1, -4, 1), 0.6);
    return new City(
        "",
        new Plinth(40, 20, 34, 14, 6),
        columns,
        false,
        columns,
        List.of(),
        false,
        2.5,
        0.3,
        1,
        List.of(bar),
        List.of());
  }

  private static BufferedImage draw(Theme theme, boolean stacked, RenderOptions options)
      throws IOException {
    Vector3f eye = new Vector3f(-40, -90, 50);
    Matrix4f view = new Matrix4f().lookAt(eye, new Vector3f(0, 0, 4), new Vector3f(0, 0, 1));
    Matrix4f clip = new Matrix4f().perspective(0.36f, (float) WIDTH / HEIGHT, 40, 200).mul(view);
    Frame frame =
        new Frame(
            city(theme, stacked),
            theme.appearance(),
            new Camera(clip, view, new Vector4f(eye, 1)),
            WIDTH,
            HEIGHT,
            options,
            0,
            Emphasis.NONE,
            List.of());
    ByteBuffer rgba = ByteBuffer.wrap(Frames.of(frame));
    BufferedImage image = new BufferedImage(WIDTH, HEIGHT, BufferedImage.TYPE_INT_RGB);
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
      image.setRGB(i % WIDTH, i / WIDTH, rgba.getInt() >>> 8);
    }
    return image;
  }

  @ParameterizedTest
  @CsvSource({"night, still", "night, gif", "day, stacked", "neon, still", "gold, spot"})
  void aPictureLooksAsItDid(String name, String kind) throws IOException {
    boolean stacked = kind.equals("stacked");
    Theme theme =
        ThemeOverrides.NONE
            .withLights(kind.equals("spot") ? Light.Kind.SPOT : null, 0, 0)
            .applyTo(Themes.load(name));
    BufferedImage drawn =
        draw(
            stacked ? theme.forParts() : theme,
            stacked,
            kind.equals("gif") ? Frames.GIF : Frames.STILL);
    String file = name + "-" + kind + ".png";
    Path renewed = Files.createDirectories(Path.of("target/reference-pictures")).resolve(file);
    ImageIO.write(drawn, "png", renewed.toFile());

    BufferedImage kept = ImageIO.read(Path.of("src/test/resources/pictures", file).toFile());
    int[] now = drawn.getRaster().getPixels(0, 0, WIDTH, HEIGHT, (int[]) null);
    int[] before = kept.getRaster().getPixels(0, 0, WIDTH, HEIGHT, (int[]) null);
    int[] differences =
        IntStream.range(0, now.length).map(i -> Math.abs(now[i] - before[i])).toArray();
    assertThat(Arrays.stream(differences).average().orElseThrow()).isLessThan(MOST_MEAN_DIFFERENCE);
    assertThat((double) Arrays.stream(differences).filter(d -> d > VISIBLE_DIFFERENCE).count())
        .isLessThan(MOST_VISIBLY_DIFFERENT * now.length);
    Files.delete(renewed);
  }
}
