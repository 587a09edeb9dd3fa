package skyline.internal.render.svg;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import org.joml.Intersectionf;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.locationtech.jts.algorithm.distance.DiscreteHausdorffDistance;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.Point;
import skyline.internal.calendar.Calendar;
import skyline.internal.calendar.DateRange;
import skyline.internal.calendar.Parts;
import skyline.internal.calendar.Tally;
import skyline.internal.calendar.Unit;
import skyline.internal.layout.Cities;
import skyline.internal.layout.Purpose;
import skyline.internal.picture.Overlay;
import skyline.internal.picture.Picture;
import skyline.internal.scene.Camera;
import skyline.internal.scene.Pose;
import skyline.internal.scene.Scene;
import skyline.internal.scene.appearance.Rgb;
import skyline.internal.scene.city.City;
import skyline.internal.scene.city.Column;
import skyline.internal.theme.Themes;

class ColumnLayerTest {
  private static final int WIDTH = 1200;
  private static final int HEIGHT = 800;

  private final Cities cities = new Cities();

  private static Picture picture(City city, Pose pose) {
    return new Picture(
        new Cities().scene(city, Themes.load("night").appearance()),
        pose,
        WIDTH,
        HEIGHT,
        Overlay.NONE);
  }

  private static Vector3f corner(City city, Column column, int index) {
    double width = city.columnWidthMm();
    return new Vector3f()
        .set(
            column.xMm() + ((index & 1) - 0.5) * width,
            column.yMm() + ((index >> 1 & 1) - 0.5) * width,
            city.plinth().heightMm() + (index >> 2) * column.heightMm());
  }

  @Test
  void aColumnIsDrawnWhereTheCameraSeesIt() throws Exception {
    cities.counts = day -> day.equals(LocalDate.of(2024, 6, 12)) ? 9 : 0;
    City city = cities.picture();
    Column column =
        city.columns().stream().filter(day -> !day.count().isZero()).findAny().orElseThrow();
    for (Pose pose :
        List.of(
            Pose.HOME, new Pose(130, 60, 2, 0.1, -0.05, true), new Pose(20, 0, 1, 0, 0, true))) {
      Picture picture = picture(city, pose);
      List<Coordinate> corners = new ArrayList<>();
      for (int i = 0; i < 8; i++) {
        Vector3f corner = corner(city, column, i);
        Vector3f seen = picture.camera().project(corner.x, corner.y, corner.z);
        corners.add(new Coordinate((1 + seen.x) * WIDTH / 2, (1 - seen.y) * HEIGHT / 2));
      }
      List<Geometry> drawn = Drawing.of(picture).columns();
      assertThat(drawn).hasSize(1);
      assertThat(DiscreteHausdorffDistance.distance(drawn.get(0), Drawing.hull(corners)))
          .isLessThan(0.25);
    }
  }

  @Test
  void whereColumnsOverlapTheNearerIsPaintedLater() throws Exception {
    cities.range = new DateRange(LocalDate.of(2024, 1, 1), LocalDate.of(2024, 2, 20));
    City city = cities.picture();
    int overlaps = 0;
    for (int turn = 0; turn < 24; turn++) {
      double pitch = new double[] {25, -15, 0, 80, 50}[turn % 5];
      Picture picture = picture(city, new Pose(15 * turn, pitch, 1, 0, 0, turn % 4 == 2));
      Camera camera = picture.camera();
      List<ShadedColumn> columns = shaded(picture);
      List<Geometry> drawn = Drawing.of(picture).columns();
      for (int later = 0; later < drawn.size(); later++) {
        for (int earlier = 0; earlier < later; earlier++) {
          if (!drawn.get(later).intersects(drawn.get(earlier))) {
            continue;
          }
          Geometry both = drawn.get(later).intersection(drawn.get(earlier));
          if (both.getArea() > both.getLength()) {
            overlaps++;
            Point at = both.getCentroid();
            assertThat(distance(city, camera, columns.get(later).day(), at))
                .isLessThan(distance(city, camera, columns.get(earlier).day(), at));
          }
        }
      }
    }
    assertThat(overlaps).isGreaterThan(500);
  }

