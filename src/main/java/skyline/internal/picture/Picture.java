package skyline.internal.picture;

import java.util.List;
import org.jspecify.annotations.Nullable;
import skyline.internal.calendar.Statistics;
import skyline.internal.scene.Appearance;
import skyline.internal.scene.Camera;
import skyline.internal.scene.City;
import skyline.internal.scene.Framing;
import skyline.internal.scene.Pose;

/**
 * A picture as the user asked for it, before any way of drawing it is chosen.
 *
 * @param stats shown in a footer, unless null
 */
public record Picture(
    City city,
    Appearance appearance,
    Pose pose,
    int width,
    int height,
    @Nullable Statistics stats) {
  /** Fits the city above the footer, in all those poses. */
  public Framing framing(List<Pose> poses) {
    return new Framing(
        city, poses, (double) width / height, stats == null ? 0 : StatsFooter.share(width, height));
  }

  /** The camera for a still. */
  public Camera camera() {
    return framing(List.of(pose)).camera(pose);
  }

  public List<Graphic> graphics() {
    return stats == null
        ? List.of()
        : List.of(StatsFooter.of(stats, appearance.backdrop(), width, height));
  }

  public Picture with(Appearance other) {
    return new Picture(city, other, pose, width, height, stats);
  }
}
