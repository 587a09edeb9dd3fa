package skyline.internal.render.svg;

import static org.joml.Math.clamp;
import static skyline.internal.scene.ShadingConstants.METAL_DRIFT_X;
import static skyline.internal.scene.ShadingConstants.METAL_DRIFT_Y;
import static skyline.internal.scene.ShadingConstants.METAL_DRIFT_Z;
import static skyline.internal.scene.ShadingConstants.PLINTH_ROUNDING_MM;
import static skyline.internal.scene.ShadingConstants.TRIM_GLOW;
import static skyline.internal.scene.ShadingConstants.TRIM_MM;
import static skyline.internal.scene.ShadingConstants.TRIM_SPILL;
import static skyline.internal.scene.ShadingConstants.TRIM_SPILL_MM;

import java.util.List;
import org.joml.Vector3d;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Triangle;
import skyline.internal.scene.BoxFace;
import skyline.internal.scene.Column;
import skyline.internal.scene.Material;
import skyline.internal.scene.Plinth;
import skyline.internal.scene.Rgb;
import skyline.internal.scene.Tint;

/** The plinth: its faces and their grain, the idle days' tiles, the shade on them, and the trim. */
final class PlinthLayer {

  private PlinthLayer() {}

  /** None of them hides another. */
  static List<Quad> facesInSight(DrawContext context) {
    Plinth plinth = context.city.plinth();
    Quad foot = Quad.foot(plinth);
    List<Quad> faces = foot.sidesUpTo(Quad.top(plinth));
    faces.add(new Quad(foot.d(), foot.c(), foot.b(), foot.a()));
    faces.add(Quad.top(plinth));
    faces.removeIf(face -> !context.projection.faces(face));
    return faces;
  }

  static Markup draw(DrawContext context, List<ShadedColumn> columns) {
    Material material = material(context);
    Quad top = Quad.top(context.city.plinth());
    Markup svg = new Markup();
    for (Quad face : facesInSight(context)) {
      // The rounded edges catch the light. They also keep the floor out of the seams.
      Vector3d rounded =
          face.normal().add(Phong.UP).add(context.projection.toEye(face.a())).normalize();
      Rgb bevel = context.phong.inTheOpen(material, face.at(0.5, 1), rounded);
      svg.add(
              "<path fill='{}' d='{}'",
              paint(context, face, material, face.normal().z == 1 ? 8 : 24),
              context.path(face))
          .add(
              " stroke='{}' stroke-opacity='.6' stroke-width='{}'/>",
              bevel,
              PLINTH_ROUNDING_MM / 2 * context.unit)
          .add(Grain.draw(context, face));
    }
    if (context.projection.faces(top)) {
      svg.add(tiles(context, top)).add(ShadowLayer.onPlinth(context, material, columns));
    }
    return svg.add(trim(context, top));
  }

  /** A material as it is lit along a face. */
  static String paint(DrawContext context, Quad face, Material material, int mostSteps) {
    // A metal's sheen crosses the face at a slant.
    Vector3d drift = new Vector3d(METAL_DRIFT_X, METAL_DRIFT_Y, METAL_DRIFT_Z);
    double slant =
        face.at(0.5, 0).sub(face.at(0.5, 1)).dot(drift)
            / face.at(1, 0.5).sub(face.at(0, 0.5)).dot(drift);
    double shift = material.metal() > 0 ? clamp(-0.15, 0.15, slant) : 0;
    Coordinate[] at =
        context.projection.points(
            face.at(0, 0.5), face.at(1, 0.5), face.at(0.5, 0), face.at(0.5 + shift, 1));
    Coordinate across = new Coordinate(at[0].x + at[3].x - at[2].x, at[0].y + at[3].y - at[2].y);
    if (Triangle.area(at[0], at[1], across) < context.unit * context.unit) {
      return context.phong.inTheOpen(material, face.at(0.5, 0.5), face.normal()).hex();
    }
    int steps = clamp(2, mostSteps, (int) (face.lengthMm() / (6 * context.city.unitMm())));
    Markup stops = new Markup();
    for (int step = 0; step <= steps; step++) {
      Vector3d point = face.at((double) step / steps, 0.5);
      double offset = context.projection.point(point).distance(at[0]) / at[1].distance(at[0]);
      stops.add(Defs.stop(offset, context.phong.inTheOpen(material, point, face.normal()), 1));
    }
    return context.defs.linear(new Coordinate[] {at[0], at[1], across}, stops);
  }

  /**
   * The plinth's material, with half of the grain that shows on average. The lines add the rest.
   */
  private static Material material(DrawContext context) {
    Material plinth = context.appearance.materials().plinth();
    Tint grain = context.appearance.detail().grain();
    double share = context.appearance.detail().texture().meanGrain() / 2;
    Vector3d mixed =
        Phong.linear(plinth.color()).lerp(Phong.linear(grain.color()), share * grain.strength());
    return plinth.withColor(Rgb.ofLinear(mixed.x, mixed.y, mixed.z));
  }

  private static Markup tiles(DrawContext context, Quad top) {

    PathData tiles = new PathData();
    for (Column day : context.city.columns()) {
      if (day.heightMm() == 0) {

        tiles.ring(context.projection.points(Quad.of(BoxFace.TOP, context.city, day).corners()));
      }
    }
    Material idle = context.appearance.materials().columns();
    Material unlit = new Material(idle.color(), idle.specular(), idle.shininess(), idle.metal(), 0);
    return Markup.of(
        "<path fill='{}' d='{}'/>",
        context.phong.inTheOpen(unlit, top.at(0.25, 0.5), Phong.UP),
        tiles);
  }

  private static Markup trim(DrawContext context, Quad top) {
    Tint trim = context.appearance.detail().trim();
    PathData rim = new PathData();
    for (Quad slope : Quad.foot(context.city.plinth()).sidesUpTo(top)) {
      if (context.projection.faces(slope) || context.projection.faces(top)) {
        rim.line(context.projection.points(slope.c(), slope.d()));
      }
    }
    Rgb color = Phong.display(Phong.linear(trim.color()).mul(TRIM_GLOW));
    Markup svg = Markup.of("<g stroke='{}' stroke-linecap='round'>", color);
    String line = "<path stroke-width='{}' stroke-opacity='{}' d='{}'/>";
    if (!context.appearance.backdrop().transparent()) {
      svg.add(line, 3 * TRIM_SPILL_MM * context.unit, TRIM_SPILL / 2 * trim.strength(), rim);
      svg.add(line, 1.3 * TRIM_SPILL_MM * context.unit, 1.4 * TRIM_SPILL * trim.strength(), rim);
    }
    return svg.add(line, 2 * TRIM_MM * context.unit, Math.sqrt(trim.strength()), rim).add("</g>");
  }
}
