package skyline.internal.picture.text;

import java.util.List;
import skyline.internal.lettering.Typeface;
import skyline.internal.picture.graphic.Ink;
import skyline.internal.picture.graphic.Inks;
import skyline.internal.picture.graphic.Label;
import skyline.internal.scene.Annotations;
import skyline.internal.scene.Legend;
import skyline.internal.scene.Scene;

/**
 * A picture's inks, and the size by which all its text and spacing is measured.
 *
 * @param cap the height of a caption's capitals, in pixels
 * @param fallback for words that the built-in typefaces cannot letter
 */
public record TextStyle(double cap, Ink strong, Ink quiet, Ink accent, Typeface fallback) {
  /** Capitals of this share of the width are 5.8 pixels tall on a phone of 360, and still read. */
  private static final double OF_WIDTH = 1.0 / 62;

  /** Square and upright pictures have room for more. */
  private static final double OF_MEAN_SIDE = 1.0 / 52;

  /** A thin picture must hold a few lines, and a narrow one a few words. In capitals. */
  private static final double LEAST_HEIGHT = 10;

  private static final double LEAST_HEIGHT_WITH_PARTS = 13;

  private static final double LEAST_WIDTH = 42;

  /** A banner that also holds a legend would have no air between its parts. */
  private static final double IN_A_FULL_BANNER = 0.9;

  /** From this many capitals on, the straight pieces of a glyph would show. */
  private static final double HEADLINE = 2;

  public static TextStyle of(Scene scene, int width, int height) {
    double wanted = Math.max(OF_WIDTH * width, OF_MEAN_SIDE * Math.sqrt((double) width * height));
    Inks inks = new Inks(scene.appearance().backdrop());
    List<Legend.Item> parts = scene.legend().entries();
    if (!parts.isEmpty() && FrameShape.of(width, height) == FrameShape.BANNER) {
      wanted *= IN_A_FULL_BANNER;
    }
    double leastHeight = parts.isEmpty() ? LEAST_HEIGHT : LEAST_HEIGHT_WITH_PARTS;
    double cap = Math.min(wanted, Math.min(width / LEAST_WIDTH, height / leastHeight));
    Annotations about = scene.annotations();
    // Beside a legend, any colour would read as a part's.
    Ink accent = parts.isEmpty() ? inks.legible(about.accent()) : inks.quiet();
    return new TextStyle(cap, inks.strong(), inks.quiet(), accent, about.typeface());
  }

  TextStyle scaled(double factor) {
    return new TextStyle(factor * cap, strong, quiet, accent, fallback);
  }

  /** For captions that are names, which matter as much as their values. */
  TextStyle allStrong() {
    return new TextStyle(cap, strong, strong, accent, fallback);
  }

  public Label value(String words, double caps) {
    Label label = Label.bold(words, caps * cap, strong).orIn(fallback);
    return caps >= HEADLINE ? label.smoothed() : label;
  }

  public Label caption(String words, double caps) {
    return Label.regular(words, caps * cap, quiet).orIn(fallback);
  }
}
