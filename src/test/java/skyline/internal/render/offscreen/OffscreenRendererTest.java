package skyline.internal.render.offscreen;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3f;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import skyline.internal.image.Encoder;
import skyline.internal.image.PixelRows;
import skyline.internal.layout.Cities;
import skyline.internal.picture.Overlay;
import skyline.internal.picture.Picture;
import skyline.internal.render.shading.Quality;
import skyline.internal.render.shading.RenderOptions;
import skyline.internal.render.shading.Style;
import skyline.internal.scene.Appearance;
import skyline.internal.scene.City;
import skyline.internal.scene.Column;
import skyline.internal.scene.Light;
import skyline.internal.scene.Motion;
import skyline.internal.scene.Pose;
import skyline.internal.scene.Rgb;
import skyline.internal.theme.Themes;

@Tag("opengl")
class OffscreenRendererTest {
  private static final Appearance NIGHT = Themes.load("night").appearance();
  private static final RenderOptions STILL = new RenderOptions(Quality.STILL, Style.STILL);
  private static final RenderOptions GIF = new RenderOptions(Quality.QUICK, Style.FEW_COLORS);
  private static OffscreenRenderer renderer;
  private final Cities cities = new Cities();

  /** Keeps whole pictures. */
  private static final class Album implements Encoder {
    final List<int[]> pictures = new ArrayList<>();
    private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();

    @Override
    public void add(PixelRows rows) {
      bytes.writeBytes(rows.rgba());
    }

    @Override
    public void endPicture() {
      int[] rgba = new int[bytes.size() / 4];
      ByteBuffer.wrap(bytes.toByteArray()).asIntBuffer().get(rgba);
      pictures.add(rgba);
      bytes.reset();
    }
  }

  @BeforeAll
  static void open() {
    renderer = new OffscreenRenderer(NIGHT, Style.STILL);
  }

  @AfterAll
  static void close() {
    renderer.close();
  }

  private static int[] still(Picture picture) throws IOException {
    Album album = new Album();
    renderer.draw(picture, 1, STILL, album, (done, total) -> {});
    return album.pictures.get(0);
  }

  private Picture picture(Appearance appearance) {
    return new Picture(
        cities.scene(cities.picture(), appearance), Pose.HOME, 320, 180, Overlay.NONE);
  }

  private static double lightnessAt(int[] pixels, Picture picture, double x, double y, double z) {
    Vector3f seen = picture.camera().project(x, y, z);
    int column = (int) ((1 + seen.x) / 2 * picture.width());
    int row = (int) ((1 - seen.y) / 2 * picture.height());
    return new Rgb(pixels[row * picture.width() + column] >>> 8).lightness();
  }

  @Test
  void aPictureDoesNotDependOnWhatWasDrawnBefore() throws IOException {
    int[] first = still(picture(NIGHT));
    int[] other =
        still(
            new Picture(
                cities.scene(cities.print(), Themes.load("neon").appearance()),
                Pose.HOME,
                100,
                200,
                Overlay.NONE));
    assertThat(still(picture(NIGHT))).isEqualTo(first).isNotEqualTo(other);
  }

  @ParameterizedTest
  @CsvSource({"night, 0d1117ff", "day, ffffffff"})
  void theBorderIsExactlyThePagesColour(String theme, String page) throws IOException {
    int[] pixels = still(picture(Themes.load(theme).appearance()));
    assertThat(
            IntStream.range(0, pixels.length)
                .filter(i -> i < 320 || i >= 320 * 179 || i % 320 == 0 || i % 320 == 319)
                .mapToObj(i -> HexFormat.of().toHexDigits(pixels[i]))
                .distinct())
        .containsExactly(page);
  }

