package skyline.internal.render.svg;

import java.util.List;

/** A path's "d" attribute, in whole units and relative steps, which is the shortest way. */
final class PathData {
  private final StringBuilder text = new StringBuilder();
  private long penX;
  private long penY;

  static PathData of(double[] ring) {
    return new PathData().ring(ring);
  }

  static PathData of(List<double[]> rings) {
    PathData path = new PathData();
    for (double[] ring : rings) {
      path.ring(ring);
    }
    return path;
  }

  PathData ring(double[] points) {
    line(points);
    text.append('z');
    penX = Math.round(points[0]);
    penY = Math.round(points[1]);
    return this;
  }

  PathData line(double... points) {
    text.append('m');
    for (int i = 0; i < points.length; i += 2) {
      long x = Math.round(points[i]);
      long y = Math.round(points[i + 1]);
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
