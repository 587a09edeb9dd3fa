package skyline.internal.render.svg;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.locationtech.jts.geom.Coordinate;
import skyline.internal.geometry.Outline;
import skyline.internal.picture.Graphic;
import skyline.internal.picture.Ink;

/** A card's text, the legend and the flag. Each glyph is an outline, written once for its size. */
final class OverlayLayer {
  private static final double TOLERANCE_PIXELS = 0.2;

  /** Small text is drawn this large and scaled down, so that whole units do not distort it. */
  private static final double GLYPH_UNITS = 150;

  private final DrawContext context;
  private final Map<Sized, String> glyphs = new HashMap<>();
  private final Map<Ink, String> inks = new HashMap<>();

  private record Sized(Outline glyph, double units) {}

  OverlayLayer(DrawContext context) {
    this.context = context;
  }

  Markup draw(List<Graphic> graphics) {
    Markup svg = new Markup();
    for (Graphic graphic : graphics) {
      double x = graphic.x() * context.pixel;
      double y = context.height - graphic.y() * context.pixel;
      for (Graphic.Fill fill : graphic.fills()) {
        Markup paint = paint(fill.ink());
        if (fill.opacity() < 1) {
          paint.add(" fill-opacity='{}'", fill.opacity());
        }
        Graphic.Text text = fill.text();
        if (text == null) {
          double tolerance = TOLERANCE_PIXELS * context.pixel;
          svg.add("<path {} d='{}'/>", paint, path(fill.outline(), context.pixel, x, y, tolerance));
        } else {
          svg.add(text(text, paint, x, y));
        }
      }
    }
    return svg;
  }

  private Markup text(Graphic.Text text, Markup paint, double left, double bottom) {
    double x = left + text.x() * context.pixel;
    double y = bottom - text.baseline() * context.pixel;
    // A headline would show the corners of a caption's glyphs, so it gets its own.
    double units = GLYPH_UNITS * Math.ceil(text.capHeight() * context.pixel / GLYPH_UNITS);
    String scale = Markup.number(text.capHeight() * context.pixel / units, 4);
    Markup svg = Markup.of("<g {} transform='translate({} {})scale({})'>", paint, x, y, scale);
    for (Graphic.Glyph glyph : text.glyphs()) {
      String shape = glyphs.get(new Sized(glyph.shape(), units));
      if (shape == null) {
        shape =
            context.defs.define("<path id='{}' d='{}'/>", path(glyph.shape(), units, 0, 0, 0.7));
        glyphs.put(new Sized(glyph.shape(), units), shape);
      }
      svg.add("<use href='{}' x='{}'", shape, Math.round(glyph.x() * units));
      svg.add(glyph.y() == 0 ? Markup.of("/>") : Markup.of(" y='{}'/>", -glyph.y() * units));
    }
    return svg.add("</g>");
  }

  /** A viewer that knows of no colour scheme gets the ink that suits any page. */
  private Markup paint(Ink ink) {
    if (!ink.followsScheme()) {
      return Markup.of("fill='{}'", ink.color());
    }
    if (!inks.containsKey(ink)) {
      String name = context.defs.style("fill:{}", ink.color());
      String rule = "@media (prefers-color-scheme:{}){.{}{fill:{}}}";
      context.defs.rule(
          Markup.of(rule, "light", name, ink.onLight()).add(rule, "dark", name, ink.onDark()));
      inks.put(ink, name);
    }
    return Markup.of("class='{}'", inks.get(ink));
  }

  private static PathData path(Outline shape, double scale, double x, double y, double tolerance) {
    List<Coordinate[]> rings = new ArrayList<>();
    for (double[] flat : shape.rings()) {
      Coordinate[] ring = new Coordinate[flat.length / 2];
      for (int i = 0; i < ring.length; i++) {
        ring[i] = new Coordinate(x + scale * flat[2 * i], y - scale * flat[2 * i + 1]);
      }
      rings.add(ring);
    }
    return PathData.simplified(rings, tolerance, Integer.MAX_VALUE);
  }
}
