package skyline.internal.picture.graphic;

import java.util.function.UnaryOperator;
import skyline.internal.scene.Scene;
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

  public Ink strong() {
    return shade(1);
  }

  public Ink quiet() {
    return shade(QUIET_SHADE);
  }

  /** That share of the way from the page to the strongest ink. */
  public Ink shade(double share) {
    return ink(page -> page.towards(strongest(page), share));
  }

  /** The colour, darkened or lightened just enough to be read. */
  public Ink legible(Rgb color) {
    return ink(page -> legible(page, color));
  }

  /** For a scene's total and flags. Beside a legend, any colour would read as a part's. */
  public Ink accent(Scene scene) {
    return scene.legend().entries().isEmpty() ? legible(scene.annotations().accent()) : quiet();
  }

  private Ink ink(UnaryOperator<Rgb> onPage) {
    Rgb color = onPage.apply(backdrop.page());
    return backdrop.transparent()
        ? new Ink(color, onPage.apply(LIGHT_PAGE), onPage.apply(DARK_PAGE), backdrop.page())
        : Ink.of(color);
  }

  private static Rgb legible(Rgb page, Rgb color) {
    Rgb moved = color;
    for (int step = 1; step <= LEGIBLE_STEPS && page.contrast(moved) < LEAST_CONTRAST; step++) {
      double share = (double) step / LEGIBLE_STEPS;
      moved =
          page.isDark()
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
    return page.isDark() ? LIGHT_INK : DARK_INK;
  }
}
