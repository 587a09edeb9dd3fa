package skyline.internal.lettering;

import java.util.HashMap;
import java.util.Map;
import org.locationtech.jts.geom.Coordinate;
import org.lwjgl.util.harfbuzz.HarfBuzz;
import skyline.internal.geometry.Outline;
import skyline.internal.geometry.Regions;

/** Has HarfBuzz draw a font's glyphs, each once, as outlines in the font's units. */
final class GlyphTracer {
  private static final double CURVE_TOLERANCE_EM = 0.0004;

  private final long font;
  private final long callbacks = HarfBuzz.hb_draw_funcs_create();
  private final Pen pen;
  private final Map<Integer, Outline> traced = new HashMap<>();

  GlyphTracer(long font, int unitsPerEm) {
    this.font = font;
    pen = new Pen(CURVE_TOLERANCE_EM * unitsPerEm);
    HarfBuzz.hb_draw_funcs_set_move_to_func(
        callbacks, (funcs, data, state, x, y, user) -> pen.moveTo(new Coordinate(x, y)), 0, null);
    HarfBuzz.hb_draw_funcs_set_line_to_func(
        callbacks, (funcs, data, state, x, y, user) -> pen.lineTo(new Coordinate(x, y)), 0, null);
    // HarfBuzz passes quadratic curves to this one too.
    HarfBuzz.hb_draw_funcs_set_cubic_to_func(
        callbacks,
        (funcs, data, state, x1, y1, x2, y2, x, y, user) ->
            pen.cubicTo(new Coordinate(x1, y1), new Coordinate(x2, y2), new Coordinate(x, y)),
        0,
        null);
  }

  Outline outline(int glyph) {
    return traced.computeIfAbsent(glyph, this::trace);
  }

  private Outline trace(int glyph) {
    pen.paths().clear();
    HarfBuzz.hb_font_draw_glyph(font, glyph, callbacks, 0);
    return Regions.outline(Regions.fill(pen.outline(), Regions.FillRule.NON_ZERO));
  }
}
