package skyline.internal.lettering;

import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.lwjgl.BufferUtils;
import org.lwjgl.util.harfbuzz.HarfBuzz;
import org.lwjgl.util.harfbuzz.hb_glyph_info_t;
import org.lwjgl.util.harfbuzz.hb_glyph_position_t;
import skyline.internal.geometry.Outline;

/**
 * A TTF or OTF file, or a collection's first font, through HarfBuzz, which joins and reorders
 * letters as their script demands and is safe on damaged files. The font stays loaded for good.
 */
final class FontFile {
  /** For fonts that have no H to measure. */
  private static final double USUAL_CAPITAL_PER_EM = 0.72;

  /** A variable font's default weight is often too thin to print. */
  private static final int BOLD = 700;

  private final long font;
  private final GlyphTracer tracer;
  private final double capitalsPerUnit;
  private final Map<Integer, Outline> scaled = new HashMap<>();
  private final IntBuffer found = BufferUtils.createIntBuffer(1);

  FontFile(LetteringFile file) {
    byte[] bytes = file.bytes();
    FontTables.check(bytes, file);
    ByteBuffer data = BufferUtils.createByteBuffer(bytes.length).put(bytes).flip();
    long blob = HarfBuzz.hb_blob_create(data, HarfBuzz.HB_MEMORY_MODE_DUPLICATE, 0, null);
    long face = HarfBuzz.hb_face_create(blob, 0);
    font = HarfBuzz.hb_font_create(face);
    HarfBuzz.hb_font_set_variation(font, HarfBuzz.hb_tag_from_string("wght"), BOLD);
    int unitsPerEm = HarfBuzz.hb_face_get_upem(face);
    tracer = new GlyphTracer(font, unitsPerEm);
    if (!drawsAnything(face)) {
      throw file.unusable("it is damaged, or has pictures in place of outlines; try another font");
    }
    double capital = inkOf('H').bounds().getMaxY();
    capitalsPerUnit = 1 / (capital > 0 ? capital : USUAL_CAPITAL_PER_EM * unitsPerEm);
  }

  /** A character that should show but has no outline, like a colour emoji, is lacking. */
  boolean has(int codePoint) {
    if (Character.isSpaceChar(codePoint)) {
      return HarfBuzz.hb_font_get_nominal_glyph(font, codePoint, found);
    }
    return Character.getType(codePoint) == Character.FORMAT || !inkOf(codePoint).isEmpty();
  }

  /** Takes text of one script. */
  Line shape(String text, boolean rightToLeft) {
    long buffer = HarfBuzz.hb_buffer_create();
    try {
      HarfBuzz.hb_buffer_add_utf16(buffer, text, 0, text.length());
      HarfBuzz.hb_buffer_set_direction(
          buffer, rightToLeft ? HarfBuzz.HB_DIRECTION_RTL : HarfBuzz.HB_DIRECTION_LTR);
      // Left unset, the language and so the letters' forms would follow the machine's locale.
      HarfBuzz.hb_buffer_set_language(buffer, HarfBuzz.hb_language_from_string("und"));
      HarfBuzz.hb_buffer_guess_segment_properties(buffer);
      HarfBuzz.hb_shape(font, buffer, null);
      return lineOf(buffer);
    } finally {
      HarfBuzz.hb_buffer_destroy(buffer);
    }
  }

  private Line lineOf(long buffer) {
    hb_glyph_info_t.Buffer glyphs = HarfBuzz.hb_buffer_get_glyph_infos(buffer);
    hb_glyph_position_t.Buffer positions = HarfBuzz.hb_buffer_get_glyph_positions(buffer);
    List<Line.Glyph> letters = new ArrayList<>();
    double pen = 0;
    for (int i = 0; glyphs != null && positions != null && i < glyphs.remaining(); i++) {
      hb_glyph_position_t position = positions.get(i);
      Outline letter =
          scaled.computeIfAbsent(
              glyphs.get(i).codepoint(),
              glyph -> tracer.outline(glyph).placed(capitalsPerUnit, 0, 0));
      if (!letter.isEmpty()) {
        letters.add(
            new Line.Glyph(
                letter,
                (pen + position.x_offset()) * capitalsPerUnit,
                position.y_offset() * capitalsPerUnit));
      }
      pen += position.x_advance();
    }
    return new Line(letters, pen * capitalsPerUnit);
  }

  private Outline inkOf(int codePoint) {
    boolean mapped = HarfBuzz.hb_font_get_nominal_glyph(font, codePoint, found);
    return mapped ? tracer.outline(found.get(0)) : Outline.EMPTY;
  }

  private boolean drawsAnything(long face) {
    long characters = HarfBuzz.hb_set_create();
    try {
      HarfBuzz.hb_face_collect_unicodes(face, characters);
      IntBuffer next = BufferUtils.createIntBuffer(1).put(0, HarfBuzz.HB_SET_VALUE_INVALID);
      while (HarfBuzz.hb_set_next(characters, next)) {
        if (!inkOf(next.get(0)).isEmpty()) {
          return true;
        }
      }
      return false;
    } finally {
      HarfBuzz.hb_set_destroy(characters);
    }
  }
}
