package skyline.internal.logo;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.locationtech.jts.algorithm.locate.IndexedPointInAreaLocator;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.LinearRing;
import org.locationtech.jts.geom.Location;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.index.strtree.STRtree;
import org.locationtech.jts.linearref.LengthIndexedLine;
import skyline.internal.geometry.Regions;
import skyline.internal.logo.svg.Paint;

/** A drawing as it is seen: connected areas of one colour each, and what lies around them. */
final class Patches {
  /** Stands for the bare page among a patch's neighbours. */
  static final int PAGE = -1;

  /** A gap narrower than this share of the drawing's diagonal parts no neighbours. */
  private static final double REACH = 0.006;

  private static final int SAMPLES_PER_RING = 48;

  record Patch(Polygon area, Paint color) {}

  private final List<Patch> patches = new ArrayList<>();
  private final List<IndexedPointInAreaLocator> locators = new ArrayList<>();
  private final Map<Integer, List<Integer>> surroundings = new HashMap<>();
  private final STRtree index = new STRtree();
  private final Envelope bounds = new Envelope();

  /** Merges the faces of a drawing that touch and are of one colour. */
  Patches(List<Patch> faces) {
    Map<Paint, List<Polygon>> byColor = new LinkedHashMap<>();
    for (Patch face : faces) {
      byColor.computeIfAbsent(face.color, color -> new ArrayList<>()).add(face.area);
    }
    byColor.forEach(
        (color, areas) -> {
          for (Polygon area : Regions.polygons(Regions.merged(areas))) {
            index.insert(area.getEnvelopeInternal(), patches.size());
            bounds.expandToInclude(area.getEnvelopeInternal());
            locators.add(new IndexedPointInAreaLocator(area));
            patches.add(new Patch(area, color));
          }
        });
  }

  int size() {
    return patches.size();
  }

  Polygon area(int patch) {
    return patches.get(patch).area;
  }

  Paint color(int patch) {
    return patches.get(patch).color;
  }

  /** What lies just outside the patch, at even steps along its border. */
  List<Integer> around(int patch) {
    return surroundings.computeIfAbsent(patch, key -> beyond(area(key).getExteriorRing()));
  }

  List<Integer> inHoles(int patch) {
    Polygon area = area(patch);
    List<Integer> found = new ArrayList<>();
    for (int hole = 0; hole < area.getNumInteriorRing(); hole++) {
      found.addAll(beyond(area.getInteriorRingN(hole)));
    }
    return found;
  }

  private List<Integer> beyond(LinearRing ring) {
    LengthIndexedLine line = new LengthIndexedLine(ring);
    List<Integer> found = new ArrayList<>();
    for (int i = 0; i < SAMPLES_PER_RING; i++) {
      double along = (i + 0.5) / SAMPLES_PER_RING * ring.getLength();
      // A merged area lies to the right of its rings, and a positive offset is to the left.
      found.add(patchAt(line.extractPoint(along, REACH * bounds.getDiameter())));
    }
    return found;
  }

  private int patchAt(Coordinate point) {
    for (Object candidate : index.query(new Envelope(point))) {
      int patch = (Integer) candidate;
      if (locators.get(patch).locate(point) != Location.EXTERIOR) {
        return patch;
      }
    }
    return PAGE;
  }
}
