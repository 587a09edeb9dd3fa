package skyline.internal.picture.graphic;

import java.util.List;
import skyline.internal.geometry.Outline;

/** The few shapes that are not text. */
public final class Shapes {
  private static final int CORNER_STEPS = 6;

  private Shapes() {}

  public static Outline disc(double x, double y, double radius) {
    return rounded(new Box(x, y, x, y).padded(radius), radius);
  }

  /** The radius is cut to what the box has room for. */
  public static Outline rounded(Box box, double radius) {
    double fitted = Math.min(radius, Math.min(box.width(), box.height()) / 2);
    double[] ring = new double[8 * (CORNER_STEPS + 1)];
    int at = 0;
    for (int corner = 0; corner < 4; corner++) {
      double x = corner == 0 || corner == 3 ? box.right() - fitted : box.left() + fitted;
      double y = corner < 2 ? box.top() - fitted : box.bottom() + fitted;
      for (int step = 0; step <= CORNER_STEPS; step++) {
        double angle = Math.PI / 2 * (corner + (double) step / CORNER_STEPS);
        ring[at++] = x + fitted * Math.cos(angle);
        ring[at++] = y + fitted * Math.sin(angle);
      }
    }
    return new Outline(List.of(ring));
  }
}
