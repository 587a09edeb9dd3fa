package skyline.internal.render.gl;

import java.util.Arrays;
import org.joml.Vector3d;
import org.joml.Vector4fc;
import skyline.internal.scene.Plinth;

/**
 * How high the columns drawn so far reach, in each direction from the eye. Whatever lies behind
 * them and lower need not be drawn. With multisampling, Mesa would shade it even so.
 */
final class OcclusionCuller {
  private static final int DIRECTIONS = 2048;
  private static final double FAR_AWAY_MM = 1e7;

  private final Vector3d eye;
  private final double distance;
  private final double widestBearing;
  private final boolean valid;

  /** The slope from the eye under which all is hidden. */
  private final double[] slopes = new double[DIRECTIONS];

  /** The viewpoint is a position with w = 1, or a direction with w = 0. */
  OcclusionCuller(Plinth plinth, Vector4fc from) {
    eye = new Vector3d(from.x(), from.y(), from.z()).mul(from.w() > 0 ? 1 : FAR_AWAY_MM);
    distance = Math.hypot(eye.x, eye.y);
    double radius = Math.hypot(plinth.topLengthMm(), plinth.topDepthMm()) / 2;
    widestBearing = radius / (distance - radius);
    // From under the plinth's top, or from overhead, columns hide one another in other ways.
    valid = eye.z > plinth.heightMm() && distance > 1.5 * radius;
    Arrays.fill(slopes, Double.NEGATIVE_INFINITY);
  }

  /** Along the ground. Columns must be met in rising order of this. */
  double distanceBeyondCentre(double x, double y) {
    return Math.sqrt((x - eye.x) * (x - eye.x) + (y - eye.y) * (y - eye.y)) - distance;
  }

  /** The height up to which a wall between two places is hidden along its whole length. */
  double hiddenUpTo(double x0, double y0, double x1, double y1) {
    if (!valid) {
      return Double.NEGATIVE_INFINITY;
    }
    int one = direction(x0, y0);
    int other = direction(x1, y1);
    double lowest = Double.POSITIVE_INFINITY;
    for (int i = Math.min(one, other); i <= Math.max(one, other); i++) {
      lowest = slopes[i] < lowest ? slopes[i] : lowest;
    }
    return eye.z + Math.min(lowest * depth(x0, y0), lowest * depth(x1, y1));
  }

  /** Notes a wall, in the directions that it fills completely. */
  void raise(double x0, double y0, double x1, double y1, double top) {
    if (!valid) {
      return;
    }
    int one = direction(x0, y0);
    int other = direction(x1, y1);
    double slope = Math.min((top - eye.z) / depth(x0, y0), (top - eye.z) / depth(x1, y1));
    for (int i = Math.min(one, other) + 1; i < Math.max(one, other); i++) {
      slopes[i] = slopes[i] > slope ? slopes[i] : slope;
    }
  }

  private double depth(double x, double y) {
    return distance - (x * eye.x + y * eye.y) / distance;
  }

  private int direction(double x, double y) {
    double bearing = (x * eye.y - y * eye.x) / distance / depth(x, y);
    return (int) ((DIRECTIONS - 1) * (0.5 + 0.5 * bearing / widestBearing));
  }
}
