package skyline.internal.output.raster;

import skyline.internal.scene.Motion;

/** One loop of a motion. */
public record Animation(Motion motion, int frames, double fps) {
  public static final int MOST_FRAMES = 3600;
}
