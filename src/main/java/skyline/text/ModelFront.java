package skyline.text;

import java.util.List;
import org.joml.Vector3d;

/** Works out which way a flat or extruded model faces, since OBJ files do not say. */
final class ModelFront {
  private static final double FLATNESS = 1e-3;

  /** How far below its baseline standing lettering may reach, as a share of its height above. */
  private static final double DESCENT = 0.4;

  private ModelFront() {}

  /** The model's extent along an axis, and whether all its corners lie at one end or the other. */
  private record Span(Vector3d axis, double low, double high, boolean extruded) {
    static Span of(List<Vector3d[]> faces, Vector3d axis) {
      double low = Double.POSITIVE_INFINITY;
      double high = Double.NEGATIVE_INFINITY;
      double area = 0;
      for (Vector3d[] face : faces) {
        area += areaVector(face).length();
        for (Vector3d corner : face) {
          low = Math.min(low, corner.dot(axis));
          high = Math.max(high, corner.dot(axis));
        }
      }
      double inmost = 0;
      for (Vector3d[] face : faces) {
        for (Vector3d corner : face) {
          inmost = Math.max(inmost, Math.min(corner.dot(axis) - low, high - corner.dot(axis)));
        }
      }
      return new Span(axis, low, high, inmost <= FLATNESS * Math.sqrt(area));
    }

    boolean likelierThan(Span other) {
      return extruded == other.extruded
          ? high - low < (other.high - other.low) * (1 - FLATNESS)
          : extruded;
    }
  }

  /** The unit vector towards the viewer: along the extrusion, or else through the thinnest way. */
  static Vector3d of(List<Vector3d[]> faces) {
    Span alongZ = Span.of(faces, new Vector3d(0, 0, 1));
    Span best = alongZ;
    for (Vector3d axis : List.of(new Vector3d(0, 1, 0), new Vector3d(1, 0, 0), tilt(faces))) {
      Span span = Span.of(faces, axis);
      best = span.likelierThan(best) ? span : best;
    }
    Vector3d front = best.axis();
    double net = 0;
    double all = 0;
    for (Vector3d[] face : faces) {
      net += areaVector(face).dot(front);
      all += Math.abs(areaVector(face).dot(front));
    }
    if (Math.abs(net) > all / 2) {
      return front.mul(Math.signum(net));
    }
    // A solid across Y either lies on its back in a Y-up file, reaching into -Z, or stands on the
    // floor of a Z-up file, facing -Y.
    boolean stands = front.y > 0.9 && Math.abs(alongZ.low()) < DESCENT * alongZ.high();
    return stands ? front.negate() : front;
  }

  /** Y, or Z where the model faces along Y, so that X runs to the right. */
  static Vector3d upFor(Vector3d front) {
    return Math.abs(front.y) > 0.9
        ? new Vector3d(0, 0, -Math.signum(front.y))
        : new Vector3d(0, 1, 0);
  }

  /** The direction that most of the surface faces, for a model that lies along no axis. */
  private static Vector3d tilt(List<Vector3d[]> faces) {
    Vector3d best = new Vector3d(0, 0, 1);
    double most = 0;
    // Evenly spread samples keep this linear; the front and back hold many of the faces.
    for (int i = 0; i < faces.size(); i += 1 + faces.size() / 64) {
      Vector3d normal = areaVector(faces.get(i)).normalize();
      Vector3d sum = new Vector3d();
      for (Vector3d[] face : faces) {
        Vector3d area = areaVector(face);
        if (Math.abs(area.dot(normal)) > area.length() * (1 - FLATNESS)) {
          sum.fma(Math.signum(area.dot(normal)), area);
        }
      }
      if (sum.length() > most) {
        most = sum.length();
        best = sum.normalize();
      }
    }
    return best.get(best.maxComponent()) < 0 ? best.negate() : best;
  }

  /** The face's normal, as long as its area. */
  private static Vector3d areaVector(Vector3d[] face) {
    Vector3d sum = new Vector3d();
    for (int i = 2; i < face.length; i++) {
      sum.add(new Vector3d(face[i - 1]).sub(face[0]).cross(new Vector3d(face[i]).sub(face[0])));
    }
    return sum.mul(0.5);
  }
}
