package skyline.internal.render.svg;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import skyline.internal.picture.Graphic;
import skyline.internal.picture.Picture;
import skyline.internal.scene.Backdrop;

/** Writes a shot as an SVG picture, painted from back to front, whose columns rise once. */
public final class Svg {
  /** Leaves room under 120 KB for the root element and the last column's overshoot. */
  private static final int BYTES_PER_YEAR = 118_000;

  /** Fine enough for whole numbers to do, and coarse enough for most steps to have two digits. */
  private static final double UNITS_ALONG = 4800;

  private static final int MOST_GRAPHIC_POINTS = 1300;

  private Svg() {}

  public static void write(Picture picture, OutputStream out) throws IOException {
    int pixel = (int) Math.ceil(UNITS_ALONG / Math.max(picture.width(), picture.height()));
    View view = new View(picture, pixel);
    Defs defs = new Defs(view.lens);
    defs.rule(Rise.css(view));
    List<Tower> towers = Tower.backToFront(view);
    List<Lettering> lettering = Lettering.seen(view, defs);

    Markup behind = behind(view, defs, towers, lettering);
    Markup plinth = PlinthLayer.draw(view, defs).raw(Lettering.monthMarks(view));
    for (Lettering letters : lettering) {
      plinth.raw(letters.draw(defs));
    }
    Markup inFront = inFront(view, defs, picture.graphics());
    Markup title = new Markup().open("title").escaped(view.city.title()).close("title");
    int spent = behind.length() + plinth.length() + inFront.length() + title.length();
    Markup columns = ColumnLayer.draw(view, towers, defs, BYTES_PER_YEAR * view.years() - spent);

    Markup svg = root(picture, pixel).raw(title);
    defs.writeTo(svg);
    boolean fromAbove = view.lens.isAbove(view.groundMm());
    svg.raw(behind).raw(fromAbove ? plinth : columns).raw(fromAbove ? columns : plinth);
    out.write(svg.raw(inFront).close("svg").raw("\n").toString().getBytes(US_ASCII));
  }

  private static Markup root(Picture picture, int pixel) {
    return new Markup()
        .open(
            "svg",
            "xmlns",
            "http://www.w3.org/2000/svg",
            "width",
            picture.width(),
            "height",
            picture.height(),
            "viewBox",
            "0 0 " + picture.width() * pixel + " " + picture.height() * pixel,
            "role",
            "img",
            "stroke-linejoin",
            "round",
            "color-interpolation-filters",
            "sRGB");
  }

  private static Markup behind(
      View view, Defs defs, List<Tower> towers, List<Lettering> lettering) {
    Backdrop backdrop = view.appearance.backdrop();
    Markup shadow = view.lens.isAbove(0) ? Shadows.onFloor(view, defs) : new Markup();
    if (backdrop.transparent()) {
      Markup inside = new Markup().path(view.frame(), "fill", View.WHITE);
      String mask = defs.mask(inside.raw(Surroundings.border(view, defs, View.BLACK)));
      return new Markup().open("g", "mask", mask).raw(shadow).close("g");
    }
    return Surroundings.draw(view, defs)
        .raw(shadow)
        .raw(Reflection.draw(view, defs, towers, lettering))
        .raw(Glow.bloom(view, defs, towers))
        .raw(Surroundings.border(view, defs, backdrop.page()))
        .raw(Glow.lamps(view, defs, true));
  }

  private static Markup inFront(View view, Defs defs, List<Graphic> graphics) {
    Markup svg =
        view.appearance.backdrop().transparent() ? new Markup() : Glow.lamps(view, defs, false);
    for (Graphic graphic : graphics) {
      for (Graphic.Fill fill : graphic.fills()) {
        List<double[]> rings =
            fill.outline()
                .placed(view.pixel, graphic.x() * view.pixel, graphic.y() * view.pixel)
                .rings();
        for (double[] ring : rings) {
          for (int i = 1; i < ring.length; i += 2) {
            ring[i] = view.lens.height() - ring[i];
          }
        }
        PathData path = PathData.of(Polygons.simplified(rings, 0.4, MOST_GRAPHIC_POINTS));
        svg.path(path, "fill", fill.color(), "fill-opacity", fill.opacity());
      }
    }
    return svg;
  }
}
