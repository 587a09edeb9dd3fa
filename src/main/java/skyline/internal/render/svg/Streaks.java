package skyline.internal.render.svg;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import skyline.internal.scene.Rgb;

/** Columns as thick lines, a path for each colour: all that a blur leaves of them. */
final class Streaks {
  private static final int COLOR_STEP = 40;

  private final Map<Integer, PathData> paths = new LinkedHashMap<>();
  private final Map<Integer, Rgb> colors = new LinkedHashMap<>();

  /** Colours that are nearly the same share the first one's path. */
  void add(Rgb color, double[] line) {
    int key = 0;
    for (int shift = 0; shift <= 16; shift += 8) {
      key |= ((color.packed() >> shift & 255) / COLOR_STEP) << shift;
    }
    colors.putIfAbsent(key, color);
    paths.computeIfAbsent(key, absent -> new PathData()).line(line);
  }

  boolean isEmpty() {
    return paths.isEmpty();
  }

  Markup draw() {
    Markup svg = new Markup();
    for (Map.Entry<Integer, PathData> path : paths.entrySet()) {
      svg.path(path.getValue(), "stroke", colors.getOrDefault(path.getKey(), View.BLACK));
    }
    return svg;
  }

  /** At most that many of the towers, the tallest last. */
  static List<Tower> tallest(List<Tower> towers, int most) {
    List<Tower> sorted = new ArrayList<>(towers);
    sorted.sort((one, other) -> Double.compare(one.column.heightMm(), other.column.heightMm()));
    return sorted.subList(Math.max(0, sorted.size() - most), sorted.size());
  }
}
