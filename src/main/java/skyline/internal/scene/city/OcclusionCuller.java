package skyline.internal.scene.city;

import java.util.Arrays;
import org.joml.Vector3d;
import org.joml.Vector4fc;

/**
 * How high the columns drawn so far reach, in each direction from the eye. Whatever lies behind
 * them and lower need not be drawn. With multisampling, Mesa would shade it even so.
 */
public final class OcclusionCuller {
  private static final int DIRECTIONS = 2048;
  private static final double FAR_AWAY_MM = 1e7;

  private final Plinth plinth;
  private final Vector3d eye;
  private final double distance;
  private final double widestBearing;
  private final boolean valid;

  /** The slope from the eye under which all is hidden. */
  private final double[] slopes = new double[DIRECTIONS];

  /** The viewpoint is a position with w = 1, or a direction with w = 0. */
  public OcclusionCuller(Plinth plinth, Vector4fc from) {
    this.plinth = plinth;
    eye = new Vector3d(from.x(), from.y(), from.z()).mul(from.w() > 0 ? 1 : FAR_AWAY_MM);
    distance = Math.hypot(eye.x, eye.y);
    double radius = Math.hypot(plinth.topLengthMm(), plinth.topDepthMm()) / 2;
    widestBearing = radius / (distance - radius);
    // From under the plinth's top, or from overhead, columns hide one another in other ways.
    valid = eye.z > plinth.heightMm() && distance > 1.5 * radius;
    Arrays.fill(slopes, Double.NEGATIVE_INFINITY);
  }

  /** Along the ground. Columns must be met in rising order of this. */
  public double distanceBeyondCentre(double x, double y) {
    return Math.sqrt((x - eye.x) * (x - eye.x) + (y - eye.y) * (y - eye.y)) - distance;
  }

  /** The height up to which a wall between two places is hidden along its whole length. */
  public double hiddenUpTo(double x0, double y0, double x1, double y1) {
    if (!valid) {
      return Math.min(hiddenByPlinth(x0, y0), hiddenByPlinth(x1, y1));
    }
    int one = direction(x0, y0);
    int other = direction(x1, y1);
    double lowest = lowestSlope(Math.min(one, other), Math.max(one, other));
    return eye.z + Math.min(lowest * depth(x0, y0), lowest * depth(x1, y1));
  }

  /** Whether a square roof is hidden. Ask before noting the walls under it. */
  public boolean hidesRoof(double x, double y, double half, double top) {
    if (!valid) {
      return false;
    }
    int first = DIRECTIONS;
    int last = 0;
    double highest = Double.NEGATIVE_INFINITY;
    for (int corner = 0; corner < 4; corner++) {
      double cornerX = x + half * BoxFace.TOP.corner(corner).x();
      double cornerY = y + half * BoxFace.TOP.corner(corner).y();
      int direction = direction(cornerX, cornerY);
      first = Math.min(first, direction);
      last = Math.max(last, direction);
      highest = Math.max(highest, (top - eye.z) / depth(cornerX, cornerY));
    }
    return highest <= lowestSlope(first, last);
  }

  private double lowestSlope(int first, int last) {
    double lowest = Double.POSITIVE_INFINITY;
    for (int i = first; i <= last; i++) {
      lowest = slopes[i] < lowest ? slopes[i] : lowest;
    }
    return lowest;
  }

  /** From below, as in the floor's mirror, the line of sight must clear the plinth's rim. */
  private double hiddenByPlinth(double x, double y) {
    double toEnd = (plinth.topLengthMm() / 2 - x * Math.signum(eye.x - x)) / Math.abs(eye.x - x);
    double toSide = (plinth.topDepthMm() / 2 - y * Math.signum(eye.y - y)) / Math.abs(eye.y - y);
    return eye.z < plinth.heightMm()
        ? plinth.heightMm() + Math.min(toEnd, toSide) * (plinth.heightMm() - eye.z)
        : Double.NEGATIVE_INFINITY;
  }

  /** Notes a wall, in the directions that it fills completely. */
  public void raise(double x0, double y0, double x1, double y1, double top) {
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
