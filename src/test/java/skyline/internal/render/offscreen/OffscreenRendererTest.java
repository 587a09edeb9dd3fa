package skyline.internal.render.offscreen;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.time.DayOfWeek;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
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
import org.junit.jupiter.params.provider.ValueSource;
import skyline.internal.layout.Cities;
import skyline.internal.layout.Purpose;
import skyline.internal.picture.Overlay;
import skyline.internal.picture.Picture;
import skyline.internal.picture.graphic.Box;
import skyline.internal.render.gl.Emphasis;
import skyline.internal.render.gl.Frame;
import skyline.internal.scene.Legend;
import skyline.internal.scene.Motion;
import skyline.internal.scene.Pose;
import skyline.internal.scene.appearance.Appearance;
import skyline.internal.scene.appearance.Light;
import skyline.internal.scene.appearance.Rgb;
import skyline.internal.scene.city.City;
import skyline.internal.scene.city.Column;
import skyline.internal.scene.city.Segment;
import skyline.internal.theme.Themes;

@Tag("opengl")
class OffscreenRendererTest {
  private static final Appearance NIGHT = Themes.load("night").appearance();

  private static OffscreenRenderer renderer;
  private final Cities cities = new Cities();

  @BeforeAll
  static void open() {
    renderer = new OffscreenRenderer();
    renderer.warmUp(NIGHT, Frames.STILL);
  }

  @AfterAll
  static void close() {
    renderer.close();
  }

  private static int[] still(Picture picture) throws IOException {
    return Frames.first(renderer, picture, Frames.STILL);
  }

  private Picture picture(Appearance appearance) {
    return new Picture(
        cities.scene(cities.picture(), appearance), Pose.HOME, 320, 180, Overlay.NONE);
  }

  private static double lightnessAt(int[] pixels, Picture picture, double x, double y, double z) {
    return colorAt(pixels, picture, x, y, z).lightness();
  }

