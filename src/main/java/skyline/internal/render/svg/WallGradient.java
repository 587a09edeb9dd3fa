package skyline.internal.render.svg;

import java.util.ArrayList;
import java.util.List;
import skyline.internal.scene.Rgb;

/**
 * A gradient laid over a column's flat walls: pale at the top and dark at the foot. A few of these
 * serve every colour, where a gradient for each wall would triple the file.
 */
record WallGradient(double pale, double middle, double foot) {
  static final WallGradient NONE = new WallGradient(0, 0, 0);

  private static final List<WallGradient> ALL =
      List.of(
          new WallGradient(0, 0.06, 0.2),
          new WallGradient(0, 0.14, 0.42),
          new WallGradient(0, 0.28, 0.55),
          new WallGradient(0, 0.45, 0.72),
          new WallGradient(0.18, 0.08, 0.35),
          new WallGradient(0.18, 0.28, 0.62),
          new WallGradient(0.4, 0.1, 0.45),
          new WallGradient(0.4, 0.28, 0.68));

  /** A hidden part shows only for a moment, while the columns rise. */
  private static final double HIDDEN_WEIGHT = 0.08;

  private static final double CLEAR_AT = 0.3;
  private static final double MIDDLE_AT = 0.6;

  /** The wall colours that come closest to the true shading under a veil, and what they miss by. */
  record Fit(WallGradient veil, List<Rgb> colors, double error) {}

  static Fit best(Tower tower) {
    Fit best = ALL.get(0).fit(tower);
    for (WallGradient veil : ALL.subList(1, ALL.size())) {
      Fit fit = veil.fit(tower);
      best = fit.error() < best.error() ? fit : best;
    }
    return best;
  }

  /** From the top down. */
  List<Defs.Stop> stops() {
    List<Defs.Stop> stops = new ArrayList<>();
    if (pale > 0) {
      stops.add(new Defs.Stop(0, View.WHITE, pale));
      stops.add(new Defs.Stop(CLEAR_AT, View.WHITE, 0));
    }
    stops.add(new Defs.Stop(clearAt(), View.BLACK, 0));
    stops.add(new Defs.Stop(MIDDLE_AT, View.BLACK, middle));
    stops.add(new Defs.Stop(1, View.BLACK, foot));
    return stops;
  }

  /** By least squares, for each wall and channel. */
  Fit fit(Tower tower) {
    double[] box = Polygons.bounds(tower.outline);
    List<Rgb> colors = new ArrayList<>();
    double error = 0;
    for (Tower.Wall wall : tower.walls) {
      double[] products = new double[3];
      double norm = 0;
      for (Tower.Sample sample : wall.samples()) {
        double down = (sample.y() - box[1]) / Math.max(1e-6, box[3] - box[1]);
        double white = 255 * pale * Math.max(0, 1 - down / CLEAR_AT);
        double through = 1 - white / 255 - dark(down);
        double weight = sample.seen() ? 1 : HIDDEN_WEIGHT;
        norm += weight * through * through;
        for (int channel = 0; channel < 3; channel++) {
          double wanted = (sample.color().packed() >> (8 * channel) & 255) - white;
          products[channel] += weight * through * wanted;
          error += weight * wanted * wanted;
        }
      }
      int packed = 0;
      for (int channel = 0; channel < 3; channel++) {
        double value = Math.max(0, Math.min(255, products[channel] / norm));
        error += value * (value * norm - 2 * products[channel]);
        packed |= (int) (value + 0.5) << (8 * channel);
      }
      colors.add(new Rgb(packed));
    }
    return new Fit(this, colors, error);
  }

  private double clearAt() {
    return pale > 0 ? CLEAR_AT : 0;
  }

  private double dark(double down) {
    return down < MIDDLE_AT
        ? middle * Math.max(0, down - clearAt()) / (MIDDLE_AT - clearAt())
        : middle + (foot - middle) * (down - MIDDLE_AT) / (1 - MIDDLE_AT);
  }
}
