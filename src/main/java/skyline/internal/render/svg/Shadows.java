package skyline.internal.render.svg;

import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import skyline.internal.scene.Backdrop;
import skyline.internal.scene.Column;
import skyline.internal.scene.Material;
import skyline.internal.scene.Plinth;

/** The shade that the city casts on its plinth and on the floor. */
final class Shadows {
  private static final int MOST_CAST_IN_A_YEAR = 70;

  private Shadows() {}

  static Markup onPlinth(View view, Defs defs) {
    Side top = Side.top(view.city.plinth());
    Material material = view.plinthMaterial();
    Vector3d color = Shading.linear(material.color());
    Vector3d middle = top.at(0.5, 0.5);
    double lit = view.shading.phong(material, color, middle, Side.UP, 1, 1).length();
    double unlit = view.shading.phong(material, color, middle, Side.UP, 0, 1).length();
    PathData contact = contact(view);
    if (contact.isEmpty()) {
      return new Markup();
    }
    String clip = defs.clip(new Markup().path(PathData.of(view.lens.see(top.corners()))));
    return new Markup()
        .open("g", "class", Rise.FOLLOWS, "clip-path", clip)
        .open("g", "filter", defs.blur(0.3 * view.unit))
        .path(cast(view, view.groundMm()), "fill-opacity", 1 - Math.pow(unlit / (lit + 1e-9), 0.45))
        .path(contact, "fill-opacity", 0.3)
        .close("g")
        .close("g");
  }

  static Markup onFloor(View view, Defs defs) {
    Backdrop backdrop = view.appearance.backdrop();
    double strength = backdrop.shadowStrength();
    Markup svg = new Markup();
    if (strength == 0) {
      return svg;
    }
    Plinth plinth = view.city.plinth();
    Vector3dc[] thrown = Side.top(plinth).corners();
    for (int i = 0; i < thrown.length; i++) {
      thrown[i] = view.shading.key().shadowOf(thrown[i], 0, view.stage.radiusMm() / 2);
    }
    PathData ofPlinth = PathData.of(Polygons.hull(foot(view, 0), view.lens.see(thrown)));
    svg.open("g", "fill", backdrop.shadow().color(), "filter", defs.blur(0.8 * view.unit));
    svg.open("g", "opacity", 0.4 * strength).path(ofPlinth);
    svg.path(cast(view, 0), "class", Rise.FOLLOWS, "fill-opacity", 0.7).close("g");
    svg.path(PathData.of(foot(view, 0.8)), "fill-opacity", 0.75 * strength);
    for (double marginMm = 2.4; marginMm < 12; marginMm *= 1.45) {
      svg.path(PathData.of(foot(view, marginMm)), "fill-opacity", 0.07 * strength);
    }
    return svg.close("g");
  }

  /** The plinth's foot, grown by a margin with blunt corners. */
  private static double[] foot(View view, double margin) {
    double x = view.city.plinth().footLengthMm() / 2;
    double y = view.city.plinth().footDepthMm() / 2;
    double far = margin * view.unitMm;
    return Polygons.hull(
        view.lens.rectangle(0, 0, 0, x + far, y + 0.4 * far),
        view.lens.rectangle(0, 0, 0, x + 0.4 * far, y + far));
  }

  /** A patch around each run of active days in a week. */
  private static PathData contact(View view) {
    PathData patches = new PathData();
    List<Column> days = view.city.columns();
    double reach = 0.66 * view.city.pitchMm();
    int first = 0;
    for (int i = 0; i < days.size(); i++) {
      Column day = days.get(i);
      if (day.heightMm() == 0) {
        first = i + 1;
      } else if (i + 1 == days.size()
          || days.get(i + 1).heightMm() == 0
          || days.get(i + 1).xMm() != day.xMm()) {
        double depth = (days.get(first).yMm() - day.yMm()) / 2;
        patches.ring(
            view.lens.rectangle(
                day.xMm(), day.yMm() + depth, view.groundMm(), reach, depth + reach));
        first = i + 1;
      }
    }
    return patches;
  }

  /** The shadows at that level of the tallest columns whose shadows end on open ground. */
  private static PathData cast(View view, double zMm) {
    List<Column> columns = new ArrayList<>(view.city.columns());
    columns.sort((one, other) -> Double.compare(other.heightMm(), one.heightMm()));
    PathData shadows = new PathData();
    PlacedLight key = view.shading.key();
    double half = view.city.columnWidthMm() / 2;
    double limit = view.stage.radiusMm() * 0.75;
    int left = MOST_CAST_IN_A_YEAR * view.years() / (zMm == 0 ? 2 : 1);
    for (Column column : columns) {
      if (left == 0 || column.heightMm() == 0) {
        break;
      }
      Vector3d point = new Vector3d(column.xMm(), column.yMm(), view.groundMm());
      Vector3d from = key.shadowOf(point, zMm, limit);
      Vector3d to = key.shadowOf(point.add(0, 0, column.heightMm()), zMm, limit);
      if (view.rooftops.heightAt(to.x, to.y) == 0) {
        shadows.ring(
            Polygons.hull(
                view.lens.rectangle(from.x, from.y, zMm, half, half),
                view.lens.rectangle(to.x, to.y, zMm, half, half)));
        left--;
      }
    }
    return shadows;
  }
}
