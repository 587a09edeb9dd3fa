package skyline.internal.render.svg;

import static skyline.internal.scene.ShadingConstants.MIRROR_BLUR_MM;
import static skyline.internal.scene.ShadingConstants.MIRROR_DEPTH;
import static skyline.internal.scene.ShadingConstants.MIRROR_GLOW;
import static skyline.internal.scene.ShadingConstants.MIRROR_KEY;

import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3d;
import skyline.internal.scene.Material;
import skyline.internal.scene.Plinth;
import skyline.internal.scene.Rgb;

/** The city in the floor, in flat light, fading with depth. */
final class ReflectionLayer {
  private static final int MOST_COLUMNS = 200;

  /** How far the columns' image reaches, in the lengths in which it falls by e. */
  private static final double REACH = 2;

  private ReflectionLayer() {}

  static Markup draw(DrawContext context, List<ShadedColumn> columns) {
    double strength = context.appearance.backdrop().reflection();
    if (strength == 0) {
      return new Markup();
    }
    Projection mirror = context.projection.mirrored();
    Plinth plinth = context.city.plinth();
    double fadeMm = MIRROR_DEPTH * plinth.heightMm();
    Quad top = Quad.top(plinth);
    Quad above =
        Quad.level(
            0, 0, context.groundMm + REACH * fadeMm, plinth.topLengthMm(), plinth.topDepthMm());
    Markup svg =
        Markup.of(
            "<g opacity='{}' filter='{}'>",
            strength,
            context.defs.blur(MIRROR_BLUR_MM * context.unit));
    // The columns show through a curtain that hangs from the mirrored top's near edges.
    Markup curtain = new Markup();
    for (Quad side : top.sidesUpTo(above)) {
      curtain.add(fading(context, side, new Rgb(0xffffff), true));
    }
    for (Quad slope : Quad.foot(plinth).sidesUpTo(top)) {
      svg.add(
          fading(
              context, slope, lit(context, context.appearance.materials().plinth(), slope), false));
    }
    List<ShadedColumn> peeking = new ArrayList<>(columns);
    peeking.removeIf(column -> column.walls.isEmpty() || isBehindPlinth(context, mirror, column));
    double width = context.unit * context.city.columnWidthMm() / context.city.unitMm();
    svg.add(
        "<g class='{}' mask='{}' stroke-width='{}'>",
        RiseAnimation.FOLLOWS,
        context.defs.mask(curtain),
        width);
    Strokes strokes = new Strokes();
    for (ShadedColumn column :
        ShadedColumn.tallest(peeking, MOST_COLUMNS * Math.min(3, context.years()))) {
      Rgb color = lit(context, column.material, column.walls.get(0).face());
      strokes.add(color, mirror.points(column.axis(0), column.axis(1)));
    }
    return svg.add(strokes.markup()).add("</g></g>");
  }

  private static boolean isBehindPlinth(
      DrawContext context, Projection mirror, ShadedColumn column) {
    double shownMm = Math.min(column.day.heightMm(), MIRROR_DEPTH * context.groundMm);
    Vector3d end = column.axis(0).add(0, 0, shownMm);
    Vector3d way = mirror.toEye(end);
    Vector3d crossing = end.fma(shownMm / -way.z, way);
    return Math.abs(crossing.x) < context.city.plinth().topLengthMm() / 2
        && Math.abs(crossing.y) < context.city.plinth().topDepthMm() / 2;
  }

  private static Markup fading(DrawContext context, Quad face, Rgb color, boolean toNothing) {
    Projection mirror = context.projection.mirrored();
    if (!mirror.faces(face)) {
      return new Markup();
    }
    double fadeMm = MIRROR_DEPTH * context.groundMm;
    Markup stops =
        Defs.fade(color, up -> toNothing && up == 1 ? 0 : Math.exp(-face.at(0, up).z / fadeMm));
    String paint =
        context.defs.linear(mirror.points(face.at(0.5, 0), face.at(0.5, 1), face.at(1, 0)), stops);
    return Markup.of("<path fill='{}' d='{}'/>", paint, PathData.of(mirror.points(face.corners())));
  }

  private static Rgb lit(DrawContext context, Material material, Quad face) {
    PlacedLight key = context.phong.lights.get(0);
    Vector3d centre = new Vector3d(0, 0, context.groundMm);
    double facing = Math.max(0, key.toLight(centre).dot(face.normal()));
    Vector3d light =
        context
            .phong
            .ambient(face.normal())
            .fma(MIRROR_KEY * facing * key.reaching(centre), key.color);
    light.add(new Vector3d(MIRROR_GLOW * material.glow())).mul(Phong.linear(material.color()));
    return Rgb.ofLinear(light.x, light.y, light.z);
  }
}
