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

  /** For pixels as they are drawn, whose colours are scaled by their alpha. */
  public static void unpremultiply(byte[] rgba) {
    for (int i = 0; i < rgba.length; i += 4) {
      int alpha = rgba[i + 3] & 255;
      for (int c = i; c < i + 3 && alpha > 0 && alpha < 255; c++) {
        rgba[c] = (byte) Math.min(255, (255 * (rgba[c] & 255) + alpha / 2) / alpha);
      }
    }
  }
}
