package skyline.internal.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Random;
import org.joml.Vector3f;
import org.joml.Vector4f;
import org.junit.jupiter.api.Test;
import skyline.internal.calendar.DateRange;
import skyline.internal.layout.Cities;
import skyline.internal.scene.city.City;

class FramingTest {
  private static final City YEAR = new Cities().picture();

  /** The least and greatest x and y of the city in the picture. */
  private static Vector4f extent(City city, Camera camera) {
    Vector4f extent = new Vector4f(9, 9, -9, -9);
    float[] corners = city.corners();
    for (int i = 0; i < corners.length; i += 3) {
      Vector3f seen = camera.project(corners[i], corners[i + 1], corners[i + 2]);
      assertThat(seen.z).isStrictlyBetween(-1f, 1f);
      extent.set(
          Math.min(extent.x, seen.x),
          Math.min(extent.y, seen.y),
          Math.max(extent.z, seen.x),
          Math.max(extent.w, seen.y));
    }
    return extent;
  }

  @Test
  void anyCityIsCentredAndFillsTheFrameUncutFromAnyAngleAtAnyShape() {
    Random random = new Random(5);
    Cities cities = new Cities();
    for (int years : new int[] {1, 2, 11}) {
      cities.range = DateRange.ofYears(2025 - years, 2024);
      City city = cities.picture();
      for (int round = 0; round < 30; round++) {
        Pose pose =
            new Pose(
                random.nextDouble(-180, 180),
                random.nextDouble(-90, 90),
                1,
                0,
                0,
                random.nextBoolean());
        double aspect = Math.exp(random.nextDouble(-3, 3));
        Vector4f seen = extent(city, Framing.of(city, List.of(pose), aspect).camera(pose));
        assertThat(seen.x).isCloseTo(-seen.z, within(0.001f));
        assertThat(seen.y).isCloseTo(-seen.w, within(0.001f));
        assertThat(Math.max(seen.z, seen.w)).isBetween(0.83f, 0.89f);
      }
    }
  }

  @Test
  void aPlacedFramingScalesAndMovesThePicture() {
    Framing whole = Framing.of(YEAR, List.of(Pose.HOME), 2);
    Vector4f before = extent(YEAR, whole.camera(Pose.HOME));
    Vector4f topRightQuarter = extent(YEAR, whole.placed(0.5, 1, 0.5).camera(Pose.HOME));
    assertThat(topRightQuarter.distance(before.add(1, 1, 1, 1).mul(0.5f))).isLessThan(0.001f);
  }

  @Test
  void aPoseCanBeCarriedToAnotherFraming() {
    Pose pose = new Pose(70, 40, 2.5, 0.2, -0.1, false);
    Framing wide = Framing.of(YEAR, Motion.ORBIT.poses(pose), 1.5);
    Framing close = Framing.of(YEAR, List.of(pose), 1.5);
    assertThat(
            extent(YEAR, close.camera(close.matching(wide, pose)))
                .distance(extent(YEAR, wide.camera(pose))))
        .isLessThan(0.001f);
  }
}
