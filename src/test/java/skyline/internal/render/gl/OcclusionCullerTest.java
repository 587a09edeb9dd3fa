package skyline.internal.render.gl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.joml.Vector4f;
import org.junit.jupiter.api.Test;
import skyline.internal.scene.Plinth;

class OcclusionCullerTest {
  private static final Plinth PLINTH = new Plinth(150, 40, 140, 30, 10);

  private static double hiddenBehindAWall(Vector4f eye, double halfLength) {
    OcclusionCuller horizon = new OcclusionCuller(PLINTH, eye);
    horizon.raise(-5, -10, 5, -10, 30);
    return horizon.hiddenUpTo(-halfLength, 0, halfLength, 0);
  }

  @Test
  void aWallHidesWhatLiesUnderTheLineOfSightOverIt() {
    assertThat(hiddenBehindAWall(new Vector4f(0, -210, 130, 1), 2)).isCloseTo(25, within(0.001));
    assertThat(hiddenBehindAWall(new Vector4f(0, -0.8f, 0.6f, 0), 2))
        .isCloseTo(22.5, within(0.001));
  }

  @Test
  void whatSticksOutBesideItIsNotHidden() {
    assertThat(hiddenBehindAWall(new Vector4f(0, -210, 130, 1), 5.3)).isNegative();
  }

  @Test
  void nothingIsHiddenFromBelowOrFromOverhead() {
    assertThat(hiddenBehindAWall(new Vector4f(0, -210, -130, 1), 2)).isNegative();
    assertThat(hiddenBehindAWall(new Vector4f(0, 0, 1, 0), 2)).isNegative();
  }
}
