package skyline.internal.render.gl.device;

/** A rectangle of pixels, from the bottom left corner. */
public record Area(int x, int y, int width, int height) {
  public int right() {
    return x + width;
  }

  public int top() {
    return y + height;
  }
}
