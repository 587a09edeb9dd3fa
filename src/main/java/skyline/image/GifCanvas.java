package skyline.image;

import java.util.Arrays;

/** What a GIF's viewer now shows, and what the next frame asks of each pixel. */
final class GifCanvas {
  private static final int CLEAR = -1;

  /** After this many frames without change, a pixel is painted exactly, which wipes out trails. */
  private static final int SETTLED = 6;

  private static final int FLAT_CONTRAST = 5;
  private static final int[] BAYER = {0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5};

  final int width;
  final int[] source;

  /** The palette entry that each pixel should get, or {@link GifPalette#UNCHANGED} if none. */
  final byte[] wanted;

  final byte[] shown;

  /** How far from the source, by {@link GifPalette#distance}, a pixel may be painted. */
  final int[] tolerance;

  private final Clip clip;
  private final GifPalette palette;
  private final byte[] stillFor;
  private int filled;

  record Box(int left, int top, int width, int height) {}

  GifCanvas(Clip clip, GifPalette palette) {
    this.clip = clip;
    this.palette = palette;
    width = clip.width();
    int pixels = width * clip.height();
    source = new int[pixels];
    wanted = new byte[pixels];
    shown = new byte[pixels];
    tolerance = new int[pixels];
    stillFor = new byte[pixels];
  }

  void add(Rows rows) {
    int count = rows.width() * rows.height();
    boolean transparent = clip.transparent();
    for (int i = 0; i < count; i++) {
      int rgb = transparent && !rows.isSolid(i) ? CLEAR : rows.rgb(i);
      int at = filled + i;
      if (rgb != source[at]) {
        source[at] = rgb;
        stillFor[at] = 0;
      } else if (stillFor[at] <= SETTLED) {
        stillFor[at]++;
      }
    }
    filled = (filled + count) % source.length;
  }

  /** Decides what each pixel needs, and gives the box around those that need painting. */
  Box plan(double loss) {
    if (clip.transparent()) {
      Arrays.fill(shown, GifPalette.UNCHANGED);
    }
    int[] toleranceByContrast = new int[256];
    for (int contrast = 0; contrast < 256; contrast++) {
      double levels = loss * (1.6 + 0.3 * Math.min(contrast, 50));
      toleranceByContrast[contrast] = (int) (GifPalette.DISTANCE_OF_ONE_LEVEL * levels * levels);
    }
    int left = width;
    int right = 0;
    int top = clip.height();
    int bottom = 0;
    for (int y = 0; y < clip.height(); y++) {
      for (int x = 0, at = y * width; x < width; x++, at++) {
        if (source[at] == CLEAR || (stillFor[at] > SETTLED && shown[at] != GifPalette.UNCHANGED)) {
          wanted[at] = GifPalette.UNCHANGED;
          tolerance[at] = -1;
        } else if (planPixel(x, y, toleranceByContrast)) {
          left = Math.min(left, x);
          right = Math.max(right, x);
          top = Math.min(top, y);
          bottom = y;
        }
      }
    }
    return left > right
        ? new Box(0, 0, 1, 1)
        : new Box(left, top, right - left + 1, bottom - top + 1);
  }

  private boolean planPixel(int x, int y, int[] toleranceByContrast) {
    int at = y * width + x;
    int rgb = source[at];
    int contrast =
        Math.max(
            contrast(rgb, x > 0 ? at - 1 : at, x + 1 < width ? at + 1 : at),
            contrast(rgb, y > 0 ? at - width : at, y + 1 < clip.height() ? at + width : at));
    boolean blank = shown[at] == GifPalette.UNCHANGED;
    boolean exact = !clip.transparent() && (blank || stillFor[at] == SETTLED);
    tolerance[at] = exact ? -1 : toleranceByContrast[contrast];
    if (!blank && GifPalette.distance(palette.rgb(shown[at] & 255), rgb) <= tolerance[at]) {
      wanted[at] = GifPalette.UNCHANGED;
      return false;
    }
    // Only flat areas can show bands, and dithering the rest would cost bytes.
    byte best =
        contrast <= FLAT_CONTRAST
            ? palette.dithered(rgb, BAYER[(y & 3) << 2 | (x & 3)])
            : palette.roughlyNearest(rgb);
    wanted[at] = best == shown[at] ? GifPalette.UNCHANGED : best;
    return best != shown[at];
  }

  /** The largest step in any channel to either of two neighbours. */
  private int contrast(int rgb, int one, int other) {
    return Math.max(step(rgb, source[one]), step(rgb, source[other]));
  }

  private static int step(int a, int b) {
    int red = Math.abs((a >> 16 & 255) - (b >> 16 & 255));
    int green = Math.abs((a >> 8 & 255) - (b >> 8 & 255));
    return Math.max(Math.max(red, green), Math.abs((a & 255) - (b & 255)));
  }
}
