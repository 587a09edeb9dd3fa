package skyline.internal.lettering;

import java.lang.ref.Reference;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import org.locationtech.jts.geom.Coordinate;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.util.harfbuzz.HarfBuzz;
import org.lwjgl.util.harfbuzz.OpenType;
import org.lwjgl.util.harfbuzz.hb_draw_cubic_to_func_t;
import org.lwjgl.util.harfbuzz.hb_draw_line_to_func_t;
import org.lwjgl.util.harfbuzz.hb_draw_move_to_func_t;
import org.lwjgl.util.harfbuzz.hb_glyph_info_t;
import org.lwjgl.util.harfbuzz.hb_glyph_position_t;
import skyline.internal.geometry.Outline;
import skyline.internal.geometry.Pen;
import skyline.internal.geometry.Regions;
import skyline.internal.platform.Natives;

/**
 * A font opened in HarfBuzz, which joins and reorders letters as their script demands and is safe
 * on damaged files. It holds native memory until closed. Lengths are in the font's units.
 */
final class HarfBuzzFont implements AutoCloseable {
  static {
    Natives.beforeLoading();
  }

  /** The glyph of a character that the font does not have. */
  static final int NO_GLYPH = -1;

  private static final double CURVE_TOLERANCE_EM = 0.0004;

  /** A variable font's default weight is often too thin to print. */
  private static final int BOLD = 700;

  private static final int LONGEST_NAME = 128;

  /** The family is in lower case. */
  record FaceStyle(String family, int weight, boolean isItalic) {}

  /** A glyph, its offset from the pen, and how far it then moves the pen. */
  record Step(int glyph, int x, int y, int advance) {}

  private final ByteBuffer data;
  private final long face;
  private final long font;

  /** Reads the direct buffer in place. */
  HarfBuzzFont(ByteBuffer data, int index) {
    this.data = data;
    long blob = HarfBuzz.hb_blob_create(data, HarfBuzz.HB_MEMORY_MODE_READONLY, 0, null);
    face = HarfBuzz.hb_face_create(blob, index);
    HarfBuzz.hb_blob_destroy(blob);
    font = HarfBuzz.hb_font_create(face);
    HarfBuzz.hb_font_set_variation(font, HarfBuzz.hb_tag_from_string("wght"), BOLD);
  }

  /** More than one in a collection, and none in what is no font. */
  static int facesIn(ByteBuffer data) {
    long blob = HarfBuzz.hb_blob_create(data, HarfBuzz.HB_MEMORY_MODE_READONLY, 0, null);
    try {
      return HarfBuzz.hb_face_count(blob);
    } finally {
      HarfBuzz.hb_blob_destroy(blob);
      Reference.reachabilityFence(data);
    }
  }

  FaceStyle style() {
    try (MemoryStack stack = MemoryStack.stackPush()) {
      ByteBuffer name = stack.calloc(LONGEST_NAME);
      OpenType.hb_ot_name_get_utf8(
          face,
          OpenType.HB_OT_NAME_ID_FONT_FAMILY,
          HarfBuzz.hb_language_from_string("en"),
          stack.ints(LONGEST_NAME),
          name);
      return new FaceStyle(
          MemoryUtil.memUTF8(MemoryUtil.memAddress(name)).toLowerCase(Locale.ROOT),
          (int) HarfBuzz.hb_style_get_value(font, HarfBuzz.hb_tag_from_string("wght")),
          HarfBuzz.hb_style_get_value(font, HarfBuzz.hb_tag_from_string("ital")) > 0);
    }
  }

  /** The code points that it maps to a glyph. */
  BitSet characters() {
    long set = HarfBuzz.hb_set_create();
    try (MemoryStack stack = MemoryStack.stackPush()) {
      HarfBuzz.hb_face_collect_unicodes(face, set);
      BitSet characters = new BitSet();
      IntBuffer first = stack.mallocInt(1);
      IntBuffer last = stack.ints(HarfBuzz.HB_SET_VALUE_INVALID);
      while (HarfBuzz.hb_set_next_range(set, first, last)) {
        characters.set(first.get(0), last.get(0) + 1);
      }
      return characters;
    } finally {
      HarfBuzz.hb_set_destroy(set);
    }
  }

