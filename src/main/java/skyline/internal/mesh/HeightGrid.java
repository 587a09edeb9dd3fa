package skyline.internal.mesh;

import java.util.List;
import org.locationtech.jts.geom.Envelope;
import skyline.internal.scene.City;
import skyline.internal.scene.Column;

/**
 * Columns' heights above the plinth, by cell. Cell (0, 0) is at the front left of the city's days.
 * Any cell may be asked for, and is 0 high where no column stands.
 */
public final class HeightGrid {
  private final double pitchMm;
  private final Envelope centres = new Envelope();
  private final double[][] heights;

  public HeightGrid(City city) {
    this(city, city.columns());
  }

  /** Spans all the city's days, and raises those that are given. */
  HeightGrid(City city, List<Column> raised) {
    pitchMm = city.pitchMm();
    for (Column column : city.columns()) {
      centres.expandToInclude(column.xMm(), column.yMm());
    }
    heights = new double[cellX(centres.getMaxX()) + 1][cellY(centres.getMaxY()) + 1];
    for (Column column : raised) {
      heights[cellX(column.xMm())][cellY(column.yMm())] = column.heightMm();
    }
  }

  public int cellsAlongX() {
    return heights.length;
  }

  public int cellsAlongY() {
    return heights[0].length;
  }

  public int cellX(double xMm) {
    return (int) Math.round((xMm - centres.getMinX()) / pitchMm);
  }

  public int cellY(double yMm) {
    return (int) Math.round((yMm - centres.getMinY()) / pitchMm);
  }

  public double centreXMm(int cellX) {
    return centres.getMinX() + cellX * pitchMm;
  }

  public double centreYMm(int cellY) {
    return centres.getMinY() + cellY * pitchMm;
  }

  public double heightMm(int cellX, int cellY) {
    boolean inside = cellX >= 0 && cellY >= 0 && cellX < cellsAlongX() && cellY < cellsAlongY();
    return inside ? heights[cellX][cellY] : 0;
  }

  /** The height of the column whose cell holds that point. */
  public double heightAtMm(double xMm, double yMm) {
    return heightMm(cellX(xMm), cellY(yMm));
  }
}
