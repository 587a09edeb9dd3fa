package skyline.internal.picture;

import java.util.List;
import org.jspecify.annotations.Nullable;
import skyline.internal.scene.Appearance;
import skyline.internal.scene.Camera;
import skyline.internal.scene.City;
import skyline.internal.scene.Framing;
import skyline.internal.scene.Growth;
import skyline.internal.scene.Motion;
import skyline.internal.scene.Pose;
import skyline.internal.scene.PoseOptions;
import skyline.internal.scene.Scene;

/** A scene composed in a frame, still or moving, before any way of drawing it is chosen. */
public final class Picture {
  private final Scene scene;
  private final PoseOptions options;
  private final int width;
  private final int height;
  private final Overlay overlay;
  private final @Nullable Motion motion;
  private final Pose pose;
  private final Framing framing;
  private final List<Graphic> graphics;

  /**
   * What changes from frame to frame.
   *
   * @param city as far as it has grown
   * @param turnDegrees how far the camera has gone round since the start
   * @param markers the graphics that are tied to the city, such as the best day's flag
   */
  public record Moment(City city, Camera camera, double turnDegrees, List<Graphic> markers) {}

  /** A still from exactly that pose. */
  public Picture(Scene scene, Pose pose, int width, int height, Overlay overlay) {
    this(scene, PoseOptions.exactly(pose), width, height, overlay, null);
  }

  private Picture(
      Scene scene,
      PoseOptions options,
      int width,
      int height,
      Overlay overlay,
      @Nullable Motion motion) {
    this.scene = scene;
    this.options = options;
    this.width = width;
    this.height = height;
    this.overlay = overlay;
    this.motion = motion;
    pose = options.over(Pose.HOME);
    framing = framing(motion == null ? List.of(pose) : motion.poses(pose));
    graphics =
        overlay == Overlay.NONE
            ? List.of()
            : List.of(
                StatsFooter.of(
                    scene.annotations().stats(), scene.appearance().backdrop(), width, height));
  }

  /** A still, at whichever of the angles that the user left open suit its shape. */
  public static Picture of(Scene scene, PoseOptions pose, int width, int height, Overlay overlay) {
    return new Picture(scene, pose, width, height, overlay, null);
  }

  /** Composed anew, so that the city keeps clear of the text all through the motion. */
  public Picture moving(Motion how) {
    return new Picture(scene, options, width, height, overlay, how);
  }

  public Picture with(Appearance other) {
    return new Picture(scene.with(other), options, width, height, overlay, motion);
  }

  public Scene scene() {
    return scene;
  }

  public City city() {
    return scene.city();
  }

  public Appearance appearance() {
    return scene.appearance();
  }

  public int width() {
    return width;
  }

  public int height() {
    return height;
  }

  public Overlay overlay() {
    return overlay;
  }

  /** Where the camera starts. */
  public Pose pose() {
    return pose;
  }

  /** Fits the city beside the text, in all those poses. */
  public Framing framing(List<Pose> poses) {
    return new Framing(
        scene.city(),
        poses,
        (double) width / height,
        overlay == Overlay.NONE ? 0 : StatsFooter.share(width, height));
  }

  /** The camera at the start. */
  public Camera camera() {
    return framing.camera(pose);
  }

  /** The picture at a time from 0 to 1, where 1 is 0 again. At 0 the city is whole. */
  public Moment at(double time) {
    Pose now = motion == null ? pose : motion.pose(pose, time);
    City city = motion == null || time == 0 ? city() : Growth.at(city(), motion.growth(time));
    return new Moment(city, framing.camera(now), now.yawDegrees() - pose.yawDegrees(), List.of());
  }

  /** What is painted over every frame alike, before the moment's markers. */
  public List<Graphic> graphics() {
    return graphics;
  }

  /** Where the still text lies. The backdrop should be plain there. */
  public List<Box> textAreas() {
    return graphics.stream()
        .map(text -> new Box(text.x(), text.y(), text.x() + text.width(), text.y() + text.height()))
        .toList();
  }
}
