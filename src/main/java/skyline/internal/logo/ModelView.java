package skyline.internal.logo;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Vector3d;

/** The directions in which a flat or extruded model reads upright. OBJ files do not say. */
record ModelView(Vector3d right, Vector3d up) {
  private static final double FLATNESS = 1e-3;

  /** How far below its baseline lettering may reach, as a share of its height above. */
  private static final double DESCENT = 0.4;

  /** How far from the origin lettering may start, as a share of its height. */
  private static final double BEARING = 0.25;

  static ModelView of(List<Vector3d[]> faces, Vector3d firstVertex) {
    Vector3d front = facing(faces, depthAxis(faces));
    // X runs to the right, so a model that faces along Y has Z for its height.
    Vector3d roughlyUp =
        Math.abs(front.y) > 0.9 ? new Vector3d(0, 0, -Math.signum(front.y)) : new Vector3d(0, 1, 0);
    Vector3d right = roughlyUp.cross(front).normalize();
    Vector3d up = new Vector3d(front).cross(right);
    Extent across = Extent.of(faces, right).outward();
    Extent upward = Extent.of(faces, up).outward();
    Extent line = across.size() > upward.size() ? across : upward;
    Extent height = across.size() > upward.size() ? upward : across;
    return isBlenderText(faces, firstVertex, line, height)
        ? new ModelView(line.axis(), height.axis())
        : new ModelView(right, up);
  }

  /**
   * Blender's text shows its way whatever the export's axes: it starts just past the origin, stands
   * on a baseline through it, and lists its last letter first.
   */
  private static boolean isBlenderText(
      List<Vector3d[]> faces, Vector3d firstVertex, Extent line, Extent height) {
    return line.low() > FLATNESS * height.size()
        && line.low() < BEARING * height.size()
        && height.low() > -DESCENT * height.high()
        && firstVertex.dot(line.axis()) > line.middle()
        && corners(faces).anyMatch(corner -> Math.abs(corner.dot(height.axis())) < 1e-6);
  }

  /** The axis of the extrusion, or else the thinnest way through. */
  private static Vector3d depthAxis(List<Vector3d[]> faces) {
    double size = Math.sqrt(faces.stream().mapToDouble(face -> areaVector(face).length()).sum());
    Extent best = Extent.of(faces, new Vector3d(0, 0, 1));
    for (Vector3d axis : List.of(new Vector3d(0, 1, 0), new Vector3d(1, 0, 0), tilt(faces))) {
      Extent extent = Extent.of(faces, axis);
      boolean extruded = isExtruded(faces, extent, FLATNESS * size);
      boolean thinner = extent.size() < best.size() * (1 - FLATNESS);
      if (extruded == isExtruded(faces, best, FLATNESS * size) ? thinner : extruded) {
        best = extent;
      }
    }
    return best.axis();
  }

  /** Whether every corner lies at one end of the extent or the other. */
  private static boolean isExtruded(List<Vector3d[]> faces, Extent extent, double tolerance) {
    double reach = extent.size() / 2 - tolerance;
    return corners(faces)
        .allMatch(corner -> Math.abs(corner.dot(extent.axis()) - extent.middle()) >= reach);
  }

  /** The end of the axis from which the model is meant to be seen. */
  private static Vector3d facing(List<Vector3d[]> faces, Vector3d axis) {
    double net = 0;
    double all = 0;
    for (Vector3d[] face : faces) {
      net += areaVector(face).dot(axis);
      all += Math.abs(areaVector(face).dot(axis));
    }
    if (Math.abs(net) > all / 2) {
      return axis.mul(Math.signum(net));
    }
    // A solid across Y either lies on its back in a Y-up file, reaching into -Z, or stands on the
    // floor of a Z-up file, facing -Y.
    Extent alongZ = Extent.of(faces, new Vector3d(0, 0, 1));
    boolean stands = axis.y > 0.9 && Math.abs(alongZ.low()) < DESCENT * alongZ.high();
    return stands || isBadgeOnABack(faces, axis) ? axis.negate() : axis;
  }

  /** Centred on the axis and well behind the origin, so that it faces away from it. */
  private static boolean isBadgeOnABack(List<Vector3d[]> faces, Vector3d axis) {
    Vector3d centre = new Vector3d();
    for (int i = 0; i < 3; i++) {
      centre.setComponent(i, Extent.of(faces, new Vector3d().setComponent(i, 1)).middle());
    }
    Extent depth = Extent.of(faces, axis);
    return depth.high() < -depth.size() && centre.angleCos(axis) < FLATNESS - 1;
  }

  private static Stream<Vector3d> corners(List<Vector3d[]> faces) {
    return faces.stream().flatMap(Arrays::stream);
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

  /** A model's extent along an axis, from the origin. */
  private record Extent(Vector3d axis, double low, double high) {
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
}
