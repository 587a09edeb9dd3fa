package skyline.capture;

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
import skyline.image.Encoder;
import skyline.image.Rows;
import skyline.model.Cities;
import skyline.overlay.Shot;
import skyline.render.Quality;
import skyline.scene.City;
import skyline.scene.Column;
import skyline.scene.Light;
import skyline.scene.Look;
import skyline.scene.Motion;
import skyline.scene.Pose;
import skyline.scene.Rgb;
import skyline.theme.Themes;

@Tag("opengl")
class StudioTest {
  private static final Look NIGHT = Themes.load("night");
  private static Studio studio;
  private final Cities cities = new Cities();

  /** Keeps whole pictures. */
  private static final class Album implements Encoder {
    final List<int[]> pictures = new ArrayList<>();
    private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();

    @Override
    public void add(Rows rows) {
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
    studio = new Studio(NIGHT, Quality.STILL);
  }

  @AfterAll
  static void close() {
    studio.close();
  }

  private static int[] still(Shot shot) throws IOException {
    Album album = new Album();
    studio.still(shot, album, (done, total) -> {});
    return album.pictures.get(0);
  }

  private Shot shot(Look look) {
    return new Shot(cities.picture(), look, Pose.HOME, 320, 180, null);
  }

  private static double lightnessAt(int[] picture, Shot shot, double x, double y, double z) {
    Vector3f seen = shot.camera().project(x, y, z);
    int column = (int) ((1 + seen.x) / 2 * shot.width());
    int row = (int) ((1 - seen.y) / 2 * shot.height());
    return new Rgb(picture[row * shot.width() + column] >>> 8).lightness();
  }

  @Test
  void aPictureDoesNotDependOnWhatWasDrawnBefore() throws IOException {
    int[] first = still(shot(NIGHT));
    int[] other = still(new Shot(cities.print(), Themes.load("neon"), Pose.HOME, 100, 200, null));
    assertThat(still(shot(NIGHT))).isEqualTo(first).isNotEqualTo(other);
  }

  @ParameterizedTest
  @CsvSource({"night, 0d1117ff", "day, ffffffff"})
  void theBorderIsExactlyThePagesColour(String theme, String page) throws IOException {
    int[] picture = still(shot(Themes.load(theme)));
    assertThat(
            IntStream.range(0, picture.length)
                .filter(i -> i < 320 || i >= 320 * 179 || i % 320 == 0 || i % 320 == 319)
                .mapToObj(i -> HexFormat.of().toHexDigits(picture[i]))
                .distinct())
        .containsExactly(page);
  }

  @Test
  void aTransparentPictureHasClearCornersAndNoTintOfThePage() throws IOException {
    int[] picture = still(shot(NIGHT.with(NIGHT.backdrop().withPage(new Rgb(0xff0000), true))));
    assertThat(picture[0] & 255).isZero();
    assertThat(picture[320 * 90 + 160] & 255).isEqualTo(255);
    assertThat(Arrays.stream(picture).filter(p -> (p & 255) > 0 && (p & 255) < 255))
        .isNotEmpty()
        .noneMatch(p -> (p >>> 24) > (p >> 16 & 255) + 40);
  }

  @Test
  void aColumnShadesThePlinthAwayFromTheLightAndNothingShadesItself() throws IOException {
    cities.counts = day -> day.equals(LocalDate.of(2024, 7, 3)) ? 9 : 0;
    City city = cities.picture();
    Light sun = Light.directional(new Rgb(0xffffff), 3, new Vector3f(-1, 0, 1));
    Look look = NIGHT.with(NIGHT.lighting().withLights(List.of(sun)));
    Shot shot = new Shot(city, look, new Pose(0, 90, 1, 0, 0, true), 800, 200, null);
    int[] picture = still(shot);
    Column tower = city.columns().stream().filter(day -> day.count() > 0).findAny().orElseThrow();
    double top = city.plinth().heightMm();
    double lit = lightnessAt(picture, shot, tower.xMm() - 10, tower.yMm(), top);
    assertThat(lightnessAt(picture, shot, tower.xMm() + 10, tower.yMm(), top))
        .isLessThan(0.6 * lit);
    for (int weeks = 5; weeks < 25; weeks++) {
      assertThat(lightnessAt(picture, shot, tower.xMm() - 2.5 * weeks, tower.yMm(), top))
          .isCloseTo(lit, within(0.01));
    }
  }

  @Test
  void tilesJoinIntoThePictureThatOneDrawingGives() throws IOException {
    City city = cities.picture();
    int[] whole = still(new Shot(city, NIGHT, Pose.HOME, 4096, 300, null));
    int[] tiled = still(new Shot(city, NIGHT, Pose.HOME, 4098, 300, null));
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
    Shot high = new Shot(cities.picture(), NIGHT, Pose.HOME.turnedTo(10, 60), 320, 180, null);
    Album album = new Album();
    for (Shot shot : List.of(shot(Themes.load("day")), high, shot(NIGHT), high)) {
      studio.film(shot, Motion.ORBIT, 1, Quality.FEW_COLORS, album, (done, total) -> {});
    }
    assertThat(album.pictures.get(3)).isEqualTo(album.pictures.get(1));
  }

  @ParameterizedTest
  @EnumSource(Motion.class)
  void everyMotionMovesAndKeepsTheCityInsideTheFrame(Motion motion) throws IOException {
    Album album = new Album();
    Look clear = NIGHT.with(NIGHT.backdrop().withPage(new Rgb(0), true).hardEdged());
    studio.film(shot(clear), motion, 8, Quality.FEW_COLORS, album, (done, total) -> {});
    assertThat(album.pictures).hasSize(8);
    assertThat(album.pictures.get(1)).isNotEqualTo(album.pictures.get(2));
    for (int[] picture : album.pictures) {
      assertThat(IntStream.range(0, picture.length).filter(i -> (picture[i] & 255) > 0))
          .hasSizeGreaterThan(2000)
          .allMatch(i -> i % 320 > 4 && i % 320 < 315 && i / 320 > 4 && i / 320 < 175);
    }
  }
}
