package skyline.internal.lettering;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import skyline.internal.geometry.Outline;

/**
 * One face of a TTF, OTF or TTC file. It is opened in HarfBuzz for each call, so that a typeface
 * has nothing to close.
 */
final class FontFile {
  /** For fonts that have no H to measure. */
  private static final double USUAL_CAPITAL_PER_EM = 0.72;

  /** A server meets ever more characters. */
  private static final int MOST_KEPT_SHAPES = 2000;

  private final ByteBuffer data;
  private final int index;
  private final double capitalsPerUnit;
  private final Map<Integer, Boolean> coverage = new HashMap<>();
  private final Map<Integer, Outline> shapes = new HashMap<>();

  FontFile(ByteBuffer data, int index) {
    this.data = data;
    this.index = index;
    try (HarfBuzzFont font = new HarfBuzzFont(data, index)) {
      double capital = font.outline(font.glyphOf('H')).bounds().getMaxY();
      capitalsPerUnit = 1 / (capital > 0 ? capital : USUAL_CAPITAL_PER_EM * font.unitsPerEm());
    }
  }

  /** The user's file, or a collection's first font. */
  static FontFile read(InputFile file) {
    byte[] bytes = file.bytes();
    FontTables.check(bytes, file);
    ByteBuffer data = ByteBuffer.allocateDirect(bytes.length).put(bytes).flip();
    try (HarfBuzzFont font = new HarfBuzzFont(data, 0)) {
      if (!font.drawsAnything()) {
        throw file.unusable(
            "it is damaged, or has pictures in place of outlines; try another font");
      }
    }
    return new FontFile(data, 0);
  }

  /** A character that should show but has no outline, like a colour emoji, is lacking. */
  synchronized boolean has(int codePoint) {
    return coverage.computeIfAbsent(codePoint, this::lookUp);
  }

  /** Takes text of one script. */
  synchronized Line shape(String text, boolean rightToLeft, String language) {
    List<Outline.Placed> glyphs = new ArrayList<>();
    double pen = 0;
    try (HarfBuzzFont font = new HarfBuzzFont(data, index)) {
      for (HarfBuzzFont.Step step : font.shape(text, rightToLeft, language)) {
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

    try (HarfBuzzFont font = new HarfBuzzFont(data, index)) {
      int glyph = font.glyphOf(codePoint);
      return glyph != HarfBuzzFont.NO_GLYPH
          && (Character.isSpaceChar(codePoint) || !shapeOf(glyph, font).isEmpty());
    }
  }

  private Outline shapeOf(int glyph, HarfBuzzFont font) {
    if (shapes.size() > MOST_KEPT_SHAPES) {
      shapes.clear();
    }
    return shapes.computeIfAbsent(glyph, key -> font.outline(key).placed(capitalsPerUnit, 0, 0));
  }
}
