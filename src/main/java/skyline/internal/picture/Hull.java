package skyline.internal.picture;

import java.util.List;
import java.util.stream.Stream;
import org.joml.Vector3f;
import org.locationtech.jts.algorithm.ConvexHull;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.GeometryFactory;
import skyline.internal.picture.graphic.Box;
import skyline.internal.scene.Camera;

/** The convex outline of what a camera sees of a city, in a picture's pixels. */
record Hull(Coordinate[] ring, Box bounds) {
  private static Hull of(Coordinate[] points) {
    Geometry hull = new ConvexHull(points, new GeometryFactory()).getConvexHull();

    Envelope box = hull.getEnvelopeInternal();
    Box bounds = new Box(box.getMinX(), box.getMinY(), box.getMaxX(), box.getMaxY());
    return new Hull(hull.getCoordinates(), bounds);
  }

  /** Of points that are given as x, y, z in a row. */
  static Hull of(float[] corners, Camera camera, int width, int height) {
    Coordinate[] points = new Coordinate[corners.length / 3];
    for (int i = 0; i < points.length; i++) {
      points[i] =
          pixel(camera, corners[3 * i], corners[3 * i + 1], corners[3 * i + 2], width, height);
    }
    return of(points);
  }

  static Hull around(List<Hull> hulls) {
    return hulls.size() == 1
        ? hulls.get(0)
        : of(hulls.stream().flatMap(hull -> Stream.of(hull.ring)).toArray(Coordinate[]::new));
  }

  static Coordinate pixel(Camera camera, double x, double y, double z, int width, int height) {
    Vector3f seen = camera.project(x, y, z);
    return new Coordinate((seen.x + 1) / 2.0 * width, (seen.y + 1) / 2.0 * height);
  }

  /** Its highest point between two verticals, or minus infinity if it does not reach there. */
  double top(double left, double right) {
    return farthest(left, right, 1);
  }

  /** Its lowest point between two verticals, or infinity. */
  double bottom(double left, double right) {
    return -farthest(left, right, -1);
  }

  private double farthest(double left, double right, int sign) {
    double most = Double.NEGATIVE_INFINITY;
    for (int i = 1; i < ring.length; i++) {
      Coordinate from = ring[i - 1];
      Coordinate to = ring[i];
      double start = Math.max(left, Math.min(from.x, to.x));
      double end = Math.min(right, Math.max(from.x, to.x));
      if (start <= end && from.x != to.x) {
        double slope = (to.y - from.y) / (to.x - from.x);
        double x = sign * slope > 0 ? end : start;
        most = Math.max(most, sign * (from.y + slope * (x - from.x)));
      }
    }
    return most;
  }
}
