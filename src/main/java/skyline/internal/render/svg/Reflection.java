package skyline.internal.render.svg;

import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3d;
import skyline.internal.scene.Plinth;
import skyline.internal.scene.Rgb;

/** The city in the floor, fading with depth. */
final class Reflection {
  private static final int MOST_COLUMNS = 90;
  private static final double FADE_IN_PLINTHS = 1.5;

  private Reflection() {}

  static Markup draw(View view, Defs defs, List<Tower> towers, List<Lettering> lettering) {
    Markup svg = new Markup();
    double strength = view.appearance.backdrop().reflection();
    if (strength == 0 || !view.lens.isAbove(0)) {
      return svg;
    }
    Lens mirror = view.lens.mirrored();
    Shading shading = new Shading(view.appearance.lighting(), view.stage, mirror, view.unitMm);
    svg.open("g", "opacity", strength, "filter", defs.blur(0.22 * view.unit));
    svg.raw(columns(view, defs, towers));
    double atTop = Math.exp(-1 / FADE_IN_PLINTHS);
    PathData rim = new PathData();
    for (Side side : Side.slopes(view.city.plinth())) {
      if (side.isSeen(mirror)) {
        Rgb color =
            shading.plain(view.appearance.materials().plinth(), side.at(0.5, 0.5), side.normal());
        String paint = defs.linear(downwards(mirror, side), Defs.fading(color, 1, 1, atTop));
        svg.path(PathData.of(mirror.see(side.corners())), "fill", paint);
        rim.line(mirror.see(side.c(), side.d()));
      }
    }
    double trim = 0.4 * atTop * view.appearance.detail().trim().strength();
    svg.path(rim, "stroke", view.trimColor(), "stroke-width", 0.3 * view.unit, "opacity", trim);
    for (Lettering letters : lettering) {
      svg.raw(letters.reflection());
    }
    return svg.close("g");
  }

  /** They show through a curtain that hangs from the mirrored top's near edges. */
  private static Markup columns(View view, Defs defs, List<Tower> towers) {
    Lens mirror = view.lens.mirrored();
    Plinth plinth = view.city.plinth();
    List<Tower> peeking = new ArrayList<>();
    for (Tower tower : towers) {
      Vector3d roof = tower.axis(1);
      Vector3d way = mirror.toEye(roof);
      roof.fma(tower.column.heightMm() / -way.z, way);
      if (Math.abs(roof.x) > plinth.topLengthMm() / 2
          || Math.abs(roof.y) > plinth.topDepthMm() / 2) {
        peeking.add(tower);
      }
    }
    Streaks streaks = new Streaks();
    for (Tower tower : Streaks.tallest(peeking, MOST_COLUMNS * Math.min(3, view.years()))) {
      streaks.add(tower.hue().towards(View.BLACK, 0.2), mirror.see(tower.axis(0), tower.axis(1)));
    }
    if (streaks.isEmpty()) {
      return new Markup();
    }
    Markup curtain = new Markup();
    double drop = 2.4 * plinth.heightMm();
    for (Side slope : Side.slopes(plinth)) {
      Vector3d left = new Vector3d(slope.d()).add(0, 0, drop);
      Side side = new Side(slope.d(), slope.c(), new Vector3d(slope.c()).add(0, 0, drop), left);
      if (side.isSeen(mirror)) {
        List<Defs.Stop> stops = Defs.fading(View.WHITE, 0.36, 1, 0.55, 0.27, 0);
        curtain.path(
            PathData.of(mirror.see(side.corners())),
            "fill",
            defs.linear(downwards(mirror, side), stops));
      }
    }
    double width = 0.95 * view.unit * view.city.columnWidthMm() / view.unitMm;
    return new Markup()
        .open("g", "class", Rise.FOLLOWS, "mask", defs.mask(curtain), "stroke-width", width)
        .raw(streaks.draw())
        .close("g");
  }

  /** The frame of a gradient from a side's foot to its top. */
  private static double[] downwards(Lens mirror, Side side) {
    return mirror.see(side.at(0.5, 0), side.at(0.5, 1), side.at(1, 0));
  }
}
