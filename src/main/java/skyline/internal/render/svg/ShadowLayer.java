package skyline.internal.render.svg;

import static skyline.internal.scene.ShadingConstants.CAST_BLUR_MM;
import static skyline.internal.scene.ShadingConstants.CAST_SHADOW;
import static skyline.internal.scene.ShadingConstants.CAST_SHADOW_MM;
import static skyline.internal.scene.ShadingConstants.CONTACT_FAR;
import static skyline.internal.scene.ShadingConstants.CONTACT_FAR_MM;
import static skyline.internal.scene.ShadingConstants.CONTACT_NEAR;
import static skyline.internal.scene.ShadingConstants.CONTACT_NEAR_MM;
import static skyline.internal.scene.ShadingConstants.OCCLUSION_REACH_MM;
import static skyline.internal.scene.ShadingConstants.OCCLUSION_STRENGTH;
import static skyline.internal.scene.ShadingConstants.SHADOW_BLUR_MM;

import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.locationtech.jts.geom.Coordinate;
import skyline.internal.scene.Backdrop;
import skyline.internal.scene.Column;
import skyline.internal.scene.Material;

/** The shade that the city casts on its plinth and on the floor. */
final class ShadowLayer {
  private static final int MOST_CAST_IN_A_YEAR = 60;
  private static final int CONTACT_RINGS = 6;

  private ShadowLayer() {}

  static Markup onPlinth(DrawContext context, Material material, List<ShadedColumn> columns) {
    Quad top = Quad.top(context.city.plinth());
    Vector3d color = Phong.linear(material.color());
    double lit =
        Phong.display(context.phong.reflected(material, color, top.at(0.5, 0.5), Phong.UP, 1, 1))
            .lightness();
    double unlit =
        Phong.display(context.phong.reflected(material, color, top.at(0.5, 0.5), Phong.UP, 0, 1))
            .lightness();
    String clip =
        context.defs.url("<clipPath id='{}'><path d='{}'/></clipPath>", context.path(top));
    return Markup.of("<g class='{}' clip-path='{}'>", RiseAnimation.FOLLOWS, clip)
        .add("<g filter='{}'>", context.defs.blur(SHADOW_BLUR_MM * context.unit))
        .add(
            "<path fill-opacity='{}' d='{}'/>",
            1 - unlit / (lit + 1e-9),
            cast(context, columns, context.groundMm, MOST_CAST_IN_A_YEAR))
        .add("<path fill-opacity='{}' d='{}'/></g></g>", OCCLUSION_STRENGTH / 2, contact(context));
  }

  static Markup onFloor(DrawContext context, List<ShadedColumn> columns) {
    Backdrop backdrop = context.appearance.backdrop();
    double strength = backdrop.shadowStrength();
    if (strength == 0) {
      return new Markup();
    }
    Vector3dc[] thrown = Quad.top(context.city.plinth()).corners();
    for (int i = 0; i < thrown.length; i++) {
      thrown[i] = context.phong.lights.get(0).shadowOf(thrown[i], 0, context.stage.radiusMm() / 2);
    }
    Coordinate[] foot = context.projection.points(Quad.foot(context.city.plinth()).corners());
    double farther = Math.exp(-context.groundMm / context.city.unitMm() / CAST_SHADOW_MM);
    Markup svg =
        Markup.of(
                "<g fill='{}' filter='{}'>",
                backdrop.shadow().color(),
                context.defs.blur(1.3 * CAST_BLUR_MM * context.unit))
            .add("<g opacity='{}'>", CAST_SHADOW * farther * strength)
            .add("<path d='{}'/>", new PathData().hull(foot, context.projection.points(thrown)))
            .add("<path class='{}' opacity='{}'", RiseAnimation.FOLLOWS, farther * farther)
            .add(" d='{}'/></g>", cast(context, columns, 0, MOST_CAST_IN_A_YEAR / 2));
    String ring = "<path opacity='{}' d='{}'/>";
    svg.add(ring, CONTACT_NEAR * strength, aroundFoot(context, CONTACT_NEAR_MM));
    // Equal rings at these distances add up to a shade that falls by e in that length.
    for (int i = 0; i < CONTACT_RINGS; i++) {
      double margin = -CONTACT_FAR_MM * Math.log((i + 0.5) / CONTACT_RINGS);
      svg.add(ring, 1.15 * CONTACT_FAR * strength / CONTACT_RINGS, aroundFoot(context, margin));
    }
    return svg.add("</g>");
  }

  /** The plinth's foot, grown by a margin with blunt corners. */
  private static PathData aroundFoot(DrawContext context, double margin) {
    double length = context.city.plinth().footLengthMm();
    double depth = context.city.plinth().footDepthMm();
    double more = 2 * margin * context.city.unitMm();
    Quad longer = Quad.level(0, 0, 0, length + more, depth + 0.4 * more);
    Quad deeper = Quad.level(0, 0, 0, length + 0.4 * more, depth + more);
    return new PathData()
        .hull(
            context.projection.points(longer.corners()),
            context.projection.points(deeper.corners()));
  }

  /** A patch around each run of active days in a week. */
  private static PathData contact(DrawContext context) {
    PathData patches = new PathData();
    List<Column> days = context.city.columns();
    double side = context.city.pitchMm() + OCCLUSION_REACH_MM / 2 * context.city.unitMm();
    for (int first = 0, end = 1; first < days.size(); first = end++) {
      Column day = days.get(first);
      if (day.heightMm() > 0) {
        while (end < days.size()
            && days.get(end).heightMm() > 0
            && days.get(end).xMm() == day.xMm()) {
          end++;
        }
        double run = day.yMm() - days.get(end - 1).yMm();
        Quad patch = Quad.level(day.xMm(), day.yMm() - run / 2, context.groundMm, side, side + run);
        patches.ring(context.projection.points(patch.corners()));
      }
    }
    return patches;
  }

  /** The shadows at that level of the tallest columns whose shadows end on open ground. */
  private static PathData cast(
      DrawContext context, List<ShadedColumn> columns, double zMm, int most) {
    PlacedLight key = context.phong.lights.get(0);
    double limitMm = 0.75 * context.stage.radiusMm();
    List<ShadedColumn> casting = new ArrayList<>(columns);
    casting.removeIf(column -> context.phong.isBuiltOn(key.shadowOf(column.axis(1), zMm, limitMm)));
    PathData shadows = new PathData();
    for (ShadedColumn column : ShadedColumn.tallest(casting, most * context.years())) {
      Vector3d from = key.shadowOf(column.axis(0), zMm, limitMm);
      Vector3d to = key.shadowOf(column.axis(1), zMm, limitMm);
      Vector3d aside =
          new Vector3d(to)
              .sub(from)
              .add(1e-6, 0, 0)
              .cross(Phong.UP)
              .normalize(0.6 * context.city.columnWidthMm());
      shadows.ring(
          context.projection.points(
              new Vector3d(from).add(aside),
              new Vector3d(to).add(aside),
              to.sub(aside),
              from.sub(aside)));
    }
    return shadows;
  }
}