  private static Rgb colorAt(int[] pixels, Picture picture, double x, double y, double z) {
    Vector3f seen = picture.camera().project(x, y, z);
    int column = (int) ((1 + seen.x) / 2 * picture.width());
    int row = (int) ((1 - seen.y) / 2 * picture.height());
    return new Rgb(pixels[row * picture.width() + column] >>> 8);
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

  @Test
  void aGifDoesNotDependOnAStillOfTheSameScene() throws IOException {
    Picture picture = picture(NIGHT);
    int[] alone = Frames.first(renderer, picture, Frames.GIF);
    still(picture);
    assertThat(Frames.first(renderer, picture, Frames.GIF)).isEqualTo(alone);
  }

  @ParameterizedTest
  @ValueSource(strings = {"night", "day", "neon", "gold", "seasons", "rainbow"})
  void eachBandOfAStackLooksMostLikeItsOwnSwatch(String theme) throws IOException {
    cities.theme = Themes.load(theme);
    for (int part = 0; part < 6; part++) {
      int count = 10 + part;
      cities.parts.put(
          "part " + part,
          day -> day.getDayOfWeek() == DayOfWeek.SATURDAY && day.getDayOfMonth() <= 7 ? count : 0);
    }
    Picture picture = new Picture(cities.scene(Purpose.PICTURE), Pose.HOME, 960, 540, Overlay.NONE);
    int[] pixels = still(picture);
    City city = picture.city();
    List<Legend.Item> legend = picture.scene().legend().entries();
    List<Boolean> matches = new ArrayList<>();
    for (Column column : city.columns()) {
      for (Segment segment : column.segments()) {
        double z = city.plinth().heightMm() + (segment.bottomMm() + segment.topMm()) / 2;
        Rgb seen =
            colorAt(pixels, picture, column.xMm(), column.yMm() - city.columnWidthMm() / 2, z);
        Legend.Item nearest =
            Collections.min(
                legend, Comparator.comparingDouble(entry -> hueDifference(entry.color(), seen)));
        matches.add(nearest.name().equals(segment.material().name()));
      }
    }
    assertThat(matches).hasSize(72);
    // A few points fall on a lit window, or between a grey and a silver.
    assertThat(Collections.frequency(matches, true)).isGreaterThan(56);
  }

  private static double hueDifference(Rgb one, Rgb other) {
    return new Vector3f(one.encoded()).angle(new Vector3f(other.encoded()));
  }

  @Test
  void theBackdropIsPlainBehindText() throws IOException {
    cities.theme = Themes.load("neon");
    Picture picture = new Picture(cities.scene(Purpose.PICTURE), Pose.HOME, 480, 270, Overlay.NONE);
    Box text = new Box(150, 10, 400, 50);
    assertThat(sharpestStep(picture, List.of(), text)).isGreaterThan(8);
    assertThat(sharpestStep(picture, List.of(text), text)).isLessThan(3);
  }

  /** The greatest change of red from one row to the next, within a box. */
  private static int sharpestStep(Picture picture, List<Box> textAreas, Box box)
      throws IOException {
    int width = picture.width();
    Frame frame =
        new Frame(
            picture.city(),
            picture.appearance(),
            picture.camera(),
            width,
            picture.height(),
            Frames.STILL,
            0,
            Emphasis.NONE,
            textAreas);
    byte[] rgba = Frames.of(frame);
    int sharpest = 0;
    for (int y = (int) box.bottom() + 1; y < box.top(); y++) {
      for (int x = (int) box.left(); x < box.right(); x++) {
        int at = 4 * ((picture.height() - 1 - y) * width + x);
        sharpest = Math.max(sharpest, Math.abs((rgba[at] & 255) - (rgba[at + 4 * width] & 255)));
      }
    }
    return sharpest;
  }

  @Test
  void emphasisPicksOutOneDayOrDimsIt() throws IOException {
    Picture picture = picture(NIGHT);
    City city = picture.city();
    Column day =
        Collections.max(
            city.columns(),
            Comparator.comparingDouble(Column::heightMm)
                .thenComparingDouble(column -> -column.yMm()));
    List<Rgb> roofs = new ArrayList<>();
    Emphasis onDay = (column, material) -> column.equals(day) ? 1 : 0;
    for (Emphasis emphasis : List.of(Emphasis.NONE, onDay, (Emphasis) (column, material) -> -1)) {
      Frame frame =
          new Frame(city, NIGHT, picture.camera(), 320, 180, Frames.STILL, 0, emphasis, List.of());
      int[] pixels = new int[320 * 180];
      ByteBuffer.wrap(Frames.of(frame)).asIntBuffer().get(pixels);
      roofs.add(colorAt(pixels, picture, day.xMm(), day.yMm(), city.heightMm() - 1));
    }
    assertThat(roofs.get(1).encoded()[0]).isGreaterThan(roofs.get(0).encoded()[0] + 0.2f);
    assertThat(roofs.get(2).lightness()).isLessThan(roofs.get(0).lightness() / 2);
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
    Column tower =
        city.columns().stream().filter(day -> !day.count().isZero()).findAny().orElseThrow();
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
    List<int[]> drawn = new ArrayList<>();
    for (Picture picture :
        List.of(picture(Themes.load("day").appearance()), high, picture(NIGHT), high)) {
      drawn.add(Frames.first(renderer, picture, Frames.GIF));
    }
    assertThat(drawn.get(3)).isEqualTo(drawn.get(1));
  }

  @ParameterizedTest
  @EnumSource(Motion.class)
  void everyMotionMovesAndKeepsTheCityInsideTheFrame(Motion motion) throws IOException {

    Appearance clear = NIGHT.with(NIGHT.backdrop().withPage(new Rgb(0), true).hardEdged());
    List<int[]> drawn = Frames.of(renderer, picture(clear).moving(motion), 8, Frames.GIF);
    assertThat(drawn).hasSize(8);
    assertThat(drawn.get(1)).isNotEqualTo(drawn.get(2));
    for (int[] pixels : drawn) {
      assertThat(IntStream.range(0, pixels.length).filter(i -> (pixels[i] & 255) > 0))
          .hasSizeGreaterThan(2000)
          .allMatch(i -> i % 320 > 4 && i % 320 < 315 && i / 320 > 4 && i / 320 < 175);
    }
  }
}
