package skyline.internal.scene.city;

import java.util.Arrays;

/**
 * The roofs' heights above the plinth, on a grid centred on the city: as they are, blurred a little
 * and blurred a lot. Outside the grid all are 0.
 */
public final class HeightGrid {
  private static final int TEXELS_PER_COLUMN = 3;
  private static final int MARGIN = 8;

  private final double texelMm;
  private final int width;
  private final int depth;
  private final float[] heights;
  private final float[] near;
  private final float[] far;

  public HeightGrid(City city) {
    texelMm = city.pitchMm() / TEXELS_PER_COLUMN;
    // Odd, so never a power of two, for which llvmpipe would compile its programs again.
    width = ((int) (city.plinth().footLengthMm() / texelMm) + MARGIN) | 1;
    depth = ((int) (city.plinth().footDepthMm() / texelMm) + MARGIN) | 1;
    heights = new float[width * depth];
    for (Column column : city.columns()) {
      int left = firstTexel(column.xMm(), width);
      int front = firstTexel(column.yMm(), depth);
      for (int row = front; row < front + TEXELS_PER_COLUMN; row++) {
        int first = row * width + left;
        Arrays.fill(heights, first, first + TEXELS_PER_COLUMN, (float) column.heightMm());
      }
    }
    near = blur(blur(heights, 1, 1), width, 1);
    far = blur(blur(near, 1, 3), width, 3);
  }

  /** The nudge makes columns that lie half-way between texels all round the same way. */
  private int firstTexel(double centreMm, int texels) {
    return (int) Math.round(centreMm / texelMm + (texels - TEXELS_PER_COLUMN) / 2.0 + 0.01);
  }

  /** A box blur along one axis. The grid's border is empty, so rows may run into one another. */
  private static float[] blur(float[] values, int stride, int radius) {
    float[] blurred = new float[values.length];
    for (int i = radius * stride; i < values.length - radius * stride; i++) {
      float sum = 0;
      for (int step = -radius; step <= radius; step++) {
        sum += values[i + step * stride];
      }
      blurred[i] = sum / (2 * radius + 1);
    }
    return blurred;
  }

  public double height(double xMm, double yMm) {
    return at(heights, xMm, yMm);
  }

  public double near(double xMm, double yMm) {
    return at(near, xMm, yMm);
  }

  public double far(double xMm, double yMm) {
    return at(far, xMm, yMm);
  }

  private double at(float[] values, double xMm, double yMm) {
    double x = xMm / texelMm + width / 2.0;
    double y = yMm / texelMm + depth / 2.0;
    return x < 0 || y < 0 || x >= width || y >= depth ? 0 : values[((int) y) * width + (int) x];
  }

  public double texelMm() {
    return texelMm;
  }

  /** In texels, along X. */
  public int width() {
    return width;
  }

  /** In texels, along Y. */
  public int depth() {
    return depth;
  }

  /** As RGBA, front row first: red is near and green is far, where 255 is {@code fullMm}. */
  public byte[] rgba(double fullMm) {
    byte[] rgba = new byte[4 * heights.length];
    for (int i = 0; i < heights.length; i++) {
      rgba[4 * i] = (byte) (int) (255 * near[i] / fullMm);
      rgba[4 * i + 1] = (byte) (int) (255 * far[i] / fullMm);
    }
    return rgba;
  }
}
