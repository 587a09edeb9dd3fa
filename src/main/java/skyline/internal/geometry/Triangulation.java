package skyline.internal.geometry;

import java.util.ArrayList;
import java.util.List;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.LinearRing;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.triangulate.polygon.ConstrainedDelaunayTriangulator;
import org.locationtech.jts.triangulate.tri.Tri;

/** Covers a tidy outline with triangles that use all of its points and no others. */
public final class Triangulation {
  private Triangulation() {}

  /** Each triangle as a counter-clockwise ring. */
  public static List<double[]> of(Outline outline) {
    List<double[]> triangles = new ArrayList<>();
    for (Polygon polygon : polygons(outline)) {
      // Delaunay avoids slivers, which rounding to floats could flatten.
      for (Tri tri : new ConstrainedDelaunayTriangulator(polygon).getTriangles()) {
        Coordinate a = tri.getCoordinate(0);
        Coordinate b = tri.getCoordinate(1);
        Coordinate c = tri.getCoordinate(2);
        double[] ring = {a.x, a.y, b.x, b.y, c.x, c.y};
        triangles.add(Rings.signedArea(ring) > 0 ? ring : Rings.reversed(ring));
      }
    }
    return triangles;
  }

  private static List<Polygon> polygons(Outline outline) {
    List<double[]> rings = outline.rings();
    List<List<LinearRing>> holes = new ArrayList<>();
    for (int i = 0; i < rings.size(); i++) {
      holes.add(new ArrayList<>());
    }
    RingIndex index = new RingIndex(outline);
    for (int i = 0; i < rings.size(); i++) {
      int parent = Rings.signedArea(rings.get(i)) < 0 ? index.parent(i) : -1;
      if (parent >= 0) {
        holes.get(parent).add(Rings.toJts(rings.get(i)));
      }
    }
    List<Polygon> polygons = new ArrayList<>();
    for (int i = 0; i < rings.size(); i++) {
      if (Rings.signedArea(rings.get(i)) > 0) {
        LinearRing[] inside = holes.get(i).toArray(new LinearRing[0]);
        polygons.add(Rings.JTS.createPolygon(Rings.toJts(rings.get(i)), inside));
      }
    }
    return polygons;
  }
}
