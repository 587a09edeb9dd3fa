package skyline.internal.render.svg;

import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import skyline.internal.scene.Rgb;

/**
 * The columns. Each gets its outline, and the bytes that are left buy detail, first for those that
 * show most.
 */
final class ColumnLayer {
  private static final int WAVE_MARKUP = "<g style=''></g>".length();

  private final View view;
  private final Defs defs;
  private final Windows windows;
  private final IdentityHashMap<WallGradient, String> veilClasses = new IdentityHashMap<>();
  private final boolean edged;

  /** In the order in which they are bought. */
  private enum Detail {
    /** The faces in sight, flat. */
    FACES,
    /** With a veil and windows. */
    DRESSED,
    /** With the hidden faces too, which show for a moment while the columns rise. */
    WHOLE
  }

  private ColumnLayer(View view, Defs defs) {
    this.view = view;
    this.defs = defs;
    windows = new Windows(view, defs);
    edged = view.appearance.detail().edges() > 0;
  }

  /** The markup, which with all the definitions stops growing at {@code bytes}. */
  static Markup draw(View view, List<Tower> towers, Defs defs, int bytes) {
    return new ColumnLayer(view, defs).draw(towers, bytes);
  }

  private Markup draw(List<Tower> towers, int bytes) {
    int count = towers.size();
    String[] waves = new String[count];
    Markup[] drawn = new Markup[count];
    WallGradient.Fit[] fits = new WallGradient.Fit[count];
    long[] byExposure = new long[count];
    int spent = 0;
    for (int i = 0; i < count; i++) {
      Tower tower = towers.get(i);
      waves[i] = Rise.wave(view, tower);
      fits[i] = WallGradient.NONE.fit(tower);
      drawn[i] = new Markup().path(PathData.of(tower.outline), "fill", baseColor(tower, fits[i]));
      spent += drawn[i].length();
      spent += i > 0 && waves[i].equals(waves[i - 1]) ? 0 : waves[i].length() + WAVE_MARKUP;
      byExposure[i] = (long) -tower.exposure() << 32 | i;
    }
    Arrays.sort(byExposure);
    for (Detail detail : Detail.values()) {
      for (int rank = 0; rank < count && spent + defs.length() < bytes; rank++) {
        int i = (int) byExposure[rank];
        Tower tower = towers.get(i);
        if (detail == Detail.WHOLE ? hasHiddenFace(tower) : tower.exposure() > 0) {
          fits[i] =
              detail == Detail.DRESSED && standsUp(tower) ? WallGradient.best(tower) : fits[i];
          spent -= drawn[i].length();
          drawn[i] = column(tower, fits[i], detail);
          spent += drawn[i].length();
        }
      }
    }
    return inWaves(drawn, waves);
  }

  private Markup inWaves(Markup[] drawn, String[] waves) {
    Markup svg = new Markup();
    double edge = Math.max(0.1 * view.unit, 0.6 * view.pixel);
    svg.open(
        "g",
        "class",
        Rise.CITY,
        "stroke-width",
        edge,
        "stroke-opacity",
        0.65,
        "stroke-linejoin",
        "bevel");
    for (int i = 0; i < drawn.length; i++) {
      if (i == 0 || !waves[i].equals(waves[i - 1])) {
        svg.raw(i == 0 ? "" : "</g>").open("g", "style", waves[i]);
      }
      svg.raw(drawn[i]);
    }
    return svg.raw(drawn.length == 0 ? "" : "</g>").close("g");
  }

  /** The outline is filled first, in the first wall's colour, so no seam lets the back through. */
  private Markup column(Tower tower, WallGradient.Fit fit, Detail detail) {
    Markup svg = new Markup();
    String edge = edged ? shortHex(tower.edgeColor()) : "none";
    svg.open("g", "fill", baseColor(tower, fit), "stroke", edge);
    boolean veiled = fit.veil().foot() > 0;
    String id = veiled ? defs.newId() : "";
    svg.path(PathData.of(tower.outline), veiled ? new Object[] {"id", id} : new Object[0]);
    for (int i = 1; i < tower.walls.size(); i++) {
      if (detail == Detail.WHOLE || tower.walls.get(i).isSeen()) {
        svg.path(PathData.of(tower.walls.get(i).ring), "fill", fit.colors().get(i));
      }
    }
    if (veiled) {
      svg.add("use", "href", "#" + id, "class", veilClass(fit.veil()));
    }
    if (detail != Detail.FACES) {
      svg.raw(windows.on(tower));
    }
    double[] roof = tower.roof();
    if (roof != null && (detail == Detail.WHOLE || tower.isRoofSeen())) {
      svg.path(PathData.of(roof), "fill", tower.roofColor());
    }
    return svg.close("g");
  }

  private static Rgb baseColor(Tower tower, WallGradient.Fit fit) {
    return fit.colors().isEmpty() ? tower.roofColor() : fit.colors().get(0);
  }

  private static boolean hasHiddenFace(Tower tower) {
    boolean hidden = !tower.isRoofSeen();
    for (Tower.Wall wall : tower.walls) {
      hidden |= !wall.isSeen();
    }
    return hidden;
  }

  /** A veil runs down the picture, as a column seen from overhead may not. */
  private boolean standsUp(Tower tower) {
    double[] axis = view.lens.see(tower.axis(0), tower.axis(1));
    return axis[1] - axis[3] > Math.abs(axis[0] - axis[2]);
  }

  private String veilClass(WallGradient veil) {
    String name = veilClasses.get(veil);
    if (name == null) {
      String paint = defs.gradient("linearGradient", veil.stops(), "x2", 0, "y2", 1);
      name = defs.style("fill:" + paint + ";stroke:" + (edged ? paint : "none"));
      veilClasses.put(veil, name);
    }
    return name;
  }

  /** Three digits are enough for a hairline. */
  private static String shortHex(Rgb color) {
    StringBuilder hex = new StringBuilder("#");
    for (int shift = 16; shift >= 0; shift -= 8) {
      hex.append(Character.forDigit(((color.packed() >> shift & 255) + 8) / 17, 16));
    }
    return hex.toString();
  }
}
