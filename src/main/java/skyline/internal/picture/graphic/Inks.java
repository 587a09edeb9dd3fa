package skyline.internal.picture.graphic;

import skyline.internal.scene.appearance.Backdrop;
import skyline.internal.scene.appearance.Rgb;

/** The inks that read on one backdrop. */
public record Inks(Backdrop backdrop) {
  public static final Rgb LIGHT_PAGE = new Rgb(0xffffff);

  /** The lightest of the dark pages that a clear picture is likely to fall on. */
  public static final Rgb DARK_PAGE = new Rgb(0x212830);

  private static final Rgb DARK_INK = new Rgb(0x1f2328);
  private static final Rgb LIGHT_INK = new Rgb(0xf0f6fc);

  /** WCAG asks 3 of large text, which this is until the picture is shrunk. */
  private static final double LEAST_CONTRAST = 4;

  private static final double QUIET_SHADE = 0.72;

  /** A colour is moved towards the strongest ink in up to this many steps. */
  private static final int LEGIBLE_STEPS = 10;

  private static final double MOST_DEEPENING = 3;

  /** WCAG's allowance for the light that a screen reflects. */
  private static final double FLARE = 0.05;

  public Ink strong() {
    return shade(1);
  }

  public Ink quiet() {
    return shade(QUIET_SHADE);
  }

  /** That share of the way from the page to the strongest ink. */
  public Ink shade(double share) {
    return ink(shade(backdrop.page(), share), shade(LIGHT_PAGE, share), shade(DARK_PAGE, share));
  }

  /** The colour, darkened or lightened just enough to be read. */
  public Ink legible(Rgb color) {
    return ink(
        legible(backdrop.page(), color), legible(LIGHT_PAGE, color), legible(DARK_PAGE, color));
  }

  private Ink ink(Rgb onPage, Rgb onLight, Rgb onDark) {
    return backdrop.transparent()
        ? new Ink(onPage, onLight, onDark, backdrop.page())
        : Ink.of(onPage);
  }

  private static Rgb shade(Rgb page, double share) {
    return page.towards(strongest(page), share);
  }

  private static Rgb legible(Rgb page, Rgb color) {
    Rgb moved = color;
    for (int step = 1; step <= LEGIBLE_STEPS && contrast(page, moved) < LEAST_CONTRAST; step++) {
      double share = (double) step / LEGIBLE_STEPS;
      moved =
          strongest(page).equals(LIGHT_INK)
              ? color.towards(LIGHT_INK, share)
              : deepened(color, 1 + MOST_DEEPENING * share).towards(DARK_INK, share * share);
    }
    return moved;
  }

  /** Darker and richer, where mixing in black would make it muddy. */
  private static Rgb deepened(Rgb color, double power) {
    float[] rgb = color.linear();
    return Rgb.ofLinear(Math.pow(rgb[0], power), Math.pow(rgb[1], power), Math.pow(rgb[2], power));
  }

  private static Rgb strongest(Rgb page) {
    return contrast(page, LIGHT_INK) > contrast(page, DARK_INK) ? LIGHT_INK : DARK_INK;
  }

  /** WCAG's ratio, from 1 to 21. */
  static double contrast(Rgb one, Rgb other) {
    double ratio = (luminance(one) + FLARE) / (luminance(other) + FLARE);
    return Math.max(ratio, 1 / ratio);
  }

  /** By the weights of sRGB's primaries. */
  private static double luminance(Rgb color) {
    float[] linear = color.linear();
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2];
  }
}