  /** How far the ray through a pixel travels before it enters a column. */
  private static float distance(City city, Camera camera, Column column, Point pixel) {
    double x = 2 * pixel.getX() / WIDTH - 1;
    double y = 1 - 2 * pixel.getY() / HEIGHT;
    Vector3f from = camera.unproject(x, y, -1);
    Vector3f way = camera.unproject(x, y, 1).sub(from);
    Vector2f span = new Vector2f();
    assertThat(
            Intersectionf.intersectRayAab(
                from, way, corner(city, column, 0), corner(city, column, 7), span))
        .isTrue();
    return span.x;
  }

  private static List<ShadedColumn> shaded(Picture picture) {
    return new ColumnShader(new Layer(picture, 4)).backToFront();
  }

  @Test
  void aLowColumnAmongTallOnesIsShadedAndIsLeftOutWhenTheyHideIt() {
    LocalDate low = LocalDate.of(2024, 6, 12);
    cities.maxCount = 50;
    cities.gapMm = 0.0;
    Pose overhead = new Pose(0, 90, 1, 0, 0, true);
    cities.counts = day -> day.equals(low) ? 1 : 0;
    ShadedColumn alone = shaded(picture(cities.picture(), overhead)).get(0);
    cities.counts = day -> day.equals(low) ? 1 : 50;
    assertThat(shaded(picture(cities.picture(), overhead)))
        .filteredOn(column -> column.day().date().equals(low))
        .singleElement()
        .matches(crowded -> crowded.roofColor().lightness() < 0.8 * alone.roofColor().lightness());
    assertThat(shaded(picture(cities.picture(), Pose.HOME)))
        .hasSizeGreaterThan(300)
        .noneMatch(column -> column.day().date().equals(low));
  }

  @Test
  void aStackShowsEachPartInProportionWithTheLargestOnTop() throws Exception {
    LocalDate day = LocalDate.of(2024, 6, 12);
    Tally tally = new Tally();
    Map.of("a", 6, "b", 3, "c", 1).forEach((part, count) -> tally.add(day, part, count));
    Parts parts = Parts.of("kind", tally, cities.range);
    Calendar calendar =
        new Calendar("ann", cities.range, tally::count, Unit.CONTRIBUTIONS, parts, null, "");
    Scene scene =
        cities.builder().scenes(calendar, "ann", "2024").scene(cities.theme, Purpose.PICTURE);
    Picture picture =
        new Picture(scene, new Pose(0, 0, 1, 0, 0, true), WIDTH, HEIGHT, Overlay.NONE);
    BufferedImage pixels = Drawing.of(picture).pixels();
    Column column =
        scene.city().columns().stream().filter(c -> !c.count().isZero()).findAny().orElseThrow();
    List<String> fromTheFoot = new ArrayList<>();
    for (int tenth = 0; tenth < 10; tenth++) {
      double zMm = scene.city().plinth().heightMm() + (tenth + 0.5) / 10 * column.heightMm();
      Vector3f at = picture.camera().project(column.xMm(), column.yMm(), zMm);
      int rgb = pixels.getRGB((int) ((1 + at.x) * WIDTH / 2), (int) ((1 - at.y) * HEIGHT / 2));
      fromTheFoot.add(
          scene.legend().entries().stream()
              .min(
                  Comparator.comparingDouble(
                      part -> hue(part.color()).angle(hue(new Rgb(rgb & 0xffffff)))))
              .orElseThrow()
              .name());
    }
    assertThat(String.join("", fromTheFoot)).isEqualTo("cbbbaaaaaa");
  }

  private static Vector3f hue(Rgb color) {
    return new Vector3f(color.encoded());
  }
}
