package skyline.internal.viewer;

import static org.joml.Math.clamp;

import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;
import skyline.internal.scene.Camera;
import skyline.internal.scene.Framing;
import skyline.internal.scene.Motion;
import skyline.internal.scene.Pose;
import skyline.internal.scene.city.City;
import skyline.internal.scene.city.Plinth;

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
  private @Nullable Flight flight;

  /** Starts with the city framed so that it stays whole as it turns. */
  Orbit(City city, Pose start, double aspect) {
    this.city = city;
    this.aspect = aspect;
    pose = start;
    framing = fit(pose);
  }

  private Framing fit(Pose from) {
    return Framing.of(city, Motion.ORBIT.poses(from.turnedTo(0, from.pitchDegrees())), aspect);
  }

  /** That pose, zoomed until so much of the city fills the picture's width or its height. */
  Pose showing(Pose other, double acrossMm, double upMm) {
    return other.framedAt(Math.min(aspect / acrossMm, 1 / upMm) / fit(other).heightsPerMm(), 0, 0);
  }

  Camera camera() {
    return framing.camera(pose);
  }

  Pose pose() {
    return pose;
  }

  /** The pose that gives this view under another framing, such as a still's. */
  Pose poseUnder(Framing other) {
    return other.matching(framing, pose);
  }

  /** Moves to that pose's angles and zoom, with the point in the middle of the picture. */
  void flyTo(Pose other, Vector3fc point) {
    stop();
    flight = new Flight(pose, other, point, camera());
  }

  void resize(double newAspect) {
    if (newAspect != aspect) {
      aspect = newAspect;
      framing = fit(pose);
    }
  }

  void jumpTo(Pose other) {
    stop();
    pose = other;
    framing = fit(pose);
  }

  void toggleSpin() {
    spinning = !spinning;
  }

  void stop() {
    flight = null;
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
    double x = pose.panX() - right * aspect / 2 / pose.zoom();
    double y = within(pose.panY() - up / 2 / pose.zoom(), FARTHEST_PAN);
    pose = pose.framedAt(pose.zoom(), within(x, FARTHEST_PAN * Math.max(1, aspect)), y);
  }

  /** Zooms so that what is at (x, y) stays there. */
  void zoom(double notches, double x, double y) {
    stop();
    double zoom = clamp(0.4, 25, pose.zoom() * Math.pow(ZOOM_PER_NOTCH, notches));
    double growth = zoom / pose.zoom();
    pose = pose.framedAt(zoom, pose.panX(), pose.panY());
    pan(x * (1 - growth), y * (1 - growth));
  }

  /** Whether it would move on with no more input. */
  boolean isMoving() {
    return flight != null || spinning || yawSpeed != 0 || pitchSpeed != 0;
  }

  /** Lets time pass, and says whether the camera turned. */
  boolean advance(double seconds) {
    double step = Math.min(seconds, LONGEST_STEP_SECONDS);
    if (flight != null) {
      fly(flight, step);
      return true;
    }
    double yaw = draggedYaw;
    double pitch = draggedPitch;
    draggedYaw = 0;
    draggedPitch = 0;
    if (held) {
      // The speed follows the hand with a short memory, so a pause before letting go ends it.
      double share = 1 - Math.exp(-seconds / 0.04);
      yawSpeed += share * (within(yaw / seconds, MOST_DEGREES_PER_SECOND) - yawSpeed);
      pitchSpeed += share * (within(pitch / seconds, MOST_DEGREES_PER_SECOND) - pitchSpeed);
    } else {
      double kept = Math.exp(-seconds / COAST_SECONDS);
      yaw +=
          yawSpeed * COAST_SECONDS * (1 - kept) + (spinning ? SPIN_DEGREES_PER_SECOND * step : 0);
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

  private void fly(Flight under, double seconds) {
    pose = under.advance(seconds);
    framing = fit(pose);
    Vector3f slide = under.slide(camera());
    pan(slide.x, slide.y);
    flight = under.hasLanded() ? null : under;
  }

  private void turn(double yaw, double pitch) {
    Vector3f pivot = pivot();
    Vector3f before = camera().project(pivot.x, pivot.y, pivot.z);
    double newPitch = pitch == 0 ? pose.pitchDegrees() : clamp(1, 90, pose.pitchDegrees() + pitch);
    pose = pose.turnedTo(Math.IEEEremainder(pose.yawDegrees() + yaw, 360), newPitch);
    if (pitch != 0) {
      framing = fit(pose);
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
        within(hit.x, plinth.topLengthMm() / 2), within(hit.y, plinth.topDepthMm() / 2), z);
  }

  private static double within(double value, double limit) {
    return clamp(-limit, limit, value);
  }
}
