package skyline.internal.geometry;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.locationtech.jts.geom.Coordinate;

/** Collects flat faces and gives their outline: the edges that no two of them share. */
public final class Silhouette {
  private final Map<Coordinate, List<Coordinate>> edgesFrom = new LinkedHashMap<>();

  /** Adds a face, given as a ring that may run either way. */
  public void add(double[] face) {
    double area = Rings.signedArea(face);
    if (area == 0) {
      return;
    }
    double[] ring = area > 0 ? face : Rings.reversed(face);
    // Adding zero turns -0.0 into 0.0, which hashes differently.
    Coordinate from = new Coordinate(ring[ring.length - 2] + 0.0, ring[ring.length - 1] + 0.0);
    for (int i = 0; i < ring.length; i += 2) {
      Coordinate to = new Coordinate(ring[i] + 0.0, ring[i + 1] + 0.0);
      if (!from.equals2D(to) && !edgesFrom(to).remove(from)) {
        edgesFrom(from).add(to);
      }
      from = to;
    }
  }

  /** Takes the collected edges out as rings, which overlap wherever the faces did. */
  public Outline drain() {
    List<double[]> rings = new ArrayList<>();
    for (Map.Entry<Coordinate, List<Coordinate>> start : edgesFrom.entrySet()) {
      while (!start.getValue().isEmpty()) {
        List<Coordinate> ring = new ArrayList<>();
        Coordinate at = start.getKey();
        do {
          ring.add(at);
          at = edgesFrom(at).remove(0);
        } while (!at.equals2D(start.getKey()));
        rings.add(Rings.of(ring));
      }
    }
    return new Outline(rings);
  }

  private List<Coordinate> edgesFrom(Coordinate point) {
    return edgesFrom.computeIfAbsent(point, absent -> new ArrayList<>(2));
  }
}
