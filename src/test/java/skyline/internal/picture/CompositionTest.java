package skyline.internal.picture;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.GeometryFactory;
import skyline.internal.picture.graphic.Box;
import skyline.internal.picture.graphic.Graphic;
import skyline.internal.scene.Motion;
import skyline.internal.scene.PoseOptions;
import skyline.internal.scene.Scene;
import skyline.internal.scene.city.Column;

/** Where things go. What is written is for {@link PictureTextTest}. */
class CompositionTest {
  static final PoseOptions OPEN = new PoseOptions(null, null, 1, 0, 0, false);

  private static final GeometryFactory GEOMETRY = new GeometryFactory();
  private static final List<Scene> SCENES = Samples.all();
  private static final int[][] NAMED = {{1660, 480}, {1200, 630}, {1080, 1080}, {1080, 1920}};

  private static Coordinate pixel(
      Picture picture, Picture.Moment at, double x, double y, double z) {
    Vector3f seen = at.camera().project(x, y, z);
    return new Coordinate((seen.x + 1) / 2 * picture.width(), (seen.y + 1) / 2 * picture.height());
  }

  private static Geometry outline(Picture picture, Picture.Moment at) {
    float[] corners = at.city().corners();
    Coordinate[] points = new Coordinate[corners.length / 3];
    for (int i = 0; i < points.length; i++) {
      points[i] = pixel(picture, at, corners[3 * i], corners[3 * i + 1], corners[3 * i + 2]);
    }
    return GEOMETRY.createLineString(points).convexHull();
  }

  private static Envelope envelope(Graphic graphic) {
    Box box = graphic.box();
    return new Envelope(box.left(), box.right(), box.bottom(), box.top());
  }

  /** Each line of text, by its ink. */
  private static List<Envelope> lines(List<Graphic> graphics) {
    List<Envelope> lines = new ArrayList<>();
    for (Graphic graphic : graphics) {
      for (Graphic.Fill fill : graphic.fills()) {
        Envelope ink = fill.outline().bounds();
        ink.translate(graphic.x(), graphic.y());
        assertThat(envelope(graphic).contains(ink)).isTrue();
        if (fill.text() != null) {
          lines.add(ink);
        }
      }
    }
    return lines;
  }

  static void assertSound(Picture picture, double time) {
    String name =
        "%s, %dx%d, %s, %s"
            .formatted(
                picture.scene().description(),
                picture.width(),
                picture.height(),
                picture.overlay(),
                picture.pose());
    Picture.Moment at = picture.at(time);
    Geometry city = outline(picture, at);
    Envelope frame = new Envelope(0, picture.width(), 0, picture.height());
    assertThat(frame.contains(city.getEnvelopeInternal())).as("city in frame: " + name).isTrue();
    List<Graphic> graphics = new ArrayList<>(at.text());
    graphics.addAll(at.markers());
    List<Envelope> lines = lines(graphics);
    for (int i = 0; i < lines.size(); i++) {
      Envelope line = lines.get(i);
      assertThat(frame.contains(line)).as("text in frame: " + name).isTrue();
      assertThat(city.intersects(GEOMETRY.toGeometry(line))).as("text on city: " + name).isFalse();
      assertThat(lines.subList(0, i)).as("text on text: " + name).noneMatch(line::intersects);
    }
    if (picture.overlay().isCard()
        && at.city().equals(picture.city())
        && !picture.scene().annotations().stats().total().isZero()) {
      Column best =
          Collections.max(
              at.city().columns().stream()
                  .filter(one -> picture.scene().annotations().range().contains(one.date()))
                  .toList(),
              Comparator.comparing(Column::count));
      double roofMm = at.city().plinth().heightMm() + best.heightMm();
      Coordinate roof = pixel(picture, at, best.xMm(), best.yMm(), roofMm);

      assertThat(at.markers()).as("flag: " + name).hasSize(2);
      Box words = at.markers().get(1).box().padded(-1);
      assertThat(picture.textAreas()).anyMatch(area -> time > 0 || area.union(words).equals(area));
      Envelope pole = envelope(at.markers().get(0));
      assertThat(pole.centre().x).isCloseTo(roof.x, within(1.5));
      assertThat(pole.getMinY()).isCloseTo(roof.y, within(pole.getWidth() / 2 + 1.5));
    }
  }

  @Test
  void inTheNamedShapesTextIsInsideTheFrameAndOverNothingAndTheFlagIsOnItsRoof() {
    for (Scene scene : SCENES) {
      for (int[] size : NAMED) {
        assertSound(Picture.of(scene, OPEN, size[0], size[1], Overlay.CARD), 0);
        assertSound(Picture.of(scene, OPEN, size[0], size[1], Overlay.STATS), 0);
      }
    }
  }

