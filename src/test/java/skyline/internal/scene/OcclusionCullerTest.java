package skyline.internal.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.joml.Vector4f;
import org.junit.jupiter.api.Test;
import skyline.internal.scene.city.OcclusionCuller;
import skyline.internal.scene.city.Plinth;

class OcclusionCullerTest {
  private static final Plinth PLINTH = new Plinth(150, 40, 140, 30, 10);

  private static double hiddenBehindAWall(Vector4f eye, double halfLength) {
    OcclusionCuller culler = new OcclusionCuller(PLINTH, eye);
    culler.raise(-5, -10, 5, -10, 30);
    return culler.hiddenUpTo(-halfLength, 0, halfLength, 0);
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
  void fromBelowOnlyThePlinthsRimHides() {
    // The rim is 15 mm nearer, on a line of sight that rises 140 mm in 210.
    assertThat(hiddenBehindAWall(new Vector4f(0, -210, -130, 1), 2)).isCloseTo(20, within(0.001));
  }

  @Test
  void aRoofIsHiddenOnlyIfItsFarEdgeIs() {
    OcclusionCuller culler = new OcclusionCuller(PLINTH, new Vector4f(0, -210, 130, 1));
    culler.raise(-5, -10, 5, -10, 30);
    assertThat(culler.hidesRoof(0, 0, 1, 24.4)).isTrue();
    assertThat(culler.hidesRoof(0, 0, 1, 24.6)).isFalse();
    assertThat(culler.hidesRoof(5, 0, 1, 11)).isFalse();
  }

  @Test
  void nothingIsHiddenFromOverhead() {
    assertThat(hiddenBehindAWall(new Vector4f(0, 0, 1, 0), 2)).isNegative();
  }
}
