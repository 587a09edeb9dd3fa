package skyline.internal.render.gl.device;

/** A rectangle of pixels, from the bottom left corner. */
public record Area(int x, int y, int width, int height) {
  /** Its centre and half its size, where the other runs from -1 to 1. */
  public double[] within(Area other) {
    double halfWidth = (double) width / other.width;
    double halfHeight = (double) height / other.height;
    return new double[] {
      2.0 * (x - other.x) / other.width - 1 + halfWidth,
      2.0 * (y - other.y) / other.height - 1 + halfHeight,
      halfWidth,
      halfHeight
    };
  }
}
