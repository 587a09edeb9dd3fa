package skyline.internal.render.svg;

import static org.joml.Math.lerp;
import static skyline.internal.scene.ShadingConstants.COLUMN_FOOT;
import static skyline.internal.scene.ShadingConstants.COLUMN_RISE_MM;
import static skyline.internal.scene.ShadingConstants.EDGE_FOOT;
import static skyline.internal.scene.ShadingConstants.EDGE_PALING;
import static skyline.internal.scene.ShadingConstants.GLOW_ALTITUDE;
import static skyline.internal.scene.ShadingConstants.GLOW_BASE;
import static skyline.internal.scene.ShadingConstants.GLOW_FOOT;
import static skyline.internal.scene.ShadingConstants.GLOW_ROOF;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.locationtech.jts.geom.CoordinateArrays;
import org.locationtech.jts.geom.Envelope;
import skyline.internal.scene.BoxFace;
import skyline.internal.scene.Column;
import skyline.internal.scene.Material;
import skyline.internal.scene.OcclusionCuller;
import skyline.internal.scene.Rgb;
import skyline.internal.scene.Segment;

/** An active day's column as the camera sees it, shaded as columns.glsl would. */
final class ShadedColumn {
  private static final int MOST_STEPS = 8;
  private static final List<BoxFace> SIDES =
      List.of(BoxFace.FRONT, BoxFace.RIGHT, BoxFace.BACK, BoxFace.LEFT);

  final Column day;
  final Quad roof;
  final Material material;
  final Rgb roofColor;
  final Rgb edgeColor;

  /** Those in sight. */
  final List<Wall> walls = new ArrayList<>();

  private final DrawContext context;

  /**
   * One side of the column.
   *
   * @param hidden the share of its height that nearer columns hide
   * @param bands from the top down, as far as any is in sight
   */
  record Wall(Quad face, double hidden, List<Band> bands) {}

  /**
   * One segment's part of a wall.
   *
   * @param top as a share of the wall's height
   * @param seenMm how much of its height is in sight
   */
  record Band(double top, double seenMm, WallGradients.Ramp ramp, Rgb edgeColor) {}

  private ShadedColumn(DrawContext context, Column day, OcclusionCuller culler) {
    this.context = context;
    this.day = day;
    roof = Quad.of(BoxFace.TOP, context.city, day);
    material = day.roof(context.appearance.materials().columns());
    Vector3d light = light(material, axis(1), Phong.UP);
    roofColor = shown(light);
    edgeColor = edge(material, light, 1);
    for (BoxFace side : SIDES) {
      Quad face = Quad.of(side, context.city, day);
      if (context.projection.faces(face)) {
        double hiddenMm = hiddenMm(context, culler, face);
        culler.raise(face.d().x(), face.d().y(), face.c().x(), face.c().y(), face.c().z());
        walls.add(wall(face, hiddenMm));
      }
    }
    // A roof needs something to rise on.
    if (walls.stream().anyMatch(wall -> wall.hidden() < 1)) {
      walls.removeIf(wall -> wall.hidden() >= 1);
    }
  }

  /** The columns in sight, each after all that it can hide. */
  static List<ShadedColumn> backToFront(DrawContext context) {
    Projection projection = context.projection;
    List<Column> days = new ArrayList<>(context.city.columns());
    // On a grid, a column can hide only those that are no nearer along either axis.
    days.sort(
        Comparator.comparingDouble((Column day) -> projection.distanceAlong(0, day.xMm()))
            .thenComparingDouble(day -> projection.distanceAlong(1, day.yMm())));
    OcclusionCuller culler =
        new OcclusionCuller(context.city.plinth(), context.picture.camera().eye());
    Envelope frame = new Envelope(0, context.width, 0, context.height);

    List<ShadedColumn> columns = new ArrayList<>();
    for (Column day : days) {
      Envelope bounds = new Envelope();
      boolean seen = false;
      for (BoxFace side : SIDES) {
        Quad face = Quad.of(side, context.city, day);
        bounds.expandToInclude(CoordinateArrays.envelope(projection.points(face.corners())));
        seen |= hiddenMm(context, culler, face) < day.heightMm();
      }
      if (seen && bounds.intersects(frame)) {
        columns.add(new ShadedColumn(context, day, culler));
      }
    }
    Collections.reverse(columns);
    return columns;
  }

