package skyline.internal.render.svg;

import static skyline.internal.scene.appearance.ShadingConstants.MIRROR_BLUR_MM;
import static skyline.internal.scene.appearance.ShadingConstants.MIRROR_DEPTH;
import static skyline.internal.scene.appearance.ShadingConstants.MIRROR_GLOW;
import static skyline.internal.scene.appearance.ShadingConstants.MIRROR_KEY;

import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3d;
import org.locationtech.jts.geom.Coordinate;
import skyline.internal.render.svg.markup.Defs;
import skyline.internal.render.svg.markup.Markup;
import skyline.internal.render.svg.markup.Strokes;
import skyline.internal.scene.appearance.Material;
import skyline.internal.scene.appearance.Rgb;

/** The city in the floor, in flat light, fading with depth. */
final class ReflectionLayer extends Layer {
  private static final int MOST_COLUMNS = 200;

  private final SvgProjection mirror = projection.mirrored();
  private final double fadeMm = MIRROR_DEPTH * groundMm;

  ReflectionLayer(Layer drawing) {
    super(drawing);
  }

  Markup draw(List<ShadedColumn> columns) {
    double strength = appearance.backdrop().reflection();
    if (strength == 0) {
      return new Markup();
    }
    Markup svg =
        Markup.of("<g opacity='{}' filter='{}'>", strength, defs.blur(1.4 * MIRROR_BLUR_MM * unit));
    for (Quad slope : foot.sidesUpTo(top)) {
      svg.add(fading(slope, lit(appearance.materials().plinth(), slope), 1));
    }
    // The columns show through a curtain that hangs from the mirrored top's near edges.
    Markup curtain = new Markup();
    Quad end = Quad.level(0, 0, groundMm + 2 * fadeMm, top.lengthMm(), top.breadthMm());
    for (Quad side : top.sidesUpTo(end)) {
      curtain.add(fading(side, WHITE, 0));
    }
    List<ShadedColumn> peeking = new ArrayList<>(columns);
    peeking.removeIf(column -> column.walls().isEmpty() || isBehindPlinth(column));
    Strokes strokes = new Strokes();
    for (ShadedColumn column : ShadedColumn.tallest(peeking, MOST_COLUMNS * Math.min(3, years()))) {
      Rgb color = lit(column.material(), column.walls().get(0).face());
      strokes.add(color, mirror.points(column.axis(0), column.axis(1)));
    }
    return svg.add("<g class='{}' mask='{}'", RiseAnimation.FOLLOWS, defs.mask(curtain))
        .add(" stroke-width='{}'>{}</g></g>", city.pitchMm() * mm, strokes.markup());
  }

  private boolean isBehindPlinth(ShadedColumn column) {
    double shownMm = Math.min(column.day().heightMm(), fadeMm);
    Vector3d end = column.axis(0).add(0, 0, shownMm);
    Vector3d way = mirror.toEye(end);
    Vector3d crossing = end.fma(shownMm / -way.z, way).absolute();
    return crossing.x < top.c().x() && crossing.y < top.c().y();
  }

  /** A face's image, whose far end keeps only a share of its opacity. */
  private Markup fading(Quad face, Rgb color, double last) {
    if (!mirror.faces(face)) {
      return new Markup();
    }
    Markup stops =
        Defs.fade(color, up -> Math.exp(-face.at(0, up).z / fadeMm) * (up == 1 ? last : 1));
    Coordinate[] axes = mirror.points(face.at(0.5, 0), face.at(0.5, 1), face.at(1, 0));
    return new Markup().path(mirror.path(face), "fill='{}'", defs.linear(axes, stops));
  }

  private Rgb lit(Material material, Quad face) {
    PlacedLight key = phong.lights.get(0);
    Vector3d middle = top.at(0.5, 0.5);
    double keyed = Math.max(0, key.toLight(middle).dot(face.normal())) * key.reaching(middle);
    Vector3d light = phong.ambient(face.normal()).fma(MIRROR_KEY * keyed, key.color);
    light.add(new Vector3d(MIRROR_GLOW * material.glow())).mul(Phong.linear(material.color()));
    return Rgb.ofLinear(light.x, light.y, light.z);
  }
}
