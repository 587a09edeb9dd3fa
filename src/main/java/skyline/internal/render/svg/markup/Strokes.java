package skyline.internal.render.svg.markup;

import java.util.LinkedHashMap;
import java.util.Map;
import org.locationtech.jts.geom.Coordinate;
import skyline.internal.scene.appearance.Rgb;

/** Columns as thick lines, a path for each colour: all that a blur leaves of them. */
public final class Strokes {
  private final Map<String, PathData> byColor = new LinkedHashMap<>();

  public void add(Rgb color, Coordinate... line) {
    byColor.computeIfAbsent(Markup.shortHex(color), absent -> new PathData()).line(line);
  }

  public Markup markup() {
    Markup svg = new Markup();
    byColor.forEach((color, lines) -> svg.path(lines, "stroke='{}'", color));
    return svg;
  }
}
