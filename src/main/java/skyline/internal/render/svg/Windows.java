package skyline.internal.render.svg;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.StringJoiner;
import org.joml.Vector3d;
import skyline.internal.scene.Rgb;

/** Lit windows: each stack of them is one dashed line down a wall. */
final class Windows {
  /** The dark panes are not drawn; they dim the wall as a whole. */
  static final double WALL_SHADE = 0.86;

  private static final double STOREY_MM = 0.95;
  private static final int PATTERNS = 7;
  private static final int STOREYS_IN_PATTERN = 13;

  private final View view;
  private final List<String> patterns = new ArrayList<>();
  private final double lit;
  private final double storeyMm;

  Windows(View view, Defs defs) {
    this.view = view;
    lit = view.appearance.detail().windows().strength();
    storeyMm = STOREY_MM * view.unitMm;
    double[] upright =
        view.lens.see(
            new Vector3d(0, 0, view.groundMm()), new Vector3d(0, 0, view.groundMm() + storeyMm));
    double storey = upright[1] - upright[3];
    if (lit == 0 || storey < 1.5 * view.pixel || storey < 0.35 * view.unit) {
      return;
    }
    Rgb color = view.appearance.detail().windows().color();
    // Slanting bands of brightness make neighbouring panes differ.
    String paint =
        defs.gradient(
            "linearGradient",
            List.of(
                new Defs.Stop(0, color, 1),
                new Defs.Stop(0.4, color, 0.85),
                new Defs.Stop(0.7, color, 0.45),
                new Defs.Stop(1, color.towards(View.WHITE, 0.7), 0.85)),
            "gradientUnits",
            "userSpaceOnUse",
            "x2",
            1.3 * view.unit,
            "y2",
            1.9 * view.unit,
            "spreadMethod",
            "reflect");
    double width = 0.15 * view.unit * view.city.columnWidthMm() / view.unitMm;
    String stroke = "stroke:" + paint + ";stroke-opacity:1;stroke-width:" + Markup.number(width);
    Random random = new Random(PATTERNS);
    for (int i = 0; i < PATTERNS; i++) {
      patterns.add(defs.style(stroke + ";stroke-dasharray:" + dashes(random, storey)));
    }
  }

  private String dashes(Random random, double storey) {
    StringJoiner dashes = new StringJoiner(",");
    for (int floor = 0; floor < STOREYS_IN_PATTERN; ) {
      int step = 1 + darkStoreys(random);
      dashes.add(Markup.number(storey / 2)).add(Markup.number(storey * (step - 0.5)));
      floor += step;
    }
    return dashes.toString();
  }

  private int darkStoreys(Random random) {
    int storeys = 0;
    while (storeys < 100 && random.nextDouble() >= lit) {
      storeys++;
    }
    return storeys;
  }

  /** The windows in sight on a column; empty if it has none. */
  Markup on(Tower tower) {
    if (patterns.isEmpty()) {
      return new Markup();
    }
    Random random = new Random(tower.column.date().toEpochDay() * 0x9E3779B97F4A7C15L);
    PathData lines = new PathData();
    for (Tower.Wall wall : tower.walls) {
      double wide = Math.abs(wall.ring[2] - wall.ring[0]) * view.unitMm / view.unit;
      int stacks = Math.min(3, (int) (4.8 * wide / view.city.columnWidthMm()));
      for (int stack = 0; stack < stacks && wall.isSeen(); stack++) {
        double along = 0.5 + (stack - (stacks - 1) / 2.0) * 0.9 / stacks;
        double storey = storeyMm / tower.column.heightMm();
        double top = 1 - (0.5 + darkStoreys(random)) * storey;
        double lowest = top - (Math.floor(top / storey - 0.6) + 0.5) * storey;
        while (lowest < top && !wall.isSeenAt(along, lowest + storey / 4)) {
          lowest += storey;
        }
        if (lowest < top) {
          lines.line(view.lens.see(wall.side.at(along, top), wall.side.at(along, lowest)));
        }
      }
    }
    return new Markup().path(lines, "class", patterns.get(random.nextInt(PATTERNS)));
  }
}
