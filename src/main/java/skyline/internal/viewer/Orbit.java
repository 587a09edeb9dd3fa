package skyline.internal.viewer;

import java.util.List;
import org.joml.Vector3f;
import skyline.internal.scene.Camera;
import skyline.internal.scene.City;
import skyline.internal.scene.Framing;
import skyline.internal.scene.Motion;
import skyline.internal.scene.Plinth;
import skyline.internal.scene.Pose;

/** The camera as the user moves it. Pure maths; places in the picture run from -1 to 1. */
final class Orbit {
  private static final double SPIN_DEGREES_PER_SECOND = 9;
  private static final double MOST_DEGREES_PER_SECOND = 540;

  /** A stall, as when a shader is compiled, must not make the spin jump. */
  private static final double LONGEST_STEP_SECONDS = 0.1;

  private static final double COAST_SECONDS = 0.35;
  private static final double REST_DEGREES_PER_SECOND = 1.5;
  private static final double ZOOM_PER_NOTCH = 1.15;
  private static final double FARTHEST_PAN = 2;

  private final City city;
  private Pose pose;
  private double aspect;
  private Framing framing;
  private double yawSpeed;
  private double pitchSpeed;
  private double draggedYaw;
  private double draggedPitch;
  private boolean held;
  private boolean spinning = true;

  /** Starts with the city framed so that it stays whole as it turns. */
  Orbit(City city, Pose start, double aspect) {
    this.city = city;
    this.aspect = aspect;
    pose = start;
    framing = fit();
  }

  private Framing fit() {
    return new Framing(city, Motion.ORBIT.poses(pose.turnedTo(0, pose.pitchDegrees())), aspect, 0);
  }

  Camera camera() {
    return framing.camera(pose);
  }

  /** The pose that gives this view as a still, which is framed for that angle alone. */
  Pose poseForStill() {
    return new Framing(city, List.of(pose), aspect, 0).matching(framing, pose);
  }

  void resize(double newAspect) {
    if (newAspect != aspect) {
      aspect = newAspect;
      framing = fit();
    }
  }

  void jumpTo(Pose other) {
    stop();
    pose = other;
    framing = fit();
  }

  void toggleSpin() {
    spinning = !spinning;
  }

  void stop() {
    spinning = false;
    yawSpeed = 0;
    pitchSpeed = 0;
  }

  void grab() {
    stop();
    held = true;
  }

  void release() {
    held = false;
  }

  void drag(double yawDegrees, double pitchDegrees) {
    draggedYaw += yawDegrees;
    draggedPitch += pitchDegrees;
  }

  /** Slides the picture by that much. */
  void pan(double right, double up) {
    pose =
        pose.framedAt(
            pose.zoom(),
            clamp(
                pose.panX() - right * aspect / 2 / pose.zoom(), FARTHEST_PAN * Math.max(1, aspect)),
            clamp(pose.panY() - up / 2 / pose.zoom(), FARTHEST_PAN));
  }

  /** Zooms so that what is at (x, y) stays there. */
  void zoom(double notches, double x, double y) {
    stop();
    double zoom = Math.max(0.4, Math.min(25, pose.zoom() * Math.pow(ZOOM_PER_NOTCH, notches)));
    double growth = zoom / pose.zoom();
    pose = pose.framedAt(zoom, pose.panX(), pose.panY());
    pan(x * (1 - growth), y * (1 - growth));
  }

  /** Whether it would move on with no more input. */
  boolean isMoving() {
    return spinning || yawSpeed != 0 || pitchSpeed != 0;
  }

  /** Lets time pass, and says whether the camera turned. */
  boolean advance(double seconds) {
    double yaw = draggedYaw;
    double pitch = draggedPitch;
    draggedYaw = 0;
    draggedPitch = 0;
    if (held) {
      // The speed follows the hand with a short memory, so a pause before letting go ends it.
      double share = 1 - Math.exp(-seconds / 0.04);
      yawSpeed += share * (clamp(yaw / seconds, MOST_DEGREES_PER_SECOND) - yawSpeed);
      pitchSpeed += share * (clamp(pitch / seconds, MOST_DEGREES_PER_SECOND) - pitchSpeed);
    } else {
      double kept = Math.exp(-seconds / COAST_SECONDS);
      yaw +=
          yawSpeed * COAST_SECONDS * (1 - kept)
              + (spinning ? SPIN_DEGREES_PER_SECOND * Math.min(seconds, LONGEST_STEP_SECONDS) : 0);
      pitch += pitchSpeed * COAST_SECONDS * (1 - kept);
      yawSpeed *= kept;
      pitchSpeed *= kept;
    }
    if (Math.hypot(yawSpeed, pitchSpeed) < REST_DEGREES_PER_SECOND) {
      yawSpeed = 0;
      pitchSpeed = 0;
    }
    if (yaw == 0 && pitch == 0) {
      return false;
    }
    turn(yaw, pitch);
    return true;
  }

  private void turn(double yaw, double pitch) {
    Vector3f pivot = pivot();
    Vector3f before = camera().project(pivot.x, pivot.y, pivot.z);
    pose =
        pose.turnedTo(
            Math.IEEEremainder(pose.yawDegrees() + yaw, 360),
            pitch == 0
                ? pose.pitchDegrees()
                : Math.max(1, Math.min(90, pose.pitchDegrees() + pitch)));
    if (pitch != 0) {
      framing = fit();
    }
    // Close up, the user expects to circle what they look at, not the city's middle.
    if (pose.zoom() > 1.3) {
      Vector3f after = camera().project(pivot.x, pivot.y, pivot.z);
      pan(before.x - after.x, before.y - after.y);
    }
  }

  /** The point over the plinth, among the columns, that is nearest the middle of the picture. */
  private Vector3f pivot() {
    Plinth plinth = city.plinth();
    Vector3f near = camera().unproject(0, 0, -1);
    Vector3f far = camera().unproject(0, 0, 1);
    double z = (2 * plinth.heightMm() + city.heightMm()) / 3;
    Vector3f hit = near.lerp(far, near.z == far.z ? 0.5f : (float) (near.z - z) / (near.z - far.z));
    return hit.set(
        clamp(hit.x, plinth.topLengthMm() / 2), clamp(hit.y, plinth.topDepthMm() / 2), z);
  }

  private static double clamp(double value, double limit) {
    return Math.max(-limit, Math.min(limit, value));
  }
}
