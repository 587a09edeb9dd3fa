package skyline.internal.render.svg;

import static skyline.internal.scene.appearance.Rgb.WHITE;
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

/** The columns in the floor, as if they stood on it, in flat light and fading with depth. */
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
    // The columns show through a curtain that hangs from the foot's near edges.
    Markup curtain = new Markup();
    Quad end = Quad.level(0, 0, 3 * fadeMm, foot.lengthMm(), foot.breadthMm());
    for (Quad side : foot.sidesUpTo(end)) {
      curtain.add(fading(side));
    }
    List<ShadedColumn> peeking = new ArrayList<>(columns);
    peeking.removeIf(column -> column.walls().isEmpty());
    Strokes strokes = new Strokes();
    for (ShadedColumn column : ShadedColumn.tallest(peeking, MOST_COLUMNS * Math.min(3, years()))) {
      Rgb color = lit(column.material(), column.walls().get(0).face());
      strokes.add(
          color,
          mirror.points(column.axis(0).sub(0, 0, groundMm), column.axis(1).sub(0, 0, groundMm)));
    }
    return svg.add("<g class='{}' mask='{}'", RiseAnimation.FOLLOWS, defs.mask(curtain))
        .add(" stroke-width='{}'>{}</g></g>", city.pitchMm() * mm, strokes.markup());
  }

  /** A face's image, which is gone at its far end. */
  private Markup fading(Quad face) {
    if (!mirror.faces(face)) {
      return new Markup();
    }
    Markup stops =
        Defs.fade(WHITE, up -> up == 1 ? 0 : Math.exp(-(groundMm / 2 + face.at(0, up).z) / fadeMm));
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
