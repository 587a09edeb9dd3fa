package skyline.internal.render.svg.markup;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiFunction;
import org.locationtech.jts.algorithm.ConvexHull;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.CoordinateList;
import org.locationtech.jts.geom.GeometryFactory;
import org.locationtech.jts.geom.LineString;
import org.locationtech.jts.simplify.DouglasPeuckerSimplifier;
import skyline.internal.geometry.Outline;

/** A path's "d" attribute, in whole units and relative steps, which is the shortest way. */
public final class PathData {
  private static final GeometryFactory JTS = new GeometryFactory();

  private final StringBuilder text = new StringBuilder();
  private long penX;
  private long penY;

  /** An outline's rings, with each point placed in the drawing. */
  public static List<Coordinate[]> rings(
      Outline outline, BiFunction<Double, Double, Coordinate> place) {
    List<Coordinate[]> rings = new ArrayList<>();
    for (double[] flat : outline.rings()) {
      Coordinate[] ring = new Coordinate[flat.length / 2];
      Arrays.setAll(ring, i -> place.apply(flat[2 * i], flat[2 * i + 1]));
      rings.add(ring);
    }
    return rings;
  }

  /** Without the points that matter less than the tolerance, which grows until the path fits. */
  public static PathData simplified(List<Coordinate[]> rings, double tolerance, int mostBytes) {
    PathData path = new PathData();
    for (Coordinate[] ring : rings) {
      CoordinateList closed = new CoordinateList(ring);
      closed.closeRing();
      LineString line = JTS.createLineString(closed.toCoordinateArray());
      Coordinate[] kept = DouglasPeuckerSimplifier.simplify(line, tolerance).getCoordinates();
      if (kept.length > 3) {
        path.ring(Arrays.copyOf(kept, kept.length - 1));
      }
    }
    return path.text.length() <= mostBytes ? path : simplified(rings, 1.5 * tolerance, mostBytes);
  }

  /** The convex ring around all the points. */
  public static PathData hull(Coordinate[] some, Coordinate[] more) {
    CoordinateList all = new CoordinateList(some);
    all.add(more, true);
    return new PathData()
        .ring(new ConvexHull(all.toCoordinateArray(), JTS).getConvexHull().getCoordinates());
  }

  public PathData ring(Coordinate... points) {
    line(points).text.append('z');
    penX = Math.round(points[0].x);
    penY = Math.round(points[0].y);
    return this;
  }

  public PathData line(Coordinate... points) {
    text.append('m');
    for (int i = 0; i < points.length; i++) {
      long x = Math.round(points[i].x);
      long y = Math.round(points[i].y);
      text.append(i == 0 || x < penX ? "" : " ").append(x - penX);
      text.append(y < penY ? "" : " ").append(y - penY);
      penX = x;
      penY = y;
    }
    return this;
  }

  boolean isEmpty() {
    return text.isEmpty();
  }

  @Override
  public String toString() {
    return text.toString();
  }
}
