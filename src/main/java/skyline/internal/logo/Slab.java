package skyline.internal.logo;

import org.locationtech.jts.geom.Geometry;

/** Tells when a logo has lost its mark and kept only the background. */
final class Slab {
  private static final double CONVEX_SHARE = 0.995;

  /** A square with well rounded corners fills more of its box than this, and a disc less. */
  private static final double BOX_SHARE = 0.9;

  private Slab() {}

  /** Whether the ink is one shape with no holes or notches to speak of. */
  static boolean isBlank(Geometry ink) {
    return ink.getArea() > CONVEX_SHARE * ink.convexHull().getArea();
  }

  static boolean isBlankRectangle(Geometry ink) {
    return isBlank(ink) && ink.getArea() > BOX_SHARE * ink.getEnvelope().getArea();
  }
}
