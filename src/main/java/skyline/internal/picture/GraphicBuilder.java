package skyline.internal.picture;

import java.util.ArrayList;
import java.util.List;
import skyline.internal.geometry.Outline;
import skyline.internal.lettering.Typeface;
import skyline.internal.scene.Backdrop;
import skyline.internal.scene.Rgb;

/** Collects text and rounded boxes into a graphic, in a look's two inks. */
final class GraphicBuilder {
  private static final int CORNER_STEPS = 6;

  /** Can be read on white and on black. */
  private static final Rgb ON_ANY_PAGE = new Rgb(0x737d8a);

  private final Rgb page;
  private final Rgb ink;
  private final Rgb quietInk;
  private final List<Graphic.Fill> boxes = new ArrayList<>();
  private final List<double[]> strong = new ArrayList<>();
  private final List<double[]> quiet = new ArrayList<>();

  GraphicBuilder(Backdrop backdrop) {
    page = backdrop.page();
    ink = backdrop.transparent() ? ON_ANY_PAGE : new Rgb(backdrop.isDark() ? 0xf0f6fc : 0x1f2328);
    quietInk = backdrop.transparent() ? ON_ANY_PAGE : page.towards(ink, 0.62);
  }

  static double width(String text, double capHeight) {
    return Typeface.builtIn().set(text).width() * capHeight;
  }

  void strong(String text, double x, double baseline, double capHeight) {
    write(strong, text, x, baseline, capHeight);
  }

  void quiet(String text, double x, double baseline, double capHeight) {
    write(quiet, text, x, baseline, capHeight);
  }

  private static void write(
      List<double[]> rings, String text, double x, double baseline, double capHeight) {
    rings.addAll(
        Typeface.builtIn().set(text).outline().placed(capHeight, x, Math.rint(baseline)).rings());
  }

  /** The text on a card with a fine border. */
  Graphic onCard(double width, double height, double radius) {
    int wide = (int) Math.ceil(width);
    int high = (int) Math.ceil(height);
    double[] edge = roundedBox(0, wide, high, radius);
    boxes.add(new Graphic.Fill(new Outline(List.of(edge)), page.towards(ink, 0.22), 0.6));
    double border = Math.max(1, Math.rint(radius / 7));
    boxes.add(
        new Graphic.Fill(
            new Outline(List.of(roundedBox(border, wide, high, radius))),
            page.towards(ink, 0.03),
            0.85));
    return bare(wide, high);
  }

  Graphic bare(int width, int height) {
    List<Graphic.Fill> fills = new ArrayList<>(boxes);
    fills.add(new Graphic.Fill(new Outline(quiet), quietInk, 1));
    fills.add(new Graphic.Fill(new Outline(strong), ink, 1));
    return new Graphic(0, 0, width, height, fills);
  }

  private static double[] roundedBox(double inset, double width, double height, double radius) {
    double[] ring = new double[8 * (CORNER_STEPS + 1)];
    int at = 0;
    for (int corner = 0; corner < 4; corner++) {
      double x = corner == 0 || corner == 3 ? width - radius : radius;
      double y = corner < 2 ? height - radius : radius;
      for (int step = 0; step <= CORNER_STEPS; step++) {
        double angle = Math.PI / 2 * (corner + (double) step / CORNER_STEPS);
        ring[at++] = x + (radius - inset) * Math.cos(angle);
        ring[at++] = y + (radius - inset) * Math.sin(angle);
      }
    }
    return ring;
  }
}
