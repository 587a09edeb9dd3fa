package skyline.internal.mesh;

import skyline.internal.scene.City;
import skyline.internal.scene.Column;

/**
 * An upright box on a square base, in world coordinates. A face is four corners of x, y and z,
 * counter-clockwise from outside.
 */
public record Box(double xMm, double yMm, double halfWidthMm, double bottomMm, double topMm) {
  /** Front, right, back and left. */
  public static final int WALLS = 4;

  /** Counter-clockwise from the front left. */
  private static final int[][] CORNERS = {{-1, -1}, {1, -1}, {1, 1}, {-1, 1}};

  /** A stretch of a column, between two heights above the plinth. */
  public static Box of(City city, Column column, double fromMm, double toMm) {
    double ground = city.plinth().heightMm();
    return new Box(
        column.xMm(), column.yMm(), city.columnWidthMm() / 2, ground + fromMm, ground + toMm);
  }

  /** The unit vector out of a wall. */
  public static double[] normal(int wall) {
    int[] left = CORNERS[wall];
    return new double[] {(left[0] - left[1]) / 2.0, (left[0] + left[1]) / 2.0, 0};
  }

  public double[][] roof() {
    return new double[][] {at(0, topMm), at(1, topMm), at(2, topMm), at(3, topMm)};
  }

  public double[][] floor() {
    return new double[][] {at(3, bottomMm), at(2, bottomMm), at(1, bottomMm), at(0, bottomMm)};
  }

  /** From its bottom left. */
  public double[][] wall(int wall) {
    int next = (wall + 1) % WALLS;
    return new double[][] {
      at(wall, bottomMm), at(next, bottomMm), at(next, topMm), at(wall, topMm)
    };
  }

  private double[] at(int corner, double z) {
    return new double[] {
      xMm + halfWidthMm * CORNERS[corner][0], yMm + halfWidthMm * CORNERS[corner][1], z
    };
  }
}
