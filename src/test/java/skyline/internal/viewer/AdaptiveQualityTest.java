package skyline.internal.viewer;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import skyline.internal.render.shading.Quality;

class AdaptiveQualityTest {
  private final AdaptiveQuality pace = new AdaptiveQuality();

  /**
   * Runs on a machine that takes that long for a full-size draft, and gives the last frame's time.
   */
  private double settle(double draftSeconds) {
    double took = 0;
    for (int frame = 0; frame < 100; frame++) {
      took =
          draftSeconds
              * pace.scale()
              * pace.scale()
              * (pace.quality().equals(Quality.DRAFT) ? 1 : 2);
      pace.frameTook(took);
    }
    return took;
  }

  @Test
  void aSlowMachineDrawsLessUntilItKeepsUpAndRecovers() {
    assertThat(settle(0.1)).isBetween(1 / 60.0, 1 / 30.0);
    settle(0.002);
    assertThat(pace.quality()).isEqualTo(Quality.MOTION);
    assertThat(pace.scale()).isEqualTo(1);
  }

  @Test
  void oneSlowFrameChangesNothing() {
    pace.frameTook(2);
    for (int frame = 0; frame < 4; frame++) {
      pace.frameTook(0.02);
    }
    assertThat(pace.quality()).isEqualTo(Quality.MOTION);
  }
}
