package skyline.internal.geometry;

import java.util.Arrays;
import java.util.List;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.GeometryFactory;
import org.locationtech.jts.geom.LinearRing;

/** Arithmetic on one ring of an {@link Outline}. */
final class Rings {
  static final GeometryFactory JTS = new GeometryFactory();

  private Rings() {}

  /** Positive when the ring runs counter-clockwise. */
  static double signedArea(double[] ring) {
    double twice = 0;
    for (int i = 2; i + 2 < ring.length; i += 2) {
      twice +=
          (ring[i] - ring[0]) * (ring[i + 3] - ring[1])
              - (ring[i + 2] - ring[0]) * (ring[i + 1] - ring[1]);
    }
    return twice / 2;
  }

  /** How many times the ring runs counter-clockwise around the point. */
  static int winding(double[] ring, double x, double y) {
    int winding = 0;
    for (int from = ring.length - 2, to = 0; to < ring.length; from = to, to += 2) {
      boolean rises = ring[to + 1] > y;
      if (rises != (ring[from + 1] > y)) {
        double side =
            (ring[to] - ring[from]) * (y - ring[from + 1])
                - (x - ring[from]) * (ring[to + 1] - ring[from + 1]);
        if (rises == (side > 0)) {
          winding += rises ? 1 : -1;
        }
      }
    }
    return winding;
  }

  static double[] reversed(double[] ring) {
    double[] reversed = new double[ring.length];
    for (int i = 0; i < ring.length; i += 2) {
      reversed[i] = ring[ring.length - 2 - i];
      reversed[i + 1] = ring[ring.length - 1 - i];
    }
    return reversed;
  }

  static Envelope bounds(double[] ring) {
    Envelope bounds = new Envelope();
    for (int i = 0; i < ring.length; i += 2) {
      bounds.expandToInclude(ring[i], ring[i + 1]);
    }
    return bounds;
  }

  static LinearRing toJts(double[] ring) {
    Coordinate[] closed = new Coordinate[ring.length / 2 + 1];
    for (int i = 0; i < closed.length; i++) {
      closed[i] = new Coordinate(ring[2 * i % ring.length], ring[(2 * i + 1) % ring.length]);
    }
    return JTS.createLinearRing(closed);
  }

  static double[] of(List<Coordinate> points) {
    double[] ring = new double[2 * points.size()];
    for (int i = 0; i < points.size(); i++) {
      ring[2 * i] = points.get(i).x;
      ring[2 * i + 1] = points.get(i).y;
    }
    return ring;
  }

  /** From coordinates whose last repeats the first. */
  static double[] fromJts(Coordinate[] closed) {
    return of(Arrays.asList(closed).subList(0, Math.max(0, closed.length - 1)));
  }
}