  @Test
  void aTransparentPictureHasClearCornersAndNoTintOfThePage() throws IOException {
    int[] pixels = still(picture(NIGHT.with(NIGHT.backdrop().withPage(new Rgb(0xff0000), true))));
    assertThat(pixels[0] & 255).isZero();
    assertThat(pixels[320 * 90 + 160] & 255).isEqualTo(255);
    assertThat(Arrays.stream(pixels).filter(p -> (p & 255) > 0 && (p & 255) < 255))
        .isNotEmpty()
        .noneMatch(p -> (p >>> 24) > (p >> 16 & 255) + 40);
  }

  @Test
  void aColumnShadesThePlinthAwayFromTheLightAndNothingShadesItself() throws IOException {
    cities.counts = day -> day.equals(LocalDate.of(2024, 7, 3)) ? 9 : 0;
    City city = cities.picture();
    Light sun = Light.directional(new Rgb(0xffffff), 3, new Vector3f(-1, 0, 1));
    Appearance appearance = NIGHT.with(NIGHT.lighting().withLights(List.of(sun)));
    Picture picture =
        new Picture(
            cities.scene(city, appearance), new Pose(0, 90, 1, 0, 0, true), 800, 200, Overlay.NONE);
    int[] pixels = still(picture);
    Column tower = city.columns().stream().filter(day -> day.count() > 0).findAny().orElseThrow();
    double top = city.plinth().heightMm();
    double lit = lightnessAt(pixels, picture, tower.xMm() - 10, tower.yMm(), top);
    assertThat(lightnessAt(pixels, picture, tower.xMm() + 10, tower.yMm(), top))
        .isLessThan(0.6 * lit);
    for (int weeks = 5; weeks < 25; weeks++) {
      assertThat(lightnessAt(pixels, picture, tower.xMm() - 2.5 * weeks, tower.yMm(), top))
          .isCloseTo(lit, within(0.01));
    }
  }

  @Test
  void tilesJoinIntoThePictureThatOneDrawingGives() throws IOException {
    City city = cities.picture();
    int[] whole = still(new Picture(cities.scene(city, NIGHT), Pose.HOME, 4096, 300, Overlay.NONE));
    int[] tiled = still(new Picture(cities.scene(city, NIGHT), Pose.HOME, 4098, 300, Overlay.NONE));
    for (int row = 0; row < 300; row++) {
      long difference = 0;
      for (int x = 1748; x < 2348; x++) {
        difference +=
            Math.abs((whole[row * 4096 + x] >> 16 & 255) - (tiled[row * 4098 + x + 1] >> 16 & 255));
      }
      assertThat(difference / 600.0).as("row %d", row).isLessThan(4);
    }
  }

  @Test
  void aGifsSceneryIsNotLeftOverFromTheGifBefore() throws IOException {
    Picture high =
        new Picture(
            cities.scene(cities.picture(), NIGHT),
            Pose.HOME.turnedTo(10, 60),
            320,
            180,
            Overlay.NONE);
    Album album = new Album();
    for (Picture picture :
        List.of(picture(Themes.load("day").appearance()), high, picture(NIGHT), high)) {
      renderer.draw(picture, 1, GIF, album, (done, total) -> {});
    }
    assertThat(album.pictures.get(3)).isEqualTo(album.pictures.get(1));
  }

  @ParameterizedTest
  @EnumSource(Motion.class)
  void everyMotionMovesAndKeepsTheCityInsideTheFrame(Motion motion) throws IOException {
    Album album = new Album();
    Appearance clear = NIGHT.with(NIGHT.backdrop().withPage(new Rgb(0), true).hardEdged());
    renderer.draw(picture(clear).moving(motion), 8, GIF, album, (done, total) -> {});
    assertThat(album.pictures).hasSize(8);
    assertThat(album.pictures.get(1)).isNotEqualTo(album.pictures.get(2));
    for (int[] pixels : album.pictures) {
      assertThat(IntStream.range(0, pixels.length).filter(i -> (pixels[i] & 255) > 0))
          .hasSizeGreaterThan(2000)
          .allMatch(i -> i % 320 > 4 && i % 320 < 315 && i / 320 > 4 && i / 320 < 175);
    }
  }
}
