package skyline.internal.lettering;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import skyline.internal.geometry.Outline;

/** Inter Bold, from the models. The metrics are searched, as parsing them all would slow a run. */
final class BuiltInGlyphs implements Glyphs {
  private static final double UNITS_PER_CAPITAL = 1000;

  private final String metrics = BuiltInModels.text("glyphs/metrics.txt");
  private final Map<Character, Outline> loaded = new HashMap<>();

  @Override
  public boolean has(int codePoint) {
    return !metricsOf(codePoint).isEmpty();
  }

  @Override
  public Line set(String text) {
    List<Outline> letters = new ArrayList<>();
    double pen = 0;
    String previous = "";
    for (int i = 0; i < text.length(); i++) {
      char character = text.charAt(i);
      pen += numberAfter(" " + Integer.toHexString(character) + ":", previous);
      letters.add(outlineOf(character).placed(1, pen, 0));
      previous = metricsOf(character);
      pen += numberAfter(" ", previous);
    }
    return new Line(Outline.join(letters), pen);
  }

  private Outline outlineOf(char character) {
    if (Character.isSpaceChar(character)) {
      return Outline.EMPTY;
    }
    Outline outline = loaded.get(character);
    if (outline == null) {
      outline = BuiltInModels.front("glyphs/" + Integer.toHexString(character) + ".obj");
      loaded.put(character, outline);
    }
    return outline;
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
