package skyline.internal.lettering;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import skyline.internal.geometry.Outline;

/**
 * A TTF or OTF file, or a collection's first font. It is opened in HarfBuzz for each call, so that
 * a typeface has nothing to close.
 */
final class FontFile {
  /** For fonts that have no H to measure. */
  private static final double USUAL_CAPITAL_PER_EM = 0.72;

  private final ByteBuffer data;
  private final double capitalsPerUnit;
  private final Map<Integer, Boolean> coverage = new HashMap<>();
  private final Map<Integer, Outline> shapes = new HashMap<>();

  FontFile(InputFile file) {
    byte[] bytes = file.bytes();
    FontTables.check(bytes, file);
    data = ByteBuffer.allocateDirect(bytes.length).put(bytes).flip();
    try (HarfBuzzFont font = new HarfBuzzFont(data)) {
      if (!font.drawsAnything()) {
        throw file.unusable(
            "it is damaged, or has pictures in place of outlines; try another font");
      }
      double capital = font.outline(font.glyphOf('H')).bounds().getMaxY();
      capitalsPerUnit = 1 / (capital > 0 ? capital : USUAL_CAPITAL_PER_EM * font.unitsPerEm());
    }
  }

  /** A character that should show but has no outline, like a colour emoji, is lacking. */
  boolean has(int codePoint) {
    return coverage.computeIfAbsent(codePoint, this::lookUp);
  }

  /** Takes text of one script. */
  Line shape(String text, boolean rightToLeft) {
    List<Outline.Placed> glyphs = new ArrayList<>();
    double pen = 0;
    try (HarfBuzzFont font = new HarfBuzzFont(data)) {
      for (HarfBuzzFont.Step step : font.shape(text, rightToLeft)) {
        Outline shape = shapeOf(step.glyph(), font);
        if (!shape.isEmpty()) {
          double x = (pen + step.x()) * capitalsPerUnit;
          glyphs.add(new Outline.Placed(shape, x, step.y() * capitalsPerUnit));
        }
        pen += step.advance();
      }
    }
    return new Line(glyphs, pen * capitalsPerUnit);
  }

  private boolean lookUp(int codePoint) {
    if (Character.getType(codePoint) == Character.FORMAT) {
      return true;
    }
    try (HarfBuzzFont font = new HarfBuzzFont(data)) {
      int glyph = font.glyphOf(codePoint);
      return glyph != HarfBuzzFont.NO_GLYPH
          && (Character.isSpaceChar(codePoint) || !shapeOf(glyph, font).isEmpty());
    }
  }

  private Outline shapeOf(int glyph, HarfBuzzFont font) {
    return shapes.computeIfAbsent(glyph, key -> font.outline(key).placed(capitalsPerUnit, 0, 0));
  }
}
