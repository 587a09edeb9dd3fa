package skyline.internal.theme;

import org.joml.Vector3d;
import skyline.internal.scene.appearance.Rgb;

/** How far apart two colours look, to readers with full colour vision and to those without. */
final class ColorVision {
  /**
   * Linear light as seen with full vision, protanopia, deuteranopia and tritanopia, row by row
   * (Machado, Oliveira and Fernandes, 2009).
   */
  private static final double[][] VISIONS = {
    {1, 0, 0, 0, 1, 0, 0, 0, 1},
    {0.1523, 1.0526, -0.2049, 0.1145, 0.7863, 0.0992, -0.0039, -0.0481, 1.0520},
    {0.3673, 0.8606, -0.2280, 0.2801, 0.6725, 0.0474, -0.0118, 0.0429, 0.9689},
    {1.2555, -0.0767, -0.1788, -0.0784, 0.9308, 0.1476, 0.0047, 0.6914, 0.3039},
  };

  // The two steps of Oklab (Ottosson, 2020), a space in which distance follows the eye.
  private static final double[] CONES_FROM_LINEAR = {
    0.4122, 0.5363, 0.0514, 0.2119, 0.6807, 0.1074, 0.0883, 0.2817, 0.6300
  };
  private static final double[] OKLAB_FROM_CONES = {
    0.2105, 0.7936, -0.0041, 1.9780, -2.4286, 0.4506, 0.0259, 0.7828, -0.8087
  };

  /** Lightness tells less than hue in a city, where one colour has lit faces and shaded ones. */
  private static final double LIGHTNESS_WEIGHT = 0.7;

  private ColorVision() {}

  /** In Oklab, for the reader to whom they are most alike. Black to white is 0.7. */
  static double distance(Rgb one, Rgb other) {
    double least = Double.POSITIVE_INFINITY;
    for (double[] vision : VISIONS) {
      least = Math.min(least, seen(one, vision).distance(seen(other, vision)));
    }
    return least;
  }

  /** In Oklab with full colour vision, whatever their lightness: two shades of blue are near. */
  static double hueDistance(Rgb one, Rgb other) {
    Vector3d apart = seen(one, VISIONS[0]).sub(seen(other, VISIONS[0]));
    return Math.hypot(apart.y, apart.z);
  }

  private static Vector3d seen(Rgb color, double[] vision) {
    Vector3d light = times(vision, new Vector3d(color.linear()));
    Vector3d cones = times(CONES_FROM_LINEAR, light.max(new Vector3d(0)).min(new Vector3d(1)));
    cones.set(Math.cbrt(cones.x), Math.cbrt(cones.y), Math.cbrt(cones.z));
    return times(OKLAB_FROM_CONES, cones).mul(LIGHTNESS_WEIGHT, 1, 1);
  }

  private static Vector3d times(double[] rows, Vector3d vector) {
    return new Vector3d(
        vector.dot(rows[0], rows[1], rows[2]),
        vector.dot(rows[3], rows[4], rows[5]),
        vector.dot(rows[6], rows[7], rows[8]));
  }
}
