package skyline.internal.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MotionTest {
  private static final int FRAMES = 120;

  @ParameterizedTest
  @ValueSource(doubles = {-24, 0, 90, 170, -700})
  void anOrbitIsOneSmoothTurnThatLingersInFront(double start) {
    List<Double> yaws =
        IntStream.rangeClosed(0, FRAMES + 1)
            .mapToObj(
                i ->
                    Motion.ORBIT.pose(
                        Pose.HOME.turnedTo(start, 25), (double) (i % FRAMES) / FRAMES))
            .map(Pose::yawDegrees)
            .toList();
    assertThat(yaws.get(0)).isCloseTo(start, within(1e-9));
    double lastStep = yaws.get(1) - yaws.get(0);
    for (int i = 2; i < yaws.size(); i++) {
      double step = Math.IEEEremainder(yaws.get(i) - yaws.get(i - 1), 360);
      assertThat(step).isBetween(1.0, 8.0).isCloseTo(lastStep, within(1.0));
      lastStep = step;
    }
    List<Double> fromFront =
        yaws.stream().map(yaw -> Math.abs(Math.IEEEremainder(yaw, 360))).toList();
    assertThat(fromFront.stream().filter(angle -> angle < 65))
        .hasSizeGreaterThan(FRAMES * 55 / 100);
    assertThat(fromFront.stream().filter(angle -> Math.abs(angle - 90) < 20))
        .hasSizeLessThan(FRAMES / 7);
  }

  @Test
  void growingStartsAndEndsOnTheWholeCityWithNoJump() {
    List<Double> growth =
        IntStream.rangeClosed(0, FRAMES)
            .mapToObj(i -> Motion.GROW.growth((double) i / FRAMES))
            .toList();
    assertThat(growth).startsWith(1.0, 1.0).endsWith(1.0).anyMatch(risen -> risen < 0.02);
    for (int i = 1; i <= FRAMES; i++) {
      assertThat(growth.get(i)).isNotNegative().isCloseTo(growth.get(i - 1), within(0.08));
    }
  }
}
