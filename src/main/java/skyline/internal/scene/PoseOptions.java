package skyline.internal.scene;

import static java.util.Objects.requireNonNullElse;

import org.jspecify.annotations.Nullable;

/** The user's choices about the camera. A null angle is left to the picture. See {@link Pose}. */
public record PoseOptions(
    @Nullable Double yawDegrees,
    @Nullable Double pitchDegrees,
    double zoom,
    double panX,
    double panY,
    boolean orthographic) {
  /** Leaves nothing open. */
  public static PoseOptions exactly(Pose pose) {
    double yaw = pose.yawDegrees();
    double pitch = pose.pitchDegrees();
    return new PoseOptions(yaw, pitch, pose.zoom(), pose.panX(), pose.panY(), pose.orthographic());
  }

  public PoseOptions unpanned() {
    return new PoseOptions(yawDegrees, pitchDegrees, zoom, 0, 0, orthographic);
  }

  /** Takes the angles that the user left open from {@code usual}. */
  public Pose over(Pose usual) {
    double yaw = requireNonNullElse(yawDegrees, usual.yawDegrees());
    double pitch = requireNonNullElse(pitchDegrees, usual.pitchDegrees());
    return new Pose(yaw, pitch, zoom, panX, panY, orthographic);
  }
}
