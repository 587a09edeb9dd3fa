package skyline.internal.viewer;

import java.util.Arrays;
import skyline.internal.render.shading.Quality;

/** Chooses how well to draw while moving, so that a slow machine keeps 30 frames a second. */
final class AdaptiveQuality {
  private static final double TOO_SLOW_SECONDS = 0.030;
  private static final double TIME_TO_SPARE_SECONDS = 0.0175;
  private static final int FRAMES_TO_JUDGE = 5;
  private static final double[] SCALES = {1, 1, 0.8, 0.65, 0.5, 0.35};

  private final double[] recent = new double[FRAMES_TO_JUDGE];
  private int frames;
  private int step;

  Quality quality() {
    return step == 0 ? Quality.MOTION : Quality.DRAFT;
  }

  /** The share of the window's width and height to draw at. */
  double scale() {
    return SCALES[step];
  }

  void frameTook(double seconds) {
    recent[frames++] = seconds;
    if (frames < FRAMES_TO_JUDGE) {
      return;
    }
    frames = 0;
    // The median ignores the frame in which a shader was compiled.
    Arrays.sort(recent);
    double usual = recent[FRAMES_TO_JUDGE / 2];
    if (usual > TOO_SLOW_SECONDS) {
      step = Math.min(SCALES.length - 1, step + 1);
    } else if (usual < (step == 1 ? TIME_TO_SPARE_SECONDS / 2 : TIME_TO_SPARE_SECONDS)) {
      step = Math.max(0, step - 1);
    }
  }
}
