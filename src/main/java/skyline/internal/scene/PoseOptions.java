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
  /** Takes the angles that the user left open from {@code usual}. */
  public Pose over(Pose usual) {
    return new Pose(
        requireNonNullElse(yawDegrees, usual.yawDegrees()),
        requireNonNullElse(pitchDegrees, usual.pitchDegrees()),
        zoom,
        panX,
        panY,
        orthographic);
  }
}
