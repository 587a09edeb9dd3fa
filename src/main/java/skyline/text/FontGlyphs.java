package skyline.text;

import java.nio.ByteBuffer;
import java.nio.file.Path;
import org.locationtech.jts.geom.Coordinate;
import org.lwjgl.stb.STBTTFontinfo;
import org.lwjgl.stb.STBTTVertex;
import org.lwjgl.stb.STBTruetype;
import skyline.mesh.Regions;

/** The glyphs of a TTF or OTF file, or of a collection's first font, through stb_truetype. */
final class FontGlyphs implements Glyphs {
  private static final double CURVE_TOLERANCE = 0.0005;

  /** For fonts that have no H to measure. */
  private static final double USUAL_CAPITAL_PER_EM = 0.72;

  /** stb_truetype reads this much of a file's start before anything can be checked. */
  private static final int HEADER_BYTES = 16;

  private final STBTTFontinfo font = STBTTFontinfo.create();

  /** Held here because the native side points into it. */
  private final ByteBuffer data;

  private final double capitalsPerUnit;

  private FontGlyphs(Artwork file) {
    byte[] bytes = file.bytes();
    data = ByteBuffer.allocateDirect(bytes.length + HEADER_BYTES).put(bytes).clear();
    int offset = STBTruetype.stbtt_GetFontOffsetForIndex(data, 0);
    if (offset < 0) {
      throw file.unusable("it is not a TTF, OTF or TTC file");
    }
    if (!FontTables.intact(bytes, offset)) {
      throw file.unusable("it is damaged or cut short; get a fresh copy");
    }
    if (!STBTruetype.stbtt_InitFont(font, data, offset)) {
      throw file.unusable("it has no outlines for Unicode text; use a static TTF or OTF font");
    }
    int[] top = new int[1];
    if (has('H')) {
      STBTruetype.stbtt_GetCodepointBox(font, 'H', new int[1], new int[1], new int[1], top);
    }
    capitalsPerUnit =
        top[0] > 0
            ? 1.0 / top[0]
            : STBTruetype.stbtt_ScaleForMappingEmToPixels(font, 1) / USUAL_CAPITAL_PER_EM;
  }

  static Glyphs read(Path path) {
    return new FontGlyphs(new Artwork("font", path));
  }

  @Override
  public boolean has(int codePoint) {
    return STBTruetype.stbtt_FindGlyphIndex(font, codePoint) != 0;
  }

  @Override
  public Line glyph(int codePoint) {
    Pen pen = new Pen(CURVE_TOLERANCE);
    STBTTVertex.Buffer shape = STBTruetype.stbtt_GetCodepointShape(font, codePoint);
    if (shape != null) {
      for (STBTTVertex step : shape) {
        draw(step, pen);
      }
      // The checked call refuses the empty shape of a space.
      STBTruetype.nstbtt_FreeShape(font.address(), shape.address0());
    }
    int[] advance = new int[1];
    STBTruetype.stbtt_GetCodepointHMetrics(font, codePoint, advance, new int[1]);
    return new Line(
        Regions.outline(Regions.fill(pen.outline(), Regions.FillRule.NON_ZERO)),
        advance[0] * capitalsPerUnit);
  }

  @Override
  public double kerning(int first, int second) {
    return STBTruetype.stbtt_GetCodepointKernAdvance(font, first, second) * capitalsPerUnit;
  }

  private void draw(STBTTVertex step, Pen pen) {
    Coordinate end = point(step.x(), step.y());
    switch (step.type()) {
      case STBTruetype.STBTT_vmove -> pen.moveTo(end);
      case STBTruetype.STBTT_vcurve -> pen.quadraticTo(point(step.cx(), step.cy()), end);
      case STBTruetype.STBTT_vcubic ->
          pen.cubicTo(point(step.cx(), step.cy()), point(step.cx1(), step.cy1()), end);
      default -> pen.lineTo(end);
    }
  }

  private Coordinate point(short x, short y) {
    return new Coordinate(x * capitalsPerUnit, y * capitalsPerUnit);
  }
}
