package skyline.internal.mesh;

import java.util.List;
import org.locationtech.jts.geom.Envelope;
import skyline.internal.scene.city.City;
import skyline.internal.scene.city.Column;

/**
 * Columns as a grid of cells, each with the height of its roof above the floor. Gaps between
 * columns are cells too. Heights are floats, so two that differ here still do in a file.
 */
final class HeightField {
  private final double[] xs;
  private final double[] ys;
  private final float[][] roofs;
  private final float ground;

  /** Spans all the city's days, and raises those that are given. */
  HeightField(City city, List<Column> raised) {
    Envelope centres = new Envelope();
    for (Column column : city.columns()) {
      centres.expandToInclude(column.xMm(), column.yMm());
    }
    int cellsPerDay = city.gapMm() > 0 ? 2 : 1;
    xs = lines(city, centres.getMinX(), centres.getWidth());
    ys = lines(city, centres.getMinY(), centres.getHeight());
    ground = (float) city.plinth().heightMm();
    roofs = new float[xs.length - 1][ys.length - 1];
    for (Column column : raised) {
      int i = cellsPerDay * days(city, column.xMm() - centres.getMinX());
      int j = cellsPerDay * days(city, column.yMm() - centres.getMinY());
      roofs[i][j] = (float) (city.plinth().heightMm() + column.heightMm());
    }
  }

  int cellsAlongX() {
    return xs.length - 1;
  }

  int cellsAlongY() {
    return ys.length - 1;
  }

  /** Cell i lies between lines i and i + 1. */
  double x(int line) {
    return xs[line];
  }

  double y(int line) {
    return ys[line];
  }

  float ground() {
    return ground;
  }

  /** The ground's height for an empty cell, and outside the grid. */
  float roof(int i, int j) {
    boolean inside = i >= 0 && j >= 0 && i < cellsAlongX() && j < cellsAlongY();
    return inside ? Math.max(ground, roofs[i][j]) : ground;
  }

  private static int days(City city, double distanceMm) {
    return (int) Math.round(distanceMm / city.pitchMm());
  }

  private static double[] lines(City city, double firstCentre, double span) {
    int days = days(city, span) + 1;
    boolean parted = city.gapMm() > 0;
    double[] lines = new double[parted ? 2 * days : days + 1];
    for (int line = 0; line < lines.length; line++) {
      int day = parted ? line / 2 : line;
      double side = parted && line % 2 == 1 ? 0.5 : -0.5;
      lines[line] = firstCentre + day * city.pitchMm() + side * city.columnWidthMm();
    }
    return lines;
  }
}
