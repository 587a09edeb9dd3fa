package skyline.internal.logo;

import java.util.List;
import org.joml.Vector3d;

/** A model's extent along an axis, from the origin. */
record Extent(Vector3d axis, double low, double high) {
  static Extent of(List<Vector3d[]> faces, Vector3d axis) {
    double low = Double.POSITIVE_INFINITY;
    double high = Double.NEGATIVE_INFINITY;
    for (Vector3d[] face : faces) {
      for (Vector3d corner : face) {
        low = Math.min(low, corner.dot(axis));
        high = Math.max(high, corner.dot(axis));
      }
    }
    return new Extent(axis, low, high);
  }

  double size() {
    return high - low;
  }

  double middle() {
    return (low + high) / 2;
  }

  /** The same extent along whichever way of the axis holds more of it. */
  Extent outward() {
    return middle() < 0 ? new Extent(new Vector3d(axis).negate(), -high, -low) : this;
  }
}
