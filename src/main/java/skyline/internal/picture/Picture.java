package skyline.internal.picture;

import java.util.List;
import skyline.internal.scene.Appearance;
import skyline.internal.scene.Camera;
import skyline.internal.scene.City;
import skyline.internal.scene.Framing;
import skyline.internal.scene.Pose;
import skyline.internal.scene.PoseOptions;
import skyline.internal.scene.Scene;

/** A scene composed in a frame, before any way of drawing it is chosen. */
public record Picture(Scene scene, Pose pose, int width, int height, Overlay overlay) {
  /** Chooses the angles that the user left open. */
  public static Picture of(Scene scene, PoseOptions pose, int width, int height, Overlay overlay) {
    return new Picture(scene, pose.over(Pose.HOME), width, height, overlay);
  }

  public City city() {
    return scene.city();
  }

  public Appearance appearance() {
    return scene.appearance();
  }

  /** Fits the city beside the text, in all those poses. */
  public Framing framing(List<Pose> poses) {
    return new Framing(
        city(),
        poses,
        (double) width / height,
        overlay == Overlay.NONE ? 0 : StatsFooter.share(width, height));
  }

  /** The camera for a still. */
  public Camera camera() {
    return framing(List.of(pose)).camera(pose);
  }

  /** What is painted over every frame alike. */
  public List<Graphic> graphics() {
    return overlay == Overlay.NONE
        ? List.of()
        : List.of(
            StatsFooter.of(scene.annotations().stats(), appearance().backdrop(), width, height));
  }

  public Picture with(Appearance other) {
    return new Picture(scene.with(other), pose, width, height, overlay);
  }
}
