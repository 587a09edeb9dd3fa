package skyline.internal.viewer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import skyline.internal.layout.Cities;
import skyline.internal.scene.Pose;
import skyline.internal.scene.city.City;

class OrbitTest {
  private static final City CITY = new Cities().picture();
  private static final double FRAME = 1 / 60.0;
  private final Orbit orbit = new Orbit(CITY, Pose.HOME, 16 / 9.0);

  private double yaw() {
    return orbit.pose().yawDegrees();
  }

  private void flick() {
    orbit.grab();
    for (int frame = 0; frame < 10; frame++) {
      orbit.drag(2, 0);
      orbit.advance(FRAME);
    }
  }

  @Test
  void itTurnsUntilFirstTouched() {
    assertThat(orbit.advance(1)).isTrue();
    assertThat(yaw()).isGreaterThan(Pose.HOME.yawDegrees());
    orbit.grab();
    orbit.release();
    assertThat(orbit.advance(1)).isFalse();
    assertThat(orbit.isMoving()).isFalse();
  }

  @Test
  void aFlightEndsWithItsPointInTheMiddleUnlessTheUserTakesOver() {
    Vector3f point = new Vector3f(55, 4, 25);
    orbit.jumpTo(Pose.HOME.turnedTo(170, 70));
    orbit.flyTo(Pose.HOME.framedAt(2, 0, 0), point);
    for (int frame = 0; frame < 70; frame++) {
      orbit.advance(FRAME);
    }
    Vector3f seen = orbit.camera().project(point.x, point.y, point.z);
    assertThat(Math.hypot(seen.x, seen.y)).isLessThan(0.01);
    assertThat(orbit.pose().zoom()).isCloseTo(2, within(1e-9));
    assertThat(orbit.isMoving()).isFalse();
    orbit.flyTo(Pose.HOME, point);
    orbit.grab();
    assertThat(orbit.advance(FRAME)).isFalse();
  }

  @Test
  void aFlickCoastsAndComesToRest() {
    flick();
    double released = yaw();
    orbit.release();
    for (int frame = 0; frame < 180; frame++) {
      orbit.advance(FRAME);
    }
    assertThat(yaw() - released).isBetween(20.0, 60.0);
    assertThat(orbit.isMoving()).isFalse();
  }

  @Test
  void aPauseBeforeLettingGoLeavesItStill() {
    flick();
    orbit.advance(0.3);
    orbit.release();
    assertThat(orbit.advance(FRAME)).isFalse();
  }

  @ParameterizedTest
  @CsvSource({"500, 90", "-500, 1"})
  void itNeverFlipsOrGoesUnderTheFloor(double drag, double pitch) {
    orbit.grab();
    orbit.drag(0, drag);
    orbit.advance(FRAME);
    assertThat(orbit.pose().pitchDegrees()).isEqualTo(pitch);
  }

  @Test
  void zoomKeepsWhatIsUnderThePointerThere() {
    Vector3f before = orbit.camera().project(40, 5, 20);
    orbit.zoom(6, before.x, before.y);
    assertThat(orbit.camera().project(40, 5, 20).distance(before)).isLessThan(0.001f);
    assertThat(orbit.camera().project(0, 0, 0).distance(before)).isGreaterThan(1);
  }

  @Test
  void panMovesThePictureWithThePointer() {
    orbit.zoom(4, 0, 0);
    Vector3f before = orbit.camera().project(0, 0, 0);
    orbit.pan(0.3, -0.2);
    assertThat(orbit.camera().project(0, 0, 0).distance(before.add(0.3f, -0.2f, 0)))
        .isLessThan(0.001f);
  }
}
