package skyline.internal.render.svg;

import java.util.ArrayList;
import java.util.List;
import java.util.TreeSet;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import skyline.internal.scene.City;
import skyline.internal.scene.Column;
import skyline.internal.scene.Material;
import skyline.internal.scene.Plinth;
import skyline.internal.scene.Rgb;

/** The plinth: its faces and their grain, the days' tiles, the shade on them, and the trim. */
final class PlinthLayer {
  private static final double TRIM_MM = 0.24;

  private final View view;
  private final Defs defs;
  private final Markup svg = new Markup();

  private PlinthLayer(View view, Defs defs) {
    this.view = view;
    this.defs = defs;
  }

  static Markup draw(View view, Defs defs) {
    PlinthLayer layer = new PlinthLayer(view, defs);
    layer.faces();
    layer.trim();
    return layer.svg;
  }

  /** A material as it is lit along a face. */
  static String paint(View view, Defs defs, Side side, Material material) {
    double[] ends =
        view.lens.see(side.at(0, 0.5), side.at(1, 0.5), side.at(0.5, 0), side.at(0.5, 1));
    double[] frame = {
      ends[0], ends[1], ends[2], ends[3], ends[0] + ends[6] - ends[4], ends[1] + ends[7] - ends[5]
    };
    Vector3d normal = side.normal();
    if (Polygons.area(frame) < view.unit * view.unit) {
      return view.shading.plain(material, side.at(0.5, 0.5), normal).hex();
    }
    double length = Math.hypot(ends[2] - ends[0], ends[3] - ends[1]);
    int steps = (int) Math.max(2, Math.min(14, side.lengthMm() / (9 * view.unitMm)));
    List<Defs.Stop> stops = new ArrayList<>();
    for (int step = 0; step <= steps; step++) {
      Vector3d point = side.at((double) step / steps, 0.5);
      double[] seen = view.lens.see(point);
      double offset = Math.hypot(seen[0] - ends[0], seen[1] - ends[1]) / length;
      stops.add(new Defs.Stop(offset, view.shading.plain(material, point, normal), 1));
    }
    return defs.linear(frame, stops);
  }

  private void faces() {
    Plinth plinth = view.city.plinth();
    Lens lens = view.lens;
    Material material = view.plinthMaterial();
    Side top = Side.top(plinth);
    // Underneath, so that no seam between two faces lets the floor through.
    svg.path(
        PathData.of(
            Polygons.hull(lens.see(top.corners()), lens.see(Side.underside(plinth).corners()))),
        "fill",
        view.shading.plain(material, top.at(0.5, 0.5), Side.UP));
    String paint = "";
    for (Side side : Side.seen(plinth, lens)) {
      paint = paint(view, defs, side, material);
      svg.path(PathData.of(lens.see(side.corners())), "fill", paint);
      svg.raw(Grain.draw(view, defs, side));
    }
    bevels(material);
    if (top.isSeen(lens)) {
      tiles(paint);
      svg.raw(Shadows.onPlinth(view, defs));
    }
  }

  /** The rounded edges between the slopes catch the light. */
  private void bevels(Material material) {
    List<Side> slopes = Side.slopes(view.city.plinth());
    for (int i = 0; i < slopes.size(); i++) {
      Side side = slopes.get(i);
      Side next = slopes.get((i + 1) % slopes.size());
      if (side.isSeen(view.lens) && next.isSeen(view.lens)) {
        bevel(material, side.b(), side.c(), side.normal().add(next.normal()));
      }
      if (side.isSeen(view.lens) && view.lens.isAbove(view.groundMm())) {
        bevel(material, side.c(), side.d(), side.normal().add(Side.UP));
      }
    }
  }

  private void bevel(Material material, Vector3dc from, Vector3dc to, Vector3d normal) {
    Rgb color = view.shading.plain(material, new Vector3d(from).lerp(to, 0.5), normal.normalize());
    stroke(new PathData().line(view.lens.see(from, to)), color.towards(View.WHITE, 0.06), 0.4, 0.7);
  }

  /** A band for each week, cut into days by bands of the plinth: far shorter than a tile a day. */
  private void tiles(String plinthPaint) {
    City city = view.city;
    double half = city.columnWidthMm() / 2;
    double z = view.groundMm();
    PathData weeks = new PathData();
    TreeSet<Double> rows = new TreeSet<>();
    List<Column> days = city.columns();
    double reach = 0;
    int first = 0;
    for (int i = 0; i < days.size(); i++) {
      Column day = days.get(i);
      reach = Math.max(reach, Math.abs(day.xMm()) + half);
      if (i + 1 < days.size() && days.get(i + 1).xMm() == day.xMm()) {
        rows.add(day.yMm() - city.pitchMm() / 2);
        continue;
      }
      double depth = (days.get(first).yMm() - day.yMm()) / 2;
      weeks.ring(view.lens.rectangle(day.xMm(), day.yMm() + depth, z, half, depth + half));
      first = i + 1;
    }
    Material idle = view.appearance.materials().columns();
    Material unlit = new Material(idle.color(), idle.specular(), idle.shininess(), idle.metal(), 0);
    svg.path(weeks, "fill", paint(view, defs, Side.top(city.plinth()), unlit));
    PathData gaps = new PathData();
    if (city.gapMm() > 0) {
      for (double y : rows) {
        gaps.ring(view.lens.rectangle(0, y, z, reach, city.gapMm() / 2));
      }
    }
    svg.path(gaps, "fill", plinthPaint);
  }

  private void trim() {
    double strength = view.appearance.detail().trim().strength();
    if (strength == 0) {
      return;
    }
    PathData rim = new PathData();
    for (Side side : Side.slopes(view.city.plinth())) {
      if (side.isSeen(view.lens) || view.lens.isAbove(view.groundMm())) {
        rim.line(view.lens.see(side.c(), side.d()));
      }
    }
    if (!view.appearance.backdrop().transparent()) {
      stroke(rim, view.trimColor(), 9 * TRIM_MM, 0.04 * strength);
      stroke(rim, view.trimColor(), 4.5 * TRIM_MM, 0.1 * strength);
    }
    stroke(rim, view.trimColor(), 1.4 * TRIM_MM, Math.sqrt(strength));
  }

  private void stroke(PathData line, Rgb color, double widthMm, double opacity) {
    svg.path(
        line,
        "stroke",
        color,
        "stroke-width",
        widthMm * view.unit,
        "stroke-opacity",
        opacity,
        "stroke-linecap",
        "round");
  }
}
