package skyline.internal.geometry;

import java.nio.DoubleBuffer;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.locationtech.jts.algorithm.RobustLineIntersector;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.GeometryFactory;
import org.locationtech.jts.geom.LineString;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.geom.PrecisionModel;
import org.locationtech.jts.noding.BoundarySegmentNoder;
import org.locationtech.jts.noding.IntersectionAdder;
import org.locationtech.jts.noding.MCIndexNoder;
import org.locationtech.jts.noding.SegmentStringUtil;
import org.locationtech.jts.operation.overlayng.OverlayNG;
import org.locationtech.jts.operation.polygonize.Polygonizer;

/** Converts between outlines and JTS's areas, with the same result in every run. */
public final class Regions {
  private static final double STEPS_ACROSS = 1e7;

  /** Which points count as inside where rings cross or nest. */
  public enum FillRule {
    NON_ZERO,
    EVEN_ODD;

    /** Whether a point is inside, given how many times the rings run around it. */
    public boolean fills(int winding) {
      return this == NON_ZERO ? winding != 0 : winding % 2 != 0;
    }
  }

  private Regions() {}

  /** The area that the rings enclose, however they cross themselves and each other. */
  public static Geometry fill(Outline outline, FillRule rule) {
    RingIndex index = new RingIndex(outline);
    List<Polygon> inside = new ArrayList<>();
    for (Polygon face : faces(outline)) {
      Coordinate probe = face.getInteriorPoint().getCoordinate();
      if (rule.fills(index.winding(probe.x, probe.y))) {
        inside.add(face);
      }
    }
    return merged(inside);
  }

  /** The pieces into which the rings cut the plane, always in the same order and form. */
  public static List<Polygon> faces(Outline outline) {
    double size = outline.bounds().getDiameter();
    if (size == 0) {
      return List.of();
    }
    Polygonizer polygonizer = new Polygonizer();
    // On a grid, edges that nearly meet do so exactly, and leave no crossing unfound.
    PrecisionModel grid = new PrecisionModel(STEPS_ACROSS / size);
    Geometry nothing = Rings.JTS.createLineString();
    polygonizer.add(OverlayNG.overlay(edges(outline), nothing, OverlayNG.UNION, grid));
    // The polygonizer's order of faces, holes and points follows identity hash codes.
    return polygons(polygonizer.getGeometry().norm());
  }

  /** The union of some of an outline's {@link #faces}, or of unions of them. */
  public static Geometry merged(List<Polygon> faces) {
    Geometry all = Rings.JTS.createMultiPolygon(GeometryFactory.toPolygonArray(faces));
    Geometry nothing = Rings.JTS.createPolygon();
    // CoverageUnion joins edges into chains, and then misses points where the chains touch.
    return OverlayNG.overlay(all, nothing, OverlayNG.UNION, new BoundarySegmentNoder()).norm();
  }

  /** Whether the rings cross more than so many times, found without counting them all. */
  public static boolean crossesMoreThan(int most, Outline outline) {
    IntersectionAdder counter =
        new IntersectionAdder(new RobustLineIntersector()) {
          @Override
          public boolean isDone() {
            return numProperIntersections > most;
          }
        };
    new MCIndexNoder(counter)
        .computeNodes(SegmentStringUtil.extractNodedSegmentStrings(edges(outline)));
    return counter.isDone();
  }

  /** The region's separate pieces. */
  public static List<Polygon> polygons(Geometry region) {
    List<Polygon> polygons = new ArrayList<>();
    for (int i = 0; i < region.getNumGeometries(); i++) {
      if (region.getGeometryN(i) instanceof Polygon polygon && !polygon.isEmpty()) {
        polygons.add(polygon);
      }
    }
    return polygons;
  }

  public static Outline outline(Geometry region) {
    List<double[]> rings = new ArrayList<>();
    for (Polygon polygon : polygons(region)) {
      rings.add(wound(polygon.getExteriorRing(), true));
      for (int i = 0; i < polygon.getNumInteriorRing(); i++) {
        rings.add(wound(polygon.getInteriorRingN(i), false));
      }
    }
    return new Outline(rings);
  }

  /** The rings as lines. Copies of one, such as a shared clip, would all meet each other. */
  static Geometry edges(Outline outline) {
    Set<DoubleBuffer> seen = new HashSet<>();
    List<LineString> lines = new ArrayList<>();
    for (double[] ring : outline.rings()) {
      if (seen.add(DoubleBuffer.wrap(ring))) {
        lines.add(Rings.toJts(ring));
      }
    }
    return Rings.JTS.createMultiLineString(GeometryFactory.toLineStringArray(lines));
  }

  private static double[] wound(LineString line, boolean counterClockwise) {
    double[] ring = Rings.fromJts(line.getCoordinates());
    return (Rings.signedArea(ring) > 0) == counterClockwise ? ring : Rings.reversed(ring);
  }
}
