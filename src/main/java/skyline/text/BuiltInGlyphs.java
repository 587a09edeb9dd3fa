package skyline.text;

import skyline.mesh.Outline;

/** Inter Bold, from the models. The metrics are searched, as parsing them all would slow a run. */
final class BuiltInGlyphs implements Glyphs {
  private static final double UNITS_PER_CAPITAL = 1000;

  private final String metrics = BuiltInModels.text("glyphs/metrics.txt");

  @Override
  public boolean has(int codePoint) {
    return !metricsOf(codePoint).isEmpty();
  }

  @Override
  public Line glyph(int codePoint) {
    Outline outline =
        Character.isSpaceChar(codePoint)
            ? Outline.EMPTY
            : BuiltInModels.front("glyphs/" + Integer.toHexString(codePoint) + ".obj");
    return new Line(outline, numberAfter(" ", metricsOf(codePoint)));
  }

  @Override
  public double kerning(int first, int second) {
    return numberAfter(" " + Integer.toHexString(second) + ":", metricsOf(first));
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
