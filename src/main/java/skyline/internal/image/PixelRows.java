package skyline.internal.image;

/** Whole rows of a picture, top first, as red, green, blue and unpremultiplied alpha. */
public record PixelRows(int width, int height, byte[] rgba) {
  /** A pixel as 0xRRGGBB. */
  int rgb(int pixel) {
    return (rgba[4 * pixel] & 255) << 16
        | (rgba[4 * pixel + 1] & 255) << 8
        | (rgba[4 * pixel + 2] & 255);
  }

  boolean isSolid(int pixel) {
    return (rgba[4 * pixel + 3] & 255) >= 128;
  }
}
