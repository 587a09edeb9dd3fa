package skyline.internal.render.svg;

import static org.joml.Math.clamp;
import static skyline.internal.scene.ShadingConstants.WINDOW_DARKENING;
import static skyline.internal.scene.ShadingConstants.WINDOW_FRAME;
import static skyline.internal.scene.ShadingConstants.WINDOW_LEAST_PIXELS;
import static skyline.internal.scene.ShadingConstants.WINDOW_MOST_BAYS;
import static skyline.internal.scene.ShadingConstants.WINDOW_PANE_HEIGHT;
import static skyline.internal.scene.ShadingConstants.WINDOW_SPAN;
import static skyline.internal.scene.ShadingConstants.WINDOW_STOREY_MM;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import org.joml.Vector3d;
import org.locationtech.jts.geom.Coordinate;
import skyline.internal.scene.Rgb;
import skyline.internal.scene.Tint;

/** Lit windows: each stack of them is one dashed line down a wall. */
final class Windows {
  /** The dark panes are not drawn; they dim the wall as a whole. */
  static final double WALL_SHADE =
      1 - WINDOW_DARKENING * WINDOW_SPAN * (1 - 2 * WINDOW_FRAME) * WINDOW_PANE_HEIGHT;

  /** A reader sees an SVG at about this width, whatever its size, so windows are made for it. */
  private static final double USUAL_PIXELS = 1200;

  private static final int PATTERNS = 7;
  private static final int PANES_IN_PATTERN = 6;

  private final DrawContext context;
  private final List<String> patterns = new ArrayList<>();
  private final Tint lit;
  private final double bays;
  private final double storeyMm;

  Windows(DrawContext context) {
    this.context = context;
    lit = context.appearance.detail().windows();
    double span = WINDOW_SPAN * context.city.columnWidthMm() / context.city.unitMm() * context.unit;
    double pixel = Math.max(context.pixel, context.width / USUAL_PIXELS);
    bays = clamp(1, WINDOW_MOST_BAYS, Math.floor(span / pixel / WINDOW_LEAST_PIXELS));
    storeyMm = WINDOW_STOREY_MM * context.city.unitMm() * Math.sqrt(WINDOW_MOST_BAYS / bays);
    Vector3d foot = new Vector3d(0, 0, context.groundMm);
    Coordinate[] upright = context.projection.points(foot, new Vector3d(foot).add(0, 0, storeyMm));
    double storey = upright[0].y - upright[1].y;
    if (lit.strength() == 0
        || storey < 0.4 * WINDOW_LEAST_PIXELS * pixel
        || storey < 0.4 * context.unit) {
      return;
    }
    // Slanting bands of brightness make neighbouring panes differ.
    Markup stops = Defs.stop(0, lit.color(), 1).add(Defs.stop(0.5, lit.color(), 0.9));
    stops.add(Defs.stop(1, lit.color().towards(new Rgb(0xffffff), 0.5), 0.55));
    String paint =
        context.defs.url(
            "<linearGradient id='{}' gradientUnits='userSpaceOnUse' spreadMethod='reflect'"
                + " x2='{}' y2='{}'>{}</linearGradient>",
            1.3 * storey,
            1.7 * storey,
            stops);
    double width = (1 - 2 * WINDOW_FRAME) * span / bays;
    SplittableRandom random = new SplittableRandom(1);
    for (int i = 0; i < PATTERNS; i++) {
      Markup dashes = new Markup();
      for (int pane = 0; pane < PANES_IN_PATTERN; pane++) {
        dashes.add(
            " {} {}",
            storey * WINDOW_PANE_HEIGHT,
            storey * (darkStoreys(random) + 1 - WINDOW_PANE_HEIGHT));
      }
      String style = "stroke:{};stroke-opacity:1;stroke-width:{};stroke-dasharray:{}";
      patterns.add(context.defs.style(style, paint, width, dashes));
    }
  }

  private int darkStoreys(SplittableRandom random) {
    return (int) Math.min(99, Math.log(1 - random.nextDouble()) / Math.log(1 - lit.strength()));
  }

  /** The windows on those of a column's walls of which more than {@code leastMm} is in sight. */
  Markup on(ShadedColumn column, double leastMm) {
    if (patterns.isEmpty()) {
      return new Markup();
    }
    SplittableRandom random = new SplittableRandom(column.day.date().toEpochDay());
    double storey = storeyMm / column.day.heightMm();
    PathData lines = new PathData();
    for (ShadedColumn.Wall wall : column.walls) {
      Coordinate[] edge = context.projection.points(wall.face().a(), wall.face().b());
      double wide = Math.abs(edge[1].x - edge[0].x) / context.unit * context.city.unitMm();
      double stacks = Math.min(bays, Math.rint(1.2 * bays * wide / wall.face().lengthMm()));
      for (int stack = 0;
          stack < stacks && (1 - wall.hidden()) * column.day.heightMm() > leastMm;
          stack++) {
        double along = 0.5 + WINDOW_SPAN * (stack - (stacks - 1) / 2.0) / stacks;
        double top = 1 - (0.5 + darkStoreys(random)) * storey;
        double end = Math.max(wall.hidden() - storey / 2, storey / 4);
        if (top > Math.max(wall.hidden(), end)) {
          lines.line(
              context.projection.points(wall.face().at(along, top), wall.face().at(along, end)));
        }
      }
    }
    String pattern = patterns.get(random.nextInt(PATTERNS));
    return lines.isEmpty() ? new Markup() : Markup.of("<path class='{}' d='{}'/>", pattern, lines);
  }
}
