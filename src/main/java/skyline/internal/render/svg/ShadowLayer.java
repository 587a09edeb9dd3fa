package skyline.internal.render.svg;

import static skyline.internal.scene.appearance.ShadingConstants.CAST_BLUR_MM;
import static skyline.internal.scene.appearance.ShadingConstants.CAST_SHADOW;
import static skyline.internal.scene.appearance.ShadingConstants.CAST_SHADOW_MM;
import static skyline.internal.scene.appearance.ShadingConstants.CONTACT_FAR;
import static skyline.internal.scene.appearance.ShadingConstants.CONTACT_FAR_MM;
import static skyline.internal.scene.appearance.ShadingConstants.CONTACT_NEAR;
import static skyline.internal.scene.appearance.ShadingConstants.CONTACT_NEAR_MM;
import static skyline.internal.scene.appearance.ShadingConstants.OCCLUSION_REACH_MM;
import static skyline.internal.scene.appearance.ShadingConstants.OCCLUSION_STRENGTH;
import static skyline.internal.scene.appearance.ShadingConstants.SHADOW_BLUR_MM;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import skyline.internal.render.svg.markup.Markup;
import skyline.internal.render.svg.markup.PathData;
import skyline.internal.scene.appearance.Material;
import skyline.internal.scene.appearance.Rgb;
import skyline.internal.scene.city.Column;

/** The shade that the city casts on its plinth and on the floor. */
final class ShadowLayer extends Layer {
  private static final int MOST_CAST_IN_A_YEAR = 60;

  private final PlacedLight key = phong.lights.get(0);
  private final List<ShadedColumn> columns;

  ShadowLayer(Layer drawing, List<ShadedColumn> columns) {
    super(drawing);
    this.columns = columns;
  }

  Markup onPlinth(Material stone) {
    Vector3d color = Phong.linear(stone.color());
    Vector3d lit = phong.reflected(stone, color, top.at(0.5, 0.5), Phong.UP, 1, 1);
    Vector3d unlit = phong.reflected(stone, color, top.at(0.5, 0.5), Phong.UP, 0, 1);
    double dark = 1 - Phong.display(unlit).lightness() / (Phong.display(lit).lightness() + 1e-9);
    String clip = defs.url("<clipPath id='{}'><path d='{}'/></clipPath>", projection.path(top));
    return Markup.of("<g class='{}' clip-path='{}'", RiseAnimation.FOLLOWS, clip)
        .add(" filter='{}'>", defs.blur(SHADOW_BLUR_MM * unit))
        .path(cast(groundMm, MOST_CAST_IN_A_YEAR), "fill-opacity='{}'", dark)
        .path(contact(), "fill-opacity='{}'", OCCLUSION_STRENGTH / 2)
        .add("</g>");
  }

  Markup onFloor() {
    Rgb color = appearance.backdrop().shadow().color();
    double strength = appearance.backdrop().shadowStrength();
    Vector3dc[] thrown = top.corners();
    Arrays.setAll(thrown, corner -> key.shadowOf(thrown[corner], 0));
    PathData plinth = PathData.hull(projection.corners(foot), projection.points(thrown));
    double farther = Math.exp(-groundMm / city.unitMm() / CAST_SHADOW_MM);
    String wide = defs.wideBlur(0.55 * CONTACT_FAR_MM * unit);
    double farOpacity = 0.8 * CONTACT_FAR * strength;
    PathData towers = cast(0, MOST_CAST_IN_A_YEAR / 2);
    return Markup.of("<g fill='{}'>", color)
        .path(aroundFoot(CONTACT_FAR_MM), "opacity='{}' filter='{}'", farOpacity, wide)
        .add("<g filter='{}'>", defs.blur(1.3 * CAST_BLUR_MM * unit))
        .path(aroundFoot(CONTACT_NEAR_MM), "opacity='{}'", CONTACT_NEAR * strength)
        .add("<g opacity='{}'><path d='{}'/>", CAST_SHADOW * farther * strength, plinth)
        .path(towers, "class='{}' opacity='{}'", RiseAnimation.FOLLOWS, farther)
        .add("</g></g></g>");
  }

  private PathData aroundFoot(double units) {
    double more = 2 * units * city.unitMm();
    return projection.path(Quad.level(0, 0, 0, foot.lengthMm() + more, foot.breadthMm() + more));
  }

  /** A patch around each run of active days, one behind another. */
  private PathData contact() {
    PathData patches = new PathData();
    List<Column> days = city.columns();
    double side = city.pitchMm() + OCCLUSION_REACH_MM / 2 * phong.cellUnitMm;
    for (int first = 0, end = 1; first < days.size(); first = end++) {
      Column day = days.get(first);
      if (day.heightMm() > 0) {
        double x = day.xMm();
        while (end < days.size() && days.get(end).heightMm() > 0 && days.get(end).xMm() == x) {
          end++;
        }
        double run = day.yMm() - days.get(end - 1).yMm();
        Quad patch = Quad.level(x, day.yMm() - run / 2, groundMm, side, side + run);
        patches.ring(projection.corners(patch));
      }
    }
    return patches;
  }

  /** The shadows at that level of the tallest columns whose shadows end on open ground. */
  private PathData cast(double zMm, int most) {
    List<ShadedColumn> casting = new ArrayList<>(columns);
    casting.removeIf(column -> phong.isBuiltOn(key.shadowOf(column.axis(1), zMm)));
    PathData shadows = new PathData();
    for (ShadedColumn column : ShadedColumn.tallest(casting, most * years())) {
      Vector3d from = key.shadowOf(column.axis(0), zMm);
      Vector3d to = key.shadowOf(column.axis(1), zMm);
      double angle = Math.atan2(to.y - from.y, to.x - from.x);
      Vector3d aside = new Vector3d(0, 0.6 * city.columnWidthMm(), 0).rotateZ(angle);
      Vector3d[] left = {new Vector3d(from).add(aside), new Vector3d(to).add(aside)};
      shadows.ring(projection.points(left[0], left[1], to.sub(aside), from.sub(aside)));
    }
    return shadows;
  }
}
