package skyline.internal.render.svg;

import static org.joml.Math.clamp;
import static skyline.internal.scene.appearance.Rgb.WHITE;
import static skyline.internal.scene.appearance.ShadingConstants.WINDOW_DARKENING;
import static skyline.internal.scene.appearance.ShadingConstants.WINDOW_FRAME;
import static skyline.internal.scene.appearance.ShadingConstants.WINDOW_LEAST_PIXELS;
import static skyline.internal.scene.appearance.ShadingConstants.WINDOW_LOWEST;
import static skyline.internal.scene.appearance.ShadingConstants.WINDOW_MOST_BAYS;
import static skyline.internal.scene.appearance.ShadingConstants.WINDOW_PANE_HEIGHT;
import static skyline.internal.scene.appearance.ShadingConstants.WINDOW_SPAN;
import static skyline.internal.scene.appearance.ShadingConstants.WINDOW_STOREY_MM;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import org.joml.Vector3d;
import skyline.internal.render.svg.markup.Defs;
import skyline.internal.render.svg.markup.Markup;
import skyline.internal.render.svg.markup.PathData;
import skyline.internal.scene.appearance.Tint;

/** Lit windows: each stack of them is one dashed line down a wall. */
final class WindowLayer extends Layer {
  private static final double PANE_WIDTH = 1 - 2 * WINDOW_FRAME;

  /** The dark panes are not drawn; they dim the wall as a whole. */
  static final double WALL_SHADE = 1 - WINDOW_DARKENING * PANE_WIDTH * WINDOW_PANE_HEIGHT;

  /** An SVG is seldom shown wider than this, whatever its size, so windows are made no finer. */
  private static final double USUAL_PIXELS = 1200;

  private static final int PATTERNS = 7;
  private static final int PANES_IN_PATTERN = 6;

  private final Tint lit = appearance.detail().windows();
  private final double span = WINDOW_SPAN * city.columnWidthMm() * mm;
  private final double leastBay = WINDOW_LEAST_PIXELS * Math.max(pixel, width / USUAL_PIXELS);
  private final double bays = clamp(1, WINDOW_MOST_BAYS, Math.floor(span / leastBay));
  private final double storeyMm =
      WINDOW_STOREY_MM * phong.cellUnitMm * Math.sqrt(WINDOW_MOST_BAYS / bays);
  private final double lowestMm = WINDOW_LOWEST * city.palestAtMm();
  private final List<String> patterns = new ArrayList<>();

  WindowLayer(Layer drawing) {
    super(drawing);
    Vector3d middle = top.at(0.5, 0.5);
    double storey = projection.point(middle).y - projection.point(middle.add(0, 0, storeyMm)).y;
    if (lit.strength() == 0 || storey < 0.4 * leastBay) {
      return;
    }
    // Slanting bands of brightness make neighbouring panes differ.
    Markup stops =
        Defs.stop(0.4, lit.color(), 1).add(Defs.stop(1, lit.color().towards(WHITE, 0.5), 0.55));
    String bands = "<linearGradient id='{}' gradientUnits='userSpaceOnUse' spreadMethod='reflect'";
    String paint =
        defs.url(bands + " x2='{}' y2='{}'>{}</linearGradient>", 1.3 * storey, 1.7 * storey, stops);
    SplittableRandom random = new SplittableRandom(1);
    double pane = WINDOW_PANE_HEIGHT * storey;
    for (int i = 0; i < PATTERNS; i++) {
      Markup dashes = new Markup();
      for (int j = 0; j < PANES_IN_PATTERN; j++) {
        dashes.add(" {} {}", pane, storey * (darkStoreys(random) + 1) - pane);
      }
      String style = "stroke:{};stroke-opacity:1;stroke-width:{};stroke-dasharray:{}";
      patterns.add(defs.style(style, paint, PANE_WIDTH * span / bays, dashes));
    }
  }

  private int darkStoreys(SplittableRandom random) {
    return (int) Math.min(99, Math.log(1 - random.nextDouble()) / Math.log(1 - lit.strength()));
  }

  /** The stacks of which more than {@code leastMm} is in sight. */
  Markup draw(ShadedColumn column, double leastMm) {
    if (patterns.isEmpty()) {
      return new Markup();
    }
    SplittableRandom random = new SplittableRandom(column.day().date().toEpochDay());
    String pattern = patterns.get(random.nextInt(PATTERNS));
    double storey = storeyMm / column.day().heightMm();
    PathData lines = new PathData();
    for (ShadedColumn.Wall wall : column.walls()) {
      Quad face = wall.face();
      double wide = Math.abs(projection.point(face.b()).x - projection.point(face.a()).x);
      double stacks = Math.min(bays, Math.rint(bays * wide / span));
      double end = Math.max(wall.hidden(), lowestMm / column.day().heightMm());
      for (int stack = 0; stack < stacks; stack++) {
        double along = 0.5 + WINDOW_SPAN * (stack - (stacks - 1) / 2) / stacks;
        double start = 1 - (0.5 + darkStoreys(random)) * storey;
        if ((start - end) * column.day().heightMm() > leastMm) {
          lines.line(projection.points(face.at(along, start), face.at(along, end)));
        }
      }
    }
    return new Markup().path(lines, "class='{}'", pattern);
  }
}
