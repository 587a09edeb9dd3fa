package skyline.internal.render.svg;

import static org.joml.Math.clamp;
import static skyline.internal.scene.appearance.ShadingConstants.METAL_DRIFT_X;
import static skyline.internal.scene.appearance.ShadingConstants.METAL_DRIFT_Y;
import static skyline.internal.scene.appearance.ShadingConstants.METAL_DRIFT_Z;
import static skyline.internal.scene.appearance.ShadingConstants.PLINTH_ROUNDING_MM;
import static skyline.internal.scene.appearance.ShadingConstants.TRIM_GLOW;
import static skyline.internal.scene.appearance.ShadingConstants.TRIM_MM;
import static skyline.internal.scene.appearance.ShadingConstants.TRIM_SPILL;
import static skyline.internal.scene.appearance.ShadingConstants.TRIM_SPILL_MM;

import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Triangle;
import skyline.internal.render.svg.markup.Defs;
import skyline.internal.render.svg.markup.Markup;
import skyline.internal.render.svg.markup.PathData;
import skyline.internal.scene.appearance.Material;
import skyline.internal.scene.appearance.Rgb;
import skyline.internal.scene.appearance.Tint;
import skyline.internal.scene.city.BoxFace;
import skyline.internal.scene.city.Column;

/** The plinth: its faces, the idle days' tiles, the shade on them, and the trim. */
final class PlinthLayer extends Layer {
  private static final Vector3dc METAL_DRIFT =
      new Vector3d(METAL_DRIFT_X, METAL_DRIFT_Y, METAL_DRIFT_Z);

  PlinthLayer(Layer drawing) {
    super(drawing);
  }

  /** None of them hides another. */
  List<Quad> facesInSight() {
    List<Quad> faces = foot.sidesUpTo(top);
    faces.add(new Quad(foot.d(), foot.c(), foot.b(), foot.a()));
    faces.add(top);
    faces.removeIf(face -> !projection.faces(face));
    return faces;
  }

  Markup draw(List<ShadedColumn> columns) {
    GrainLayer grain = new GrainLayer(this);
    Material stone = grain.ground();
    Markup svg = new Markup();
    for (Quad face : facesInSight()) {
      // The rounded edges catch the light. They also keep the floor out of the seams.
      Vector3d rounded = face.normal().add(Phong.UP).add(projection.toEye(face.a())).normalize();
      Rgb bevel = phong.inTheOpen(stone, face.at(0.5, 1), rounded);
      String style = "fill='{}' stroke='{}' stroke-opacity='.6' stroke-width='{}'";
      String paint = paint(face, stone, face.a().z() > 0 ? 10 : 24);
      svg.path(projection.path(face), style, paint, bevel, PLINTH_ROUNDING_MM / 2 * unit);
      svg.add(grain.draw(face));
    }
    if (projection.faces(top)) {
      svg.add(tiles()).add(new ShadowLayer(this, columns).onPlinth(stone));
    }
    return svg.add(trim());
  }

  /** A material as it is lit along a face. A metal's sheen crosses it at a slant. */
  String paint(Quad face, Material material, int mostSteps) {
    double along = face.at(1, 0.5).sub(face.at(0, 0.5)).dot(METAL_DRIFT);
    double slant = face.at(0.5, 0).sub(face.at(0.5, 1)).dot(METAL_DRIFT) / along;
    double shift = material.metal() > 0 ? clamp(-0.15, 0.15, slant) : 0;
    Coordinate[] axes = projection.points(face.at(0, 0.5), face.at(1, 0.5), face.at(shift / 2, 1));
    if (Triangle.area(axes[0], axes[1], axes[2]) < unit * unit) {
      return phong.inTheOpen(material, face.at(0.5, 0.5), face.normal()).hex();
    }
    int steps = clamp(2, mostSteps, (int) (face.lengthMm() / (6 * city.unitMm())));
    Markup stops = new Markup();
    for (int step = 0; step <= steps; step++) {
      Vector3d point = face.at((double) step / steps, 0.5);
      double offset = projection.point(point).distance(axes[0]) / axes[1].distance(axes[0]);
      stops.add(Defs.stop(offset, phong.inTheOpen(material, point, face.normal()), 1));
    }
    return defs.linear(axes, stops);
  }

  private Markup tiles() {
    PathData tiles = new PathData();
    for (Column day : city.columns()) {
      if (day.heightMm() == 0) {
        tiles.ring(projection.corners(Quad.of(BoxFace.TOP, city, day)));
      }
    }
    Material idle = appearance.materials().columns();
    Vector3d light =
        phong.reflected(idle, Phong.linear(idle.color()), top.at(0.25, 0.5), Phong.UP, 1, 1);
    return new Markup().path(tiles, "fill='{}'", Phong.display(light));
  }

  private Markup trim() {
    Tint trim = appearance.detail().trim();
    PathData rim = new PathData();
    for (Quad slope : foot.sidesUpTo(top)) {
      if (trim.strength() > 0 && (projection.faces(slope) || projection.faces(top))) {
        rim.line(projection.points(slope.c(), slope.d()));
      }
    }
    Rgb color = Phong.display(Phong.linear(trim.color()).mul(TRIM_GLOW));
    Markup svg = Markup.of("<g stroke='{}' stroke-linecap='round'>", color);
    String line = "stroke-width='{}' stroke-opacity='{}'";
    for (double spill = 1; spill <= 3 && !appearance.backdrop().transparent(); spill += 2) {
      svg.path(rim, line, spill * TRIM_SPILL_MM * unit, 2 * TRIM_SPILL * trim.strength() / spill);
    }
    return svg.path(rim, line, 2 * TRIM_MM * unit, Math.sqrt(trim.strength())).add("</g>");
  }
}
