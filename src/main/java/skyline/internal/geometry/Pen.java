package skyline.internal.geometry;

import java.util.ArrayList;
import java.util.List;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.CoordinateList;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.util.AffineTransformation;

/** Draws lines, arcs and Bézier curves as runs of points. */
public final class Pen {
  private static final int MOST_STEPS = 64;

  private final double tolerance;
  private final List<CoordinateList> paths = new ArrayList<>();
  private CoordinateList path = new CoordinateList();
  private Coordinate at = new Coordinate();

  /** Curves stray from their true course by {@code tolerance} at most. */
  public Pen(double tolerance) {
    this.tolerance = tolerance;
  }

  public void moveTo(Coordinate point) {
    path = new CoordinateList();
    paths.add(path);
    lineTo(point);
  }

  public void lineTo(Coordinate point) {
    at = point;
    path.add(point, false);
  }

  public void cubicTo(Coordinate first, Coordinate second, Coordinate end) {
    Coordinate start = at;
    double bend =
        Math.max(
            first.distance(between(start, second, 0.5)), second.distance(between(first, end, 0.5)));
    int steps = (int) Math.min(MOST_STEPS, Math.ceil(Math.sqrt(1.5 * bend / tolerance)));
    for (int step = 1; step < steps; step++) {
      double t = (double) step / steps;
      Coordinate middle = between(first, second, t);
      Coordinate early = between(between(start, first, t), middle, t);
      Coordinate late = between(middle, between(second, end, t), t);
      lineTo(between(early, late, t));
    }
    lineTo(end);
  }

  public void quadraticTo(Coordinate control, Coordinate end) {
    cubicTo(between(at, control, 2.0 / 3), between(end, control, 2.0 / 3), end);
  }

  /** Follows the unit circle, as mapped onto an ellipse, from an angle and through another. */
  public void arcTo(AffineTransformation ellipse, double from, double through, Coordinate end) {
    int pieces = (int) Math.ceil(Math.abs(through) / (Math.PI / 4));
    double step = through / pieces;
    double handle = 4 * Math.tan(step / 4) / 3;
    for (int i = 1; i <= pieces; i++) {
      double angle = from + i * step;
      cubicTo(
          onTangent(ellipse, angle - step, handle),
          onTangent(ellipse, angle, -handle),
          i == pieces ? end : onTangent(ellipse, angle, 0));
    }
  }

  public Envelope bounds() {
    Envelope bounds = new Envelope();
    for (CoordinateList points : paths) {
      points.forEach(bounds::expandToInclude);
    }
    return bounds;
  }

  /** Whether the points are small enough to compute with. */
  public boolean isInRange() {
    return paths.stream()
        .flatMap(CoordinateList::stream)
        .allMatch(point -> Math.abs(point.x) + Math.abs(point.y) < Float.MAX_VALUE);
  }

  /** What was drawn after each move. */
  public List<CoordinateList> paths() {
    return paths;
  }

  /** The paths, each closed. They may cross and run either way. */
  public Outline outline() {
    return Outline.closing(paths);
  }

  private static Coordinate onTangent(AffineTransformation ellipse, double angle, double along) {
    double x = Math.cos(angle);
    double y = Math.sin(angle);
    return ellipse.transform(new Coordinate(x - along * y, y + along * x), new Coordinate());
  }

  private static Coordinate between(Coordinate from, Coordinate to, double share) {
    return new Coordinate(from.x + share * (to.x - from.x), from.y + share * (to.y - from.y));
  }
}
