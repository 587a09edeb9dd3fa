package skyline.internal.geometry;

import java.util.Arrays;
import java.util.List;
import org.locationtech.jts.geom.Envelope;

/** Finds the rings of an outline that lie around a point. */
public final class RingIndex {
  private final List<double[]> rings;
  private final Envelope[] bounds;

  public RingIndex(Outline outline) {
    rings = outline.rings();
    bounds = new Envelope[rings.size()];
    Arrays.setAll(bounds, i -> Rings.bounds(rings.get(i)));
  }

  /** How many times the rings, taken together, run counter-clockwise around the point. */
  public int winding(double x, double y) {
    int winding = 0;
    for (int i = 0; i < bounds.length; i++) {
      if (bounds[i].contains(x, y)) {
        winding += Rings.winding(rings.get(i), x, y);
      }
    }
    return winding;
  }

  /** The index of the smallest ring around ring {@code inner}, or -1. No rings may cross. */
  int parent(int inner) {
    double[] ring = rings.get(inner);
    int parent = -1;
    for (int i = 0; i < bounds.length; i++) {
      if (i != inner
          && bounds[i].covers(bounds[inner])
          && (parent < 0 || bounds[parent].covers(bounds[i]))
          && Rings.winding(rings.get(i), ring[0], ring[1]) != 0) {
        parent = i;
      }
    }
    return parent;
  }
}