  private static double hiddenMm(DrawContext context, OcclusionCuller culler, Quad wall) {
    double zMm = culler.hiddenUpTo(wall.a().x(), wall.a().y(), wall.b().x(), wall.b().y());
    return Math.max(0, zMm - context.groundMm);
  }

  /** At most that many of the columns, the tallest first. */
  static List<ShadedColumn> tallest(List<ShadedColumn> columns, int most) {
    List<ShadedColumn> sorted = new ArrayList<>(columns);
    sorted.sort(Comparator.comparingDouble(column -> -column.day.heightMm()));
    return sorted.subList(0, Math.min(most, sorted.size()));
  }

  /** The point on the column's axis at that share of its height. */
  Vector3d axis(double share) {
    return new Vector3d(day.xMm(), day.yMm(), context.groundMm + share * day.heightMm());
  }

  private Wall wall(Quad face, double hiddenMm) {
    List<Band> bands = new ArrayList<>();
    for (int i = day.segments().size() - 1; i >= 0; i--) {
      Segment segment = day.segments().get(i);
      if (bands.isEmpty() || segment.topMm() > hiddenMm) {
        bands.add(band(face, segment, Math.max(hiddenMm, segment.bottomMm())));
      }
    }
    return new Wall(face, hiddenMm / day.heightMm(), bands);
  }

  /** Shaded at even steps down to {@code lowestMm}. A metal's sheen needs shorter steps. */
  private Band band(Quad face, Segment segment, double lowestMm) {
    Material material = segment.material().material();
    double tallMm = segment.topMm() - segment.bottomMm();
    double stepMm = context.city.pitchMm() * (material.metal() > 0.5 ? 0.9 : 2);
    int steps = (int) Math.min(MOST_STEPS, Math.ceil(tallMm / stepMm));
    double seenMm = Math.max(0, segment.topMm() - lowestMm);
    Vector3d normal = face.normal();
    List<Rgb> colors = new ArrayList<>();
    Rgb edge = edgeColor;
    for (int step = 0; step <= steps && step - 0.8 < steps * seenMm / tallMm; step++) {
      double up = (segment.topMm() - tallMm * (0.03 + 0.94 * step / steps)) / day.heightMm();
      Vector3d light = light(material, face.at(0.5, up), normal);
      colors.add(shown(light));
      edge = step == 0 ? edge(material, light, up) : edge;
    }
    return new Band(
        segment.topMm() / day.heightMm(), seenMm, new WallGradients.Ramp(steps, colors), edge);
  }

  private Vector3d light(Material material, Vector3dc point, Vector3dc normal) {
    double above = point.z() - context.groundMm;
    double up =
        1
            + (above - day.heightMm())
                / Math.max(day.heightMm(), COLUMN_RISE_MM * context.city.unitMm());
    double altitude = above / context.palestAtMm;
    Vector3d color =
        paled(material, context.appearance.detail().paling() * altitude * altitude)
            .mul(lerp(COLUMN_FOOT, 1, up));
    if (normal.z() == 0 && context.appearance.detail().windows().strength() > 0) {
      color.mul(Windows.WALL_SHADE);
    }
    double glow =
        lerp(GLOW_FOOT, 1, up * up * up)
            * (GLOW_BASE + GLOW_ALTITUDE * altitude + GLOW_ROOF * normal.z());
    return context
        .phong
        .amongColumns(material, color, point, normal)
        .fma(material.glow() * glow, color);
  }

  private Rgb edge(Material material, Vector3dc faceLight, double up) {
    double strength = context.appearance.detail().edges() * (EDGE_FOOT + up * up);
    return shown(paled(material, EDGE_PALING).mul(0.7 * strength).fma(0.9, faceLight));
  }

  private Rgb shown(Vector3dc light) {
    return GlowLayer.bloomed(context.appearance.backdrop(), Phong.display(light));
  }

  private static Vector3d paled(Material material, double share) {
    Vector3d color = Phong.linear(material.color());
    return color.lerp(new Vector3d(Phong.brightest(color)), share);
  }
}
