package skyline.internal.geometry;

import java.util.ArrayList;
import java.util.List;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.GeometryFactory;
import org.locationtech.jts.geom.LineString;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.geom.PrecisionModel;
import org.locationtech.jts.geom.util.PolygonExtracter;
import org.locationtech.jts.operation.overlayng.CoverageUnion;
import org.locationtech.jts.operation.overlayng.OverlayNG;
import org.locationtech.jts.operation.overlayng.OverlayNGRobust;
import org.locationtech.jts.operation.polygonize.Polygonizer;

/** Converts between outlines and JTS's areas, which can be united, cut and grown. */
public final class Regions {
  private static final double STEPS_ACROSS = 1e7;

  /** Which points count as inside where rings cross or nest. */
  public enum FillRule {
    NON_ZERO,
    EVEN_ODD
  }

  private Regions() {}

  /** The area that the rings enclose, however they cross themselves and each other. */
  public static Geometry fill(Outline outline, FillRule rule) {
    double size = outline.bounds().getDiameter();
    if (size == 0) {
      return Rings.JTS.createPolygon();
    }
    Polygonizer faces = new Polygonizer();
    faces.add(
        OverlayNG.overlay(
            edges(outline),
            Rings.JTS.createLineString(),
            OverlayNG.UNION,
            new PrecisionModel(STEPS_ACROSS / size)));
    RingIndex index = new RingIndex(outline);
    List<Geometry> inside = new ArrayList<>();
    for (Object found : faces.getPolygons()) {
      Polygon face = (Polygon) found;
      Coordinate probe = face.getInteriorPoint().getCoordinate();
      int winding = index.winding(probe.x, probe.y);
      if (rule == FillRule.NON_ZERO ? winding != 0 : winding % 2 != 0) {
        inside.add(face);
      }
    }
    return inside.isEmpty()
        ? Rings.JTS.createPolygon()
        : CoverageUnion.union(Rings.JTS.buildGeometry(inside));
  }

  public static Geometry union(List<Geometry> regions) {
    return areasOf(OverlayNGRobust.union(regions, Rings.JTS));
  }

  public static Geometry intersection(Geometry a, Geometry b) {
    return areasOf(OverlayNGRobust.overlay(a, b, OverlayNG.INTERSECTION));
  }

  public static Geometry difference(Geometry a, Geometry b) {
    return areasOf(OverlayNGRobust.overlay(a, b, OverlayNG.DIFFERENCE));
  }

  public static Outline outline(Geometry region) {
    List<double[]> rings = new ArrayList<>();
    for (Object found : PolygonExtracter.getPolygons(region)) {
      Polygon polygon = (Polygon) found;
      if (!polygon.isEmpty()) {
        rings.add(wound(polygon.getExteriorRing(), true));
      }
      for (int i = 0; i < polygon.getNumInteriorRing(); i++) {
        rings.add(wound(polygon.getInteriorRingN(i), false));
      }
    }
    return new Outline(rings);
  }

  /** The rings as lines. */
  static Geometry edges(Outline outline) {
    LineString[] lines = new LineString[outline.rings().size()];
    for (int i = 0; i < lines.length; i++) {
      lines[i] = Rings.toJts(outline.rings().get(i));
    }
    return Rings.JTS.createMultiLineString(lines);
  }

  /** Without the lines and points left where two regions only touch. */
  private static Geometry areasOf(Geometry mixed) {
    return Rings.JTS.createMultiPolygon(
        GeometryFactory.toPolygonArray(PolygonExtracter.getPolygons(mixed)));
  }

  private static double[] wound(LineString line, boolean counterClockwise) {
    double[] ring = Rings.fromJts(line.getCoordinates());
    return (Rings.signedArea(ring) > 0) == counterClockwise ? ring : Rings.reversed(ring);
  }
}
