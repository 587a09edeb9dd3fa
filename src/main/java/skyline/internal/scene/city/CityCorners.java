package skyline.internal.scene.city;

import java.nio.FloatBuffer;
import java.util.Arrays;

/** The points that can lie on a city's outline, from whichever side it is seen. */
public final class CityCorners {
  private CityCorners() {}

  /** The corners of the plinth and of every roof, as x, y, z in a row. */
  public static float[] corners(City city) {
    Plinth plinth = city.plinth();
    FloatBuffer corners = FloatBuffer.allocate(12 * (city.columns().size() + 2));
    addRectangle(corners, 0, 0, 0, plinth.footLengthMm(), plinth.footDepthMm());
    addRectangle(corners, 0, 0, plinth.heightMm(), plinth.topLengthMm(), plinth.topDepthMm());
    double width = city.columnWidthMm();
    for (Column column : city.columns()) {
      if (column.heightMm() > 0) {
        double roof = plinth.heightMm() + column.heightMm();
        addRectangle(corners, column.xMm(), column.yMm(), roof, width, width);
      }
    }
    return Arrays.copyOf(corners.array(), corners.position());
  }

  private static void addRectangle(
      FloatBuffer corners, double x, double y, double z, double length, double depth) {
    for (int corner = 0; corner < 4; corner++) {
      corners.put((float) (x + ((corner & 1) - 0.5) * length));
      corners.put((float) (y + ((corner >> 1) - 0.5) * depth));
      corners.put((float) z);
    }
  }
}