  int unitsPerEm() {
    return HarfBuzz.hb_face_get_upem(face);
  }

  int glyphOf(int codePoint) {
    try (MemoryStack stack = MemoryStack.stackPush()) {
      IntBuffer found = stack.mallocInt(1);
      return HarfBuzz.hb_font_get_nominal_glyph(font, codePoint, found) ? found.get(0) : NO_GLYPH;
    }
  }

  /** Whether any character has an outline. */
  boolean drawsAnything() {
    return characters().stream().anyMatch(code -> !outline(glyphOf(code)).isEmpty());
  }

  /** With its overlaps removed. Empty for {@link #NO_GLYPH}. */
  Outline outline(int glyph) {
    Pen pen = new Pen(CURVE_TOLERANCE_EM * unitsPerEm());
    long callbacks = HarfBuzz.hb_draw_funcs_create();
    // HarfBuzz passes quadratic curves to the cubic callback too.
    try (var move =
            hb_draw_move_to_func_t.create(
                (funcs, draw, state, x, y, user) -> pen.moveTo(new Coordinate(x, y)));
        var line =
            hb_draw_line_to_func_t.create(
                (funcs, draw, state, x, y, user) -> pen.lineTo(new Coordinate(x, y)));
        var cubic =
            hb_draw_cubic_to_func_t.create(
                (funcs, draw, state, x1, y1, x2, y2, x, y, user) ->
                    pen.cubicTo(
                        new Coordinate(x1, y1), new Coordinate(x2, y2), new Coordinate(x, y)))) {
      HarfBuzz.hb_draw_funcs_set_move_to_func(callbacks, move, 0, null);
      HarfBuzz.hb_draw_funcs_set_line_to_func(callbacks, line, 0, null);
      HarfBuzz.hb_draw_funcs_set_cubic_to_func(callbacks, cubic, 0, null);
      HarfBuzz.hb_font_draw_glyph(font, glyph, callbacks, 0);
    } finally {
      HarfBuzz.hb_draw_funcs_destroy(callbacks);
    }
    return Regions.outline(Regions.fill(pen.outline(), Regions.FillRule.NON_ZERO));
  }

  /** Takes text of one script, and gives its glyphs from left to right. */
  List<Step> shape(String text, boolean rightToLeft, String language) {
    long buffer = HarfBuzz.hb_buffer_create();
    try {
      HarfBuzz.hb_buffer_add_utf16(buffer, text, 0, text.length());
      HarfBuzz.hb_buffer_set_direction(
          buffer, rightToLeft ? HarfBuzz.HB_DIRECTION_RTL : HarfBuzz.HB_DIRECTION_LTR);
      // Left unset, the language and so the letters' forms would follow the machine's locale.
      HarfBuzz.hb_buffer_set_language(buffer, HarfBuzz.hb_language_from_string(language));
      HarfBuzz.hb_buffer_guess_segment_properties(buffer);
      HarfBuzz.hb_shape(font, buffer, null);
      hb_glyph_info_t.Buffer glyphs = HarfBuzz.hb_buffer_get_glyph_infos(buffer);
      hb_glyph_position_t.Buffer positions = HarfBuzz.hb_buffer_get_glyph_positions(buffer);
      List<Step> steps = new ArrayList<>();
      for (int i = 0; glyphs != null && positions != null && i < glyphs.remaining(); i++) {
        hb_glyph_position_t at = positions.get(i);
        steps.add(
            new Step(glyphs.get(i).codepoint(), at.x_offset(), at.y_offset(), at.x_advance()));
      }
      return steps;
    } finally {
      HarfBuzz.hb_buffer_destroy(buffer);
    }
  }

  @Override
  public void close() {
    try {
      HarfBuzz.hb_font_destroy(font);
      HarfBuzz.hb_face_destroy(face);
    } finally {
      Reference.reachabilityFence(data);
    }
  }
}
