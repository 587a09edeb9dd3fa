package skyline.overlay;

import java.util.List;
import org.jspecify.annotations.Nullable;
import skyline.calendar.Statistics;
import skyline.scene.Camera;
import skyline.scene.City;
import skyline.scene.Framing;
import skyline.scene.Look;
import skyline.scene.Pose;

/**
 * A picture as the user asked for it, before any way of drawing it is chosen.
 *
 * @param stats shown in a footer, unless null
 */
public record Shot(
    City city, Look look, Pose pose, int width, int height, @Nullable Statistics stats) {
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
        : List.of(StatsFooter.of(stats, look.backdrop(), width, height));
  }

  public Shot with(Look other) {
    return new Shot(city, other, pose, width, height, stats);
  }
}
