package skyline.internal.image;

import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.util.Arrays;

/**
 * What a GIF's viewer now shows, and what it would cost in looks to paint each pixel of the next
 * frame wrongly. Costs are in codes: an error of 1 is worth one more code to avoid.
 */
final class GifCanvas {
  static final float FORBIDDEN = 1e9f;

  private static final int FLAT_CONTRAST = 4;
  private static final int MOST_MASKING = 40;

  /** Repainting breaks a run of unchanged pixels, so an error that costs less than this stays. */
  private static final float NOT_WORTH_REPAINTING = 0.25f;

  private static final int SETTLED = 0;
  private static final int STILL = 1;

  /** The error, in colour levels, that is worth a code where nothing hides it. */
  private static final double BARE_LEVELS = 2.6;

  private static final double LEVELS_PER_MASKING = 0.5;

  /** The palette entry nearest to each pixel, or {@link GifPalette#UNCHANGED} where it is clear. */
  final byte[] nearest;

  /** The cost of one unit of {@link GifPalette#distance} from the nearest entry. */
  final float[] weight;

  /** The cost of leaving a pixel as it is shown. */
  final float[] keepCost;

  private final Clip clip;
  private final GifPalette palette;
  private final float[] weightByMasking = new float[MOST_MASKING + 1];
  private final byte[] shown;
  private final int[] source;

  /** With a row to spare above and below, so that every pixel has four neighbours. */
  private final short[] brightness;

  /** SETTLED needs no new price; from STILL up, it tells how much the pixel has just changed. */
  private final short[] motion;

  private int filled;

  /** The rows from {@code top} to before {@code bottom}. */
  record RowSpan(int top, int bottom) {}

  GifCanvas(Clip clip, GifPalette palette) {
    this.clip = clip;
    this.palette = palette;
    int pixels = clip.width() * clip.height();
    source = new int[pixels];
    brightness = new short[pixels + 2 * clip.width()];
    motion = new short[pixels];
    nearest = new byte[pixels];
    shown = new byte[pixels];
    weight = new float[pixels];
    keepCost = new float[pixels];
    Arrays.fill(motion, (short) STILL);
  }

  void add(PixelRows rows) {
    IntBuffer pixels = ByteBuffer.wrap(rows.rgba()).asIntBuffer();
    int[] row = new int[clip.width()];
    for (; pixels.hasRemaining(); filled += row.length) {
      pixels.get(row);
      if (!Arrays.equals(row, 0, row.length, source, filled, filled + row.length)) {
        addRow(row);
      }
    }
  }

  private void addRow(int[] row) {
    for (int x = 0, at = filled; x < row.length; x++, at++) {
      int rgba = row[x];
      if (rgba != source[at]) {
        int level = (3 * (rgba >>> 24) + 4 * (rgba >> 16 & 255) + 2 * (rgba >> 8 & 255)) >> 3;
        source[at] = rgba;
        motion[at] = (short) (STILL + 1 + magnitude(level - brightness[at + row.length]));
        brightness[at + row.length] = (short) level;
      }
    }
  }

  /** Prices the frame that was added, and gives the rows to paint. More loss hides more error. */
  RowSpan plan(double loss) {
    for (int masking = 0; masking <= MOST_MASKING; masking++) {
      double levels = BARE_LEVELS * Math.sqrt(loss) + LEVELS_PER_MASKING * loss * masking;
      weightByMasking[masking] = (float) (1 / (GifPalette.DISTANCE_OF_ONE_LEVEL * levels * levels));
    }
    if (clip.transparent()) {
      Arrays.fill(shown, GifPalette.UNCHANGED);
    }
    filled = 0;
    int top = -1;
    int bottom = 1;
    for (int y = 0; y < clip.height(); y++) {
      if (planRow(y * clip.width(), (y + 1) * clip.width())) {
        top = top < 0 ? y : top;
        bottom = y + 1;
      }
    }
    return new RowSpan(Math.max(0, top), bottom);
  }

  void paint(int at, int entry) {
    shown[at] = (byte) entry;
    motion[at] = STILL;
  }

  private boolean planRow(int start, int end) {
    boolean stale = false;
    for (int at = start; at < end; at++) {
      if (motion[at] != SETTLED) {
        planPixel(at);
        stale |= keepCost[at] > 0;
        motion[at] = (short) (motion[at] > STILL || keepCost[at] > 0 ? STILL : SETTLED);
      }
    }
    return stale;
  }

  private void planPixel(int at) {
    if ((source[at] & 128) == 0) {
      nearest[at] = GifPalette.UNCHANGED;
      keepCost[at] = 0;
      weight[at] = FORBIDDEN;
      return;
    }
    int rgb = source[at] >>> 8;
    if (rgb == clip.pageRgb()) {
      // This must match the page around the picture exactly, or the picture would have an edge.
      nearest[at] = (byte) palette.nearest(rgb);
      keepCost[at] = shown[at] == nearest[at] ? 0 : FORBIDDEN;
      weight[at] = FORBIDDEN;
      return;
    }
    int contrast = contrast(at);
    int best = contrast <= FLAT_CONTRAST ? palette.nearest(rgb) : palette.roughlyNearest(rgb);
    nearest[at] = (byte) best;
    // Errors hide in detail that moves. Where the picture is flat or still, they show.
    float unit =
        weightByMasking[Math.min(Math.min(contrast, MOST_MASKING), 4 * (motion[at] - STILL))];
    int old = shown[at] & 255;
    // The first frame is exact, as much of it stays for the whole loop.
    weight[at] = old == GifPalette.UNCHANGED && !clip.transparent() ? FORBIDDEN : unit;
    if (old == GifPalette.UNCHANGED) {
      keepCost[at] = FORBIDDEN;
    } else {
      float cost = old == best ? 0 : unit * palette.excess(rgb, old, best) - NOT_WORTH_REPAINTING;
      keepCost[at] = cost > 0 ? cost : 0;
    }
  }

  private int contrast(int at) {
    int width = clip.width();
    int middle = at + width;
    int level = brightness[middle];
    int across =
        magnitude(level - brightness[middle - 1]) + magnitude(level - brightness[middle + 1]);
    int down = magnitude(level - brightness[at]) + magnitude(level - brightness[middle + width]);
    return (across + down) >> 1;
  }

  /** Math.abs branches, which the quick compiler leaves in, and pixels are unpredictable. */
  private static int magnitude(int value) {
    return (value ^ (value >> 31)) - (value >> 31);
  }
}
