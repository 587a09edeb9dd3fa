package skyline.internal.render.svg;

import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.locationtech.jts.geom.Coordinate;
import skyline.internal.geometry.Outline;
import skyline.internal.picture.graphic.Graphic;
import skyline.internal.picture.graphic.Ink;
import skyline.internal.picture.graphic.Inks;
import skyline.internal.render.svg.markup.Markup;
import skyline.internal.render.svg.markup.PathData;

/** A card's text, the legend and the flag. Each glyph is an outline, written once for its size. */
final class OverlayLayer extends Layer {
  /** Small text is drawn this large and scaled down, so that whole units do not distort it. */
  private static final double GLYPH_UNITS = 150;

  private static final double TOLERANCE = 0.7;

  /** Each glyph's path, by its size. */
  private final IdentityHashMap<Outline, Map<Double, String>> glyphs = new IdentityHashMap<>();

  private final Map<Ink, String> inks = new HashMap<>();

  OverlayLayer(Layer drawing) {
    super(drawing);
  }

  Markup draw(List<Graphic> graphics) {
    Markup svg = new Markup();
    for (Graphic graphic : graphics) {
      Coordinate corner = new Coordinate(graphic.x() * pixel, height - graphic.y() * pixel);
      for (Graphic.Fill fill : graphic.fills()) {
        Markup paint = paint(fill);
        Graphic.Text text = fill.text();
        if (text == null) {
          svg.path(path(fill.outline(), pixel, corner), "{}", paint);
        } else {
          svg.add(text(text, paint, corner));
        }
      }
    }
    return svg;
  }

  private Markup text(Graphic.Text text, Markup paint, Coordinate corner) {
    double x = corner.x + text.x() * pixel;
    double y = corner.y - text.baseline() * pixel;
    // A headline would show the corners of a caption's glyphs, so it gets its own.
    double units = GLYPH_UNITS * Math.ceil(text.capHeight() * pixel / GLYPH_UNITS);
    String scale = Markup.number(text.capHeight() * pixel / units, 4);
    Markup svg = Markup.of("<g {} transform='translate({} {})scale({})'>", paint, x, y, scale);
    for (Outline.Placed glyph : text.glyphs()) {
      String shape = defined(glyph.shape(), units);
      svg.add("<use href='{}' x='{}'", shape, Math.round(glyph.x() * units));
      svg.add(glyph.y() == 0 ? Markup.of("/>") : Markup.of(" y='{}'/>", -glyph.y() * units));
    }
    return svg.add("</g>");
  }

  private String defined(Outline glyph, double units) {
    return glyphs
        .computeIfAbsent(glyph, unused -> new HashMap<>())
        .computeIfAbsent(
            units,
            size -> defs.define("<path id='{}' d='{}'/>", path(glyph, size, new Coordinate())));
  }

  private Markup paint(Graphic.Fill fill) {
    Ink ink = fill.ink();
    Markup paint =
        ink.followsScheme()
            ? Markup.of("class='{}'", inks.computeIfAbsent(ink, this::style))
            : Markup.of("fill='{}'", ink.color());
    return fill.opacity() < 1 ? paint.add(" fill-opacity='{}'", fill.opacity()) : paint;
  }

  /**
   * A viewer that knows of no colour scheme gets the theme's ink. A rim in the page's colour goes
   * unseen on that page, and keeps text legible on one that does not follow the scheme.
   */
  private String style(Ink ink) {
    String name = defs.style("fill:{};color:{}", ink.color(), ink.page());
    String rule = "@media (prefers-color-scheme:{}){.{}{fill:{};color:{}}}";
    defs.rule(rule, "light", name, ink.onLight(), Inks.LIGHT_PAGE);
    defs.rule(rule, "dark", name, ink.onDark(), Inks.DARK_PAGE);
    defs.rule(
        "g.{}{stroke:currentColor;stroke-width:{};paint-order:stroke}", name, 0.1 * GLYPH_UNITS);
    return name;
  }

  private static PathData path(Outline shape, double scale, Coordinate at) {
    List<Coordinate[]> rings =
        PathData.rings(shape, (x, y) -> new Coordinate(at.x + scale * x, at.y - scale * y));
    return PathData.simplified(rings, TOLERANCE, Integer.MAX_VALUE);
  }
}
