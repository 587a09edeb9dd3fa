package skyline.internal.output;

import static java.util.Objects.requireNonNullElse;

import org.jspecify.annotations.Nullable;
import skyline.internal.scene.Motion;
import skyline.internal.scene.Pose;

/**
 * How pictures are to be taken.
 *
 * @param size null leaves it to each format
 */
public record RenderOptions(
    Pose pose, @Nullable Size size, boolean stats, Motion motion, int frames, double fps) {
  public static final int MOST_FRAMES = 3600;

  private static final Size STILL = new Size(1600, 900);
  private static final Size ANIMATION = new Size(800, 450);

  Size sizeOf(Target target) {
    return requireNonNullElse(size, target.isAnimated() ? ANIMATION : STILL);
  }
}
