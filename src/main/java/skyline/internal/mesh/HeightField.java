package skyline.internal.mesh;

import java.util.List;
import skyline.internal.scene.City;
import skyline.internal.scene.Column;

/**
 * A height grid as a solid needs it: the gaps between columns are cells too, and heights are floats
 * measured from the floor, so that two that differ here still do in a file.
 */
final class HeightField {
  private final City city;
  private final HeightGrid grid;
  private final int cellsPerDay;

  /** Spans all the city's days, and raises those that are given. */
  HeightField(City city, List<Column> raised) {
    this.city = city;
    grid = new HeightGrid(city, raised);
    cellsPerDay = city.gapMm() > 0 ? 2 : 1;
  }

  int cellsAlongX() {
    return cellsPerDay * (grid.cellsAlongX() - 1) + 1;
  }

  int cellsAlongY() {
    return cellsPerDay * (grid.cellsAlongY() - 1) + 1;
  }

  /** Cell i lies between lines i and i + 1. */
  double x(int line) {
    return grid.centreXMm(line / cellsPerDay) + fromCentreMm(line);
  }

  double y(int line) {
    return grid.centreYMm(line / cellsPerDay) + fromCentreMm(line);
  }

  float ground() {
    return (float) city.plinth().heightMm();
  }

  /** The ground's height for an empty cell, and outside the grid. */
  float roof(int i, int j) {
    if (i % cellsPerDay != 0 || j % cellsPerDay != 0) {
      return ground();
    }
    return (float) (city.plinth().heightMm() + grid.heightMm(i / cellsPerDay, j / cellsPerDay));
  }

  private double fromCentreMm(int line) {
    return (line % cellsPerDay - 0.5) * city.columnWidthMm();
  }
}
