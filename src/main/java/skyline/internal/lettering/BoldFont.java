package skyline.internal.lettering;

import skyline.internal.geometry.Outline;
import skyline.internal.resource.Resources;

/**
 * Inter Bold: the Blender models for the characters that have one, and a glyph table for the rest.
 * The models' metrics are searched, as parsing them all would slow a run.
 */
final class BoldFont extends BuiltInFont {
  private static final double UNITS_PER_CAPITAL = 1000;

  private final String metrics = Resources.text("models/glyphs/metrics.txt");

  private final GlyphTable rest = new GlyphTable("inter-bold.glyphs");

  @Override
  boolean has(int codePoint) {
    return hasModel(codePoint) || rest.has(codePoint);
  }

  @Override
  Outline outline(int codePoint) {
    if (!hasModel(codePoint)) {
      return rest.outline(codePoint);
    }
    return Character.isSpaceChar(codePoint)
        ? Outline.EMPTY
        : BuiltInModels.front("glyphs/" + Integer.toHexString(codePoint) + ".obj");
  }

  @Override
  double advance(int codePoint) {
    return hasModel(codePoint) ? numberAfter(" ", metricsOf(codePoint)) : rest.advance(codePoint);
  }

  @Override
  double kerning(int first, int second) {
    return hasModel(first) && hasModel(second)
        ? numberAfter(" " + Integer.toHexString(second) + ":", metricsOf(first))
        : rest.kerning(first, second);
  }

  private boolean hasModel(int codePoint) {
    return !metricsOf(codePoint).isEmpty();
  }

  private String metricsOf(int codePoint) {
    int at = metrics.indexOf("\n" + Integer.toHexString(codePoint) + " ");
    return at < 0 ? "" : metrics.substring(at + 1, metrics.indexOf('\n', at + 1)).trim() + " ";
  }

  private static double numberAfter(String key, String line) {
    int at = line.indexOf(key);
    if (at < 0) {
      return 0;
    }
    int start = at + key.length();
    return Integer.parseInt(line, start, line.indexOf(' ', start), 10) / UNITS_PER_CAPITAL;
  }
}
