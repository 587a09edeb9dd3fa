package skyline.internal.logo;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.locationtech.jts.algorithm.Area;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.geom.prep.PreparedGeometry;
import org.locationtech.jts.geom.prep.PreparedGeometryFactory;
import skyline.internal.geometry.Regions;
import skyline.internal.logo.Patches.Patch;
import skyline.internal.logo.svg.Drawing;
import skyline.internal.logo.svg.Paint;

/**
 * Reduces a drawing to ink and paper, by how it looks and not by how it was built. White on the
 * drawing's edge is part of the page if it meets a colour. Any other patch on the edge is ink. A
 * patch within is the opposite of surroundings that it contrasts with, and the same as others.
 */
final class Inking {
  /** Paint fainter than this on the bare page is a shadow or a spacer. */
  private static final double FAINTEST = 0.2;

  /** A patch is on the drawing's edge when this share of its border meets the page. */
  private static final double EDGE_SHARE = 0.3;

  /**
   * @param white the least brightness that counts as white
   * @param contrast the least that tells a mark from its surroundings
   */
  private record Thresholds(double white, double contrast) {}

  /** Ignores shading. */
  private static final Thresholds USUAL = new Thresholds(0.9, 0.25);

  /** For a second look inside ink that came out blank. */
  private static final Thresholds FINE = new Thresholds(0.99, 0.04);

  /**
   * @param lostMark whether a drawing with several colours became one blank shape
   */
  record Result(Geometry area, boolean lostMark) {}

  private final Thresholds thresholds;
  private final Patches patches;
  private final Set<Integer> page = new HashSet<>(Set.of(Patches.PAGE));
  private final Map<Integer, Boolean> inked = new HashMap<>();

  private Inking(List<Patch> faces, Thresholds thresholds) {
    this.thresholds = thresholds;
    patches = new Patches(faces.stream().map(this::whitened).toList());
  }

  static Result of(Drawing drawing) {
    List<Patch> faces = new ArrayList<>();
    for (Polygon face : Regions.faces(drawing.edges())) {
      Paint paint = drawing.at(face.getInteriorPoint().getCoordinate());
      if (paint.alpha() >= FAINTEST) {
        faces.add(new Patch(face, paint.onWhite()));
      }
    }
    Geometry usual = new Inking(faces, USUAL).area();
    if (!Slab.isBlank(usual)) {
      return new Result(usual, false);
    }
    PreparedGeometry blank = PreparedGeometryFactory.prepare(usual);
    faces.removeIf(face -> !blank.intersects(face.area().getInteriorPoint()));
    Inking fine = new Inking(faces, FINE);
    Geometry detailed = fine.area();
    return Slab.isBlank(detailed)
        ? new Result(usual, fine.inkHasSeveralColors())
        : new Result(detailed, false);
  }

  private Patch whitened(Patch face) {
    return face.color().brightness() < thresholds.white
        ? face
        : new Patch(face.area(), Paint.WHITE);
  }

  private Geometry area() {
    List<Integer> outermostFirst =
        IntStream.range(0, patches.size())
            .boxed()
            .sorted(Comparator.comparingDouble(patch -> -enclosedArea(patch)))
            .toList();
    for (int patch : outermostFirst) {
      if (isWhite(patch) && isOnEdge(patch) && meetsColor(patch)) {
        page.add(patch);
        inked.put(patch, false);
      }
    }
    for (int patch : outermostFirst) {
      if (isOnEdge(patch) || patches.color(patch).unread()) {
        inked.putIfAbsent(patch, true);
      }
    }
    List<Polygon> ink = new ArrayList<>();
    for (int patch : outermostFirst) {
      if (inked.computeIfAbsent(patch, this::isInkWithin)) {
        ink.add(patches.area(patch));
      }
    }
    return Regions.merged(ink);
  }

  private boolean isOnEdge(int patch) {
    List<Integer> around = patches.around(patch);
    return around.stream().filter(page::contains).count() >= EDGE_SHARE * around.size();
  }

  /** Each stretch of border has a vote, unless the patch beyond it is not yet settled. */
  private boolean isInkWithin(int patch) {
    int votes = 0;
    for (int other : patches.around(patch)) {
      Boolean otherIsInk = inked.get(other);
      if (other == Patches.PAGE) {
        votes += isWhite(patch) ? -1 : 1;
      } else if (otherIsInk != null) {
        votes += otherIsInk != contrasts(patch, other) ? 1 : -1;
      }
    }
    return votes > 0 || (votes == 0 && !isWhite(patch));
  }

  /** Even a pale colour stands out from white. */
  private boolean contrasts(int patch, int other) {
    double contrast = patches.color(patch).contrast(patches.color(other));
    return isWhite(patch) != isWhite(other) || contrast >= thresholds.contrast;
  }

  private boolean meetsColor(int white) {
    return Stream.concat(patches.around(white).stream(), patches.inHoles(white).stream())
        .anyMatch(other -> other != Patches.PAGE && !isWhite(other));
  }

  private boolean inkHasSeveralColors() {
    return inked.keySet().stream().filter(inked::get).map(patches::color).distinct().count() > 1;
  }

  private boolean isWhite(int patch) {
    return patches.color(patch).equals(Paint.WHITE);
  }

  private double enclosedArea(int patch) {
    return Area.ofRing(patches.area(patch).getExteriorRing().getCoordinateSequence());
  }
}
