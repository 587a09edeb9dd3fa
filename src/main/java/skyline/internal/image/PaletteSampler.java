package skyline.internal.image;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Looks at a few frames and chooses a GIF's colours, splitting the worst-served group in turn. */
public final class PaletteSampler implements Encoder {
  private static final int SAMPLES_PER_FRAME = 50_000;

  /** Under 1, so that the wide backdrop does not take the columns' colours. */
  private static final double WEIGHT_POWER = 0.85;

  /** Bands show only where the picture is flat, so colours from there count for more. */
  private static final int FLAT_WEIGHT = 10;

  private final Clip clip;

  /** Each is a colour, then a bit that says whether it lies in a flat part. */
  private final IntStream.Builder samples = IntStream.builder();

  private @Nullable GifPalette palette;

  public PaletteSampler(Clip clip) {
    this.clip = clip;
  }

  @Override
  public void add(PixelRows rows) {
    int step = clip.width() * clip.height() / SAMPLES_PER_FRAME | 1;
    for (int pixel = 0; pixel < rows.width() * rows.height(); pixel += step) {
      if (rows.isSolid(pixel)) {
        samples.add(rows.rgb(pixel) << 1 | (isFlat(rows, pixel) ? 1 : 0));
      }
    }
  }

  private static boolean isFlat(PixelRows rows, int pixel) {
    int rgb = rows.rgb(pixel);
    return GifPalette.distance(rgb, rows.rgb(Math.max(0, pixel - 2)))
            + GifPalette.distance(rgb, rows.rgb(Math.max(0, pixel - rows.width())))
        < 12 * GifPalette.DISTANCE_OF_ONE_LEVEL;
  }

  /** The page's colour is always exact, so that the picture has no edge. */
  GifPalette palette() {
    palette = palette == null ? choose() : palette;
    return palette;
  }

  private GifPalette choose() {
    PriorityQueue<ColorGroup> groups =
        new PriorityQueue<>(Comparator.comparingDouble(group -> -group.error));
    groups.add(new ColorGroup(distinctColors()));
    while (groups.size() < GifPalette.SIZE - 2 && groups.element().shades.size() > 1) {
      groups.addAll(groups.remove().split());
    }
    int[] chosen = new int[groups.size() + 1];
    chosen[0] = clip.pageRgb();
    for (int i = 1; i < chosen.length; i++) {
      chosen[i] = groups.remove().average();
    }
    return new GifPalette(chosen);
  }

  private List<Shade> distinctColors() {
    int[] sorted = samples.add(clip.pageRgb() << 1).build().toArray();
    Arrays.sort(sorted);
    List<Shade> shades = new ArrayList<>();
    double weight = 0;
    for (int i = 0; i < sorted.length; i++) {
      weight += (sorted[i] & 1) == 1 ? FLAT_WEIGHT : 1;
      if (i + 1 == sorted.length || sorted[i + 1] >> 1 != sorted[i] >> 1) {
        shades.add(new Shade(sorted[i] >> 1, Math.pow(weight, WEIGHT_POWER)));
        weight = 0;
      }
    }
    return shades;
  }

  private record Shade(int rgb, double weight) {
    int channel(int which) {
      return (rgb >> (8 * which)) & 255;
    }
  }

  private static final class ColorGroup {
    private final List<Shade> shades;
    private final double[] mean = new double[3];
    private int widest;
    private double error;

    ColorGroup(List<Shade> shades) {
      this.shades = shades;
      double[] squares = new double[3];
      double weight = 0;
      for (Shade shade : shades) {
        weight += shade.weight();
        for (int c = 0; c < 3; c++) {
          mean[c] += shade.weight() * shade.channel(c);
          squares[c] += shade.weight() * shade.channel(c) * shade.channel(c);
        }
      }
      for (int c = 0; c < 3; c++) {
        mean[c] /= weight;
        squares[c] -= weight * mean[c] * mean[c];
        error += shades.size() > 1 ? squares[c] : 0;
        widest = squares[c] > squares[widest] ? c : widest;
      }
    }

    List<ColorGroup> split() {
      List<Shade> low = new ArrayList<>();
      List<Shade> high = new ArrayList<>();
      for (Shade shade : shades) {
        (shade.channel(widest) < mean[widest] ? low : high).add(shade);
      }
      return List.of(new ColorGroup(low), new ColorGroup(high));
    }

    int average() {
      return (int) (Math.round(mean[2]) << 16 | Math.round(mean[1]) << 8 | Math.round(mean[0]));
    }
  }
}
