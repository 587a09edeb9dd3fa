package skyline.internal.render.svg;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Plane geometry on rings of x0, y0, x1, y1 and so on. */
final class Polygons {
  private Polygons() {}

  /** The least x and y, then the greatest. */
  static double[] bounds(double[] ring) {
    double[] box = {ring[0], ring[1], ring[0], ring[1]};
    for (int i = 2; i < ring.length; i++) {
      box[i % 2] = Math.min(box[i % 2], ring[i]);
      box[2 + i % 2] = Math.max(box[2 + i % 2], ring[i]);
    }
    return box;
  }

  static double area(double[] ring) {
    double twice = 0;
    for (int i = 4; i < ring.length; i += 2) {
      twice += turn(ring, 0, i - 2, i);
    }
    return Math.abs(twice) / 2;
  }

  /** The convex ring around two others. It always winds the same way, so hulls add up in a path. */
  static double[] hull(double[] one, double[] other) {
    double[] points = Arrays.copyOf(one, one.length + other.length);
    System.arraycopy(other, 0, points, one.length, other.length);
    int first = 0;
    for (int i = 2; i < points.length; i += 2) {
      if (points[i] < points[first]
          || (points[i] == points[first] && points[i + 1] < points[first + 1])) {
        first = i;
      }
    }
    double[] hull = new double[points.length];
    int length = 0;
    int at = first;
    do {
      hull[length++] = points[at];
      hull[length++] = points[at + 1];
      int next = at;
      for (int i = 0; i < points.length; i += 2) {
        double turn = turn(points, at, next, i);
        if (turn < -1e-6 || (turn < 1e-6 && squared(points, at, i) > squared(points, at, next))) {
          next = i;
        }
      }
      at = next;
    } while (squared(points, at, first) > 1e-9 && length < hull.length);
    return Arrays.copyOf(hull, length);
  }

  /** Without the points that matter less than the tolerance, which grows until few enough stay. */
  static List<double[]> simplified(List<double[]> rings, double tolerance, int mostPoints) {
    List<double[]> kept = new ArrayList<>();
    int points = 0;
    for (double[] ring : rings) {
      double[] simple = simplified(ring, tolerance);
      if (simple.length >= 6) {
        kept.add(simple);
        points += simple.length / 2;
      }
    }
    return points <= mostPoints ? kept : simplified(rings, 1.4 * tolerance, mostPoints);
  }

  private static double[] simplified(double[] ring, double tolerance) {
    double[] closed = Arrays.copyOf(ring, ring.length + 2);
    System.arraycopy(ring, 0, closed, ring.length, 2);
    double[] kept = new double[ring.length];
    return Arrays.copyOf(kept, keep(closed, 0, ring.length, tolerance, kept, 0));
  }

  /** Douglas and Peucker's method. Appends the points before {@code to}, and returns the length. */
  private static int keep(
      double[] line, int from, int to, double tolerance, double[] kept, int length) {
    double chord = Math.sqrt(squared(line, from, to));
    int farthest = from;
    double most = tolerance;
    for (int i = from + 2; i < to; i += 2) {
      double away =
          chord == 0
              ? Math.sqrt(squared(line, from, i))
              : Math.abs(turn(line, from, to, i)) / chord;
      if (away > most) {
        most = away;
        farthest = i;
      }
    }
    if (farthest == from) {
      System.arraycopy(line, from, kept, length, 2);
      return length + 2;
    }
    int before = keep(line, from, farthest, tolerance, kept, length);
    return keep(line, farthest, to, tolerance, kept, before);
  }

  private static double turn(double[] p, int a, int b, int c) {
    return (p[b] - p[a]) * (p[c + 1] - p[a + 1]) - (p[b + 1] - p[a + 1]) * (p[c] - p[a]);
  }

  private static double squared(double[] p, int a, int b) {
    return (p[b] - p[a]) * (p[b] - p[a]) + (p[b + 1] - p[a + 1]) * (p[b + 1] - p[a + 1]);
  }
}