  @Test
  void thatHoldsInAnyShapeAndFromAnyAngle() {
    Random random = new Random(13);
    for (int round = 0; round < 240; round++) {
      double root = Math.exp(random.nextDouble(-0.7, 1.1));
      double side = random.nextDouble(400, 2000);
      PoseOptions pose =
          random.nextBoolean()
              ? OPEN
              : new PoseOptions(
                  random.nextDouble(-180, 180),
                  random.nextDouble(90),
                  1,
                  0,
                  0,
                  random.nextBoolean());
      Overlay overlay = random.nextInt(4) == 0 ? Overlay.STATS : Overlay.CARD;
      Scene scene = SCENES.get(round % SCENES.size());
      assertSound(Picture.of(scene, pose, (int) (side * root), (int) (side / root), overlay), 0);
    }
  }

  @ParameterizedTest
  @EnumSource(Motion.class)
  void thatHoldsAllThroughAMotion(Motion motion) {
    for (Scene scene : List.of(Samples.year(), Samples.stacked(Samples.LANGUAGES))) {
      for (int[] size : NAMED) {
        Picture picture = Picture.of(scene, OPEN, size[0], size[1], Overlay.CARD).moving(motion);
        for (int frame = 0; frame < 23; frame++) {
          assertSound(picture, frame / 23.0);
        }
      }
    }
  }

  @ParameterizedTest
  @CsvSource({"1,1", "2,16384", "16384,2", "16,9"})
  void aFrameWithNoRoomStillHasACamera(int width, int height) {
    for (Scene scene : SCENES) {
      Picture picture = Picture.of(scene, OPEN, width, height, Overlay.CARD);
      assertThat(picture.at(0).camera().clipFromWorld().isFinite()).isTrue();
    }
  }

  @ParameterizedTest
  @CsvSource({
    "1660, 480, CARD, 0.6", "1200, 630, CARD, 0.75", "1080, 1080, CARD, 0.85",
    "1080, 1920, CARD, 0.85", "1080, 1920, NONE, 0.85", "1000, 300, STATS, 0.65"
  })
  void aYearSpansMostOfTheWidth(int width, int height, Overlay overlay, double least) {
    Picture picture = Picture.of(Samples.year(), OPEN, width, height, overlay);
    assertThat(outline(picture, picture.at(0)).getEnvelopeInternal().getWidth())
        .isGreaterThan(least * width);
  }

  @Test
  void aStoryKeepsItsEndsClear() {
    for (Scene scene : SCENES) {
      Picture picture = Picture.of(scene, OPEN, 1080, 1920, Overlay.CARD);
      Envelope all = outline(picture, picture.at(0)).getEnvelopeInternal();
      lines(picture.graphics()).forEach(all::expandToInclude);
      lines(picture.at(0).markers()).forEach(all::expandToInclude);
      assertThat(List.of(all.getMinY(), all.getMaxY())).allMatch(y -> y > 249 && y < 1920 - 249);
    }
  }

  @Test
  void theCameraSuitsTheShapeUnlessTheUserSetsIt() {
    Scene year = Samples.year();
    assertThat(Picture.of(year, OPEN, 1660, 480, Overlay.NONE).pose().yawDegrees())
        .isBetween(-10.0, 0.0);
    assertThat(Picture.of(year, OPEN, 1600, 900, Overlay.NONE).pose().yawDegrees()).isEqualTo(-24);
    PoseOptions turned = new PoseOptions(10.0, null, 1, 0, 0, false);
    Picture story = Picture.of(year, turned, 1080, 1920, Overlay.NONE);
    assertThat(story.pose().yawDegrees()).isEqualTo(10);
    assertThat(story.pose().pitchDegrees()).isGreaterThan(35);
  }

  @ParameterizedTest
  @EnumSource(Overlay.class)
  void theCitiesOfASetShareOneCamera(Overlay overlay) {
    List<Scene> set = Samples.eachOf(Samples.STRANGERS);
    for (int[] size : NAMED) {
      Picture first = Picture.of(set.get(0), OPEN, size[0], size[1], overlay);
      for (Scene scene : set) {
        Picture picture = Picture.of(scene, OPEN, size[0], size[1], overlay);
        assertThat(picture.camera()).isEqualTo(first.camera());
        assertSound(picture, 0);
      }
    }
  }

  @Test
  void aFlagWhoseRoofIsOutOfSightIsLeftOut() {
    for (PoseOptions pose :
        List.of(
            new PoseOptions(null, null, 1, -2, 0, false),
            new PoseOptions(null, -30.0, 1, 0, 0, false))) {
      assertThat(Picture.of(Samples.year(), pose, 1200, 630, Overlay.CARD).at(0).markers())
          .isEmpty();
    }
  }
}
