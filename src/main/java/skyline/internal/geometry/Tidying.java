package skyline.internal.geometry;

import java.util.ArrayList;
import java.util.List;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.CoordinateList;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.operation.buffer.BufferOp;
import org.locationtech.jts.operation.buffer.BufferParameters;
import org.locationtech.jts.operation.valid.IsSimpleOp;
import org.locationtech.jts.simplify.DouglasPeuckerSimplifier;
import org.locationtech.jts.simplify.TopologyPreservingSimplifier;

/**
 * Makes an outline fit to extrude. In a tidy outline no ring crosses or touches itself or another,
 * since a shared point would become an edge with four faces.
 */
public final class Tidying {
  private static final int GRID_STEPS_PER_TOLERANCE = 8;

  private Tidying() {}

  /** The same shape to within about {@code tolerance}, tidy and with few points. */
  public static Outline tidy(Outline outline, double tolerance) {
    List<double[]> simplified = new ArrayList<>();
    for (double[] ring : outline.rings()) {
      Geometry line = DouglasPeuckerSimplifier.simplify(Rings.toJts(ring), tolerance);
      simplified.add(Rings.fromJts(line.getCoordinates()));
    }
    Outline quick = snapped(new Outline(simplified), tolerance);
    return isTidy(quick) ? quick : fused(outline, tolerance);
  }

  public static boolean isTidy(Outline outline) {
    if (!IsSimpleOp.isSimple(Regions.edges(outline))) {
      return false;
    }
    RingIndex index = new RingIndex(outline);
    for (int i = 0; i < outline.rings().size(); i++) {
      int parent = index.parent(i);
      boolean inInk = parent >= 0 && Rings.signedArea(outline.rings().get(parent)) > 0;
      if (inInk == (Rings.signedArea(outline.rings().get(i)) > 0)) {
        return false;
      }
    }
    return true;
  }

  /** Grows the shape by a hair, so that whatever touches merges, and by more if that fails. */
  private static Outline fused(Outline outline, double tolerance) {
    Geometry region = Regions.fill(outline, Regions.FillRule.NON_ZERO);
    BufferParameters sharp = new BufferParameters();
    sharp.setJoinStyle(BufferParameters.JOIN_MITRE);
    sharp.setMitreLimit(2);
    for (double growth = tolerance / 4; ; growth *= 1.3) {
      Geometry grown = BufferOp.bufferOp(region, growth, sharp);
      Geometry simplified = TopologyPreservingSimplifier.simplify(grown, tolerance);
      Outline fused = snapped(Regions.outline(simplified), tolerance);
      if (isTidy(fused)) {
        return fused;
      }
    }
  }

  /**
   * Moves the points to a binary grid, where those that differ still do as 32-bit floats, and drops
   * specks.
   */
  private static Outline snapped(Outline outline, double tolerance) {
    double step = Math.scalb(1.0, Math.getExponent(tolerance / GRID_STEPS_PER_TOLERANCE));
    List<double[]> rings = new ArrayList<>();
    for (double[] ring : outline.rings()) {
      CoordinateList points = new CoordinateList();
      for (int i = 0; i < ring.length; i += 2) {
        double x = Math.round(ring[i] / step) * step;
        double y = Math.round(ring[i + 1] / step) * step;
        points.add(new Coordinate(x, y), false);
      }
      points.closeRing();
      double[] snapped = Rings.fromJts(points.toCoordinateArray());
      if (Math.abs(Rings.signedArea(snapped)) > tolerance * tolerance) {
        rings.add(snapped);
      }
    }
    return new Outline(rings);
  }
}
