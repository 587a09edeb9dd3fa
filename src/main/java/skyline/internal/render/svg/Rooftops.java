package skyline.internal.render.svg;

import org.joml.Vector3dc;
import skyline.internal.scene.City;
import skyline.internal.scene.Column;

/** The columns' heights on their grid, to ask what they hide, shade and crowd. */
final class Rooftops {
  private static final int MARGIN = 3;

  private final double pitchMm;
  private final double groundMm;
  private final double highestMm;
  private final double leftMm;
  private final double frontMm;
  private final int weeks;
  private final int rows;
  private final double[] heights;
  private final double[] blurred;

  Rooftops(City city) {
    pitchMm = city.pitchMm();
    groundMm = city.plinth().heightMm();
    highestMm = city.heightMm();
    double reachX = 0;
    double reachY = 0;
    for (Column column : city.columns()) {
      reachX = Math.max(reachX, Math.abs(column.xMm()));
      reachY = Math.max(reachY, Math.abs(column.yMm()));
    }
    leftMm = -reachX - MARGIN * pitchMm;
    frontMm = -reachY - MARGIN * pitchMm;
    weeks = (int) Math.round(-2 * leftMm / pitchMm) + 1;
    rows = (int) Math.round(-2 * frontMm / pitchMm) + 1;
    heights = new double[weeks * rows];
    for (Column column : city.columns()) {
      heights[cell(column.xMm(), column.yMm())] = column.heightMm();
    }
    blurred = blur(blur(heights, 1), weeks);
  }

  /** The height of the column whose cell holds that point; 0 where there is none. */
  double heightAt(double xMm, double yMm) {
    int cell = cell(xMm, yMm);
    return cell < 0 ? 0 : heights[cell];
  }

  /** Whether a column stands in the way from a point in a unit direction. */
  boolean blocks(Vector3dc from, Vector3dc way) {
    double step = 0.4 * pitchMm / Math.max(0.05, Math.sqrt(1 - Math.min(1, way.z() * way.z())));
    double x = from.x();
    double y = from.y();
    double z = from.z();
    while (z < highestMm && z >= groundMm) {
      x += step * way.x();
      y += step * way.y();
      z += step * way.z();
      int cell = cell(x, y);
      if (cell < 0) {
        return false;
      }
      if (z < groundMm + heights[cell]) {
        return true;
      }
    }
    return false;
  }

  /** The share of the sky that a point sees, as occlusion.glsl has it. */
  double openness(Vector3dc point, Vector3dc normal) {
    double x = point.x() + 0.6 * pitchMm * normal.x();
    double y = point.y() + 0.6 * pitchMm * normal.y();
    int cell = cell(x, y);
    if (cell < 0) {
      return 1;
    }
    double above = Math.max(0, point.z() - groundMm);
    double near = Math.max(0, 0.8 * heights[cell] + 0.2 * blurred[cell] - above);
    double far = Math.max(0, blurred[cell] - above);
    return (1 - 0.62 * near / (near + pitchMm)) * (1 - 0.62 * far / (far + 2.8 * pitchMm));
  }

  private int cell(double xMm, double yMm) {
    double week = (xMm - leftMm) / pitchMm + 0.5;
    double row = (yMm - frontMm) / pitchMm + 0.5;
    return week < 0 || row < 0 || week >= weeks || row >= rows
        ? -1
        : ((int) row) * weeks + (int) week;
  }

  private static double[] blur(double[] values, int stride) {
    double[] blurred = new double[values.length];
    for (int i = stride; i < values.length - stride; i++) {
      blurred[i] = 0.4 * values[i] + 0.3 * (values[i - stride] + values[i + stride]);
    }
    return blurred;
  }
}
