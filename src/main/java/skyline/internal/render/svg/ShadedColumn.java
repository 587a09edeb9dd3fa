package skyline.internal.render.svg;

import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3d;
import skyline.internal.render.svg.markup.WallGradients;
import skyline.internal.scene.appearance.Material;
import skyline.internal.scene.appearance.Rgb;
import skyline.internal.scene.city.Column;

/**
 * An active day's column as the camera sees it.
 *
 * @param material that of its roof
 * @param walls those in sight
 */
record ShadedColumn(
    Column day, Material material, Quad roof, Rgb roofColor, Rgb edgeColor, List<Wall> walls) {
  /**
   * One side of the column.
   *
   * @param hidden the share of its height that nearer columns hide
   * @param bands from the top down, as far as any is in sight
   */
  record Wall(Quad face, double hidden, List<Band> bands) {}

  /**
   * One segment's part of a wall.
   *
   * @param top as a share of the wall's height
   * @param exposureMm its area in the picture, as the height of a wall seen whole and squarely
   */
  record Band(double top, double exposureMm, WallGradients.Ramp ramp, Rgb edgeColor) {}

  /** At most that many of the columns, the tallest first. */
  static List<ShadedColumn> tallest(List<ShadedColumn> columns, int most) {
    List<ShadedColumn> sorted = new ArrayList<>(columns);
    sorted.sort((one, other) -> Double.compare(other.day.heightMm(), one.day.heightMm()));
    return sorted.subList(0, Math.min(most, sorted.size()));
  }

  /** The point on the column's axis at that share of its height. */
  Vector3d axis(double share) {
    return new Vector3d(day.xMm(), day.yMm(), roof.a().z() - (1 - share) * day.heightMm());
  }
}
