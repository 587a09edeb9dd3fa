package skyline.internal.logo.svg;

import skyline.internal.color.CssColor;

/**
 * A colour whose channels run from 0 to 1, and are already multiplied by its alpha.
 *
 * @param unread whether it stands in for a colour that could not be read
 */
public record Paint(double red, double green, double blue, double alpha, boolean unread) {
  static final Paint NONE = new Paint(0, 0, 0, 0, false);
  public static final Paint WHITE = new Paint(1, 1, 1, 1, false);

  /** Grey, so that both black and white marks show on it. */
  static final Paint UNREAD = new Paint(0.5, 0.5, 0.5, 1, true);

  /** How much a difference of hue counts beside one of brightness. */
  private static final double HUE_WEIGHT = 0.4;

  static Paint of(CssColor color) {
    int rgb = color.rgb();
    return new Paint((rgb >> 16) / 255.0, (rgb >> 8 & 255) / 255.0, (rgb & 255) / 255.0, 1, false)
        .times(color.alpha());
  }

  Paint times(double opacity) {
    return new Paint(
        red * opacity, green * opacity, blue * opacity, alpha * opacity, unread && opacity > 0);
  }

  Paint plus(Paint other) {
    boolean either = unread || other.unread;
    return new Paint(
        red + other.red, green + other.green, blue + other.blue, alpha + other.alpha, either);
  }

  Paint over(Paint below) {
    return plus(below.times(1 - alpha));
  }

  /** As seen on a white page, in whole steps of 255, so that like colours are equal. */
  public Paint onWhite() {
    Paint seen = over(WHITE);
    return new Paint(rounded(seen.red), rounded(seen.green), rounded(seen.blue), 1, unread);
  }

  private static double rounded(double channel) {
    return Math.round(255 * channel) / 255.0;
  }

  public double brightness() {
    return 0.3 * red + 0.59 * green + 0.11 * blue;
  }

  /** How different two opaque colours look: 1 for black and white. */
  public double contrast(Paint other) {
    double brighter = brightness() - other.brightness();
    double hue = Math.hypot(red - other.red - brighter, blue - other.blue - brighter);
    return Math.hypot(brighter, HUE_WEIGHT * hue);
  }
}
