package skyline.internal.viewer;

import org.joml.Vector3f;
import org.joml.Vector3fc;
import skyline.internal.scene.Camera;
import skyline.internal.scene.Pose;

/** A camera's move from one pose to another, which brings a point to the middle of the picture. */
final class Flight {
  private static final double SECONDS = 0.9;

  private final Pose from;
  private final Pose to;
  private final Vector3fc point;
  private final Vector3fc seenAtFirst;
  private double progress;

  Flight(Pose from, Pose to, Vector3fc point, Camera camera) {
    this.from = from;
    this.to = to;
    this.point = point;
    seenAtFirst = camera.project(point.x(), point.y(), point.z());
  }

  /** Lets time pass, and gives its angles and zoom then. It turns the shorter way round. */
  Pose advance(double seconds) {
    progress = Math.min(1, progress + seconds / SECONDS);
    double turn = Math.IEEEremainder(to.yawDegrees() - from.yawDegrees(), 360);
    double pitch = from.pitchDegrees() + eased() * (to.pitchDegrees() - from.pitchDegrees());
    double zoom = from.zoom() * Math.pow(to.zoom() / from.zoom(), eased());
    return from.turnedTo(from.yawDegrees() + eased() * turn, pitch).framedAt(zoom, 0, 0);
  }

  boolean hasLanded() {
    return progress == 1;
  }

  /** How far the picture that the camera gives must slide for the point to be on its way. */
  Vector3f slide(Camera camera) {
    Vector3f seen = camera.project(point.x(), point.y(), point.z());
    return new Vector3f(seenAtFirst).mul((float) (1 - eased())).sub(seen);
  }

  private double eased() {
    return progress * progress * (3 - 2 * progress);
  }
}
