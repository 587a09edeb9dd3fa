package skyline.internal.picture.text;

import java.util.List;
import skyline.internal.calendar.Phrases;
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
 * @param typeface the plinth's, for words that Inter cannot letter
 */
public record TextStyle(
    double cap, Ink strong, Ink quiet, Ink accent, Typeface typeface, Phrases phrases) {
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

  private static final double LARGE_PIXELS = 56;

  /** Of its shorter side: 2.6 mm on A4. */
  private static final double OF_A_SHEET = 1.0 / 82;

  /** Latin, Greek and Cyrillic come before it. */
  private static final int FIRST_TALL_LETTER = 0x530;

  private static final double TALL_LEADING = 0.3;

  public static TextStyle of(Scene scene, int width, int height, boolean isPoster) {
    double wanted = Math.max(OF_WIDTH * width, OF_MEAN_SIDE * Math.sqrt((double) width * height));
    if (isPoster) {
      wanted = OF_A_SHEET * Math.min(width, height);
    }
    Inks inks = new Inks(scene.appearance().backdrop());
    List<Legend.Item> parts = scene.legend().entries();
    if (!parts.isEmpty() && FrameShape.of(width, height) == FrameShape.BANNER) {
      wanted *= IN_A_FULL_BANNER;
    }
    double leastHeight = parts.isEmpty() ? LEAST_HEIGHT : LEAST_HEIGHT_WITH_PARTS;
    double cap = Math.min(wanted, Math.min(width / LEAST_WIDTH, height / leastHeight));
    Annotations about = scene.annotations();
    return new TextStyle(
        cap, inks.strong(), inks.quiet(), inks.accent(scene), about.typeface(), about.phrases());
  }

  /** More room between two lines, in capitals, for scripts that reach far above and below them. */
  public double leading() {
    return phrases.text("language").codePointAt(0) < FIRST_TALL_LETTER ? 0 : TALL_LEADING;
  }

  TextStyle scaled(double factor) {
    return new TextStyle(factor * cap, strong, quiet, accent, typeface, phrases);
  }

  /** For captions that are names, which matter as much as their values. */
  TextStyle allStrong() {
    return new TextStyle(cap, strong, strong, accent, typeface, phrases);
  }

  public Label value(String words, double caps) {
    Label label = Label.bold(words, typeface, caps * cap, strong);
    return caps >= HEADLINE || caps * cap >= LARGE_PIXELS ? label.smoothed() : label;
  }

  public Label caption(String words, double caps) {
    Label label = Label.regular(words, typeface, caps * cap, quiet);
    return caps * cap >= LARGE_PIXELS ? label.smoothed() : label;
  }
}
