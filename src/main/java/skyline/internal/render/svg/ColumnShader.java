package skyline.internal.render.svg;

import static org.joml.Math.lerp;
import static skyline.internal.scene.appearance.ShadingConstants.COLUMN_FOOT;
import static skyline.internal.scene.appearance.ShadingConstants.COLUMN_RISE_MM;
import static skyline.internal.scene.appearance.ShadingConstants.EDGE_FOOT;
import static skyline.internal.scene.appearance.ShadingConstants.EDGE_PALING;
import static skyline.internal.scene.appearance.ShadingConstants.GLOW_ALTITUDE;
import static skyline.internal.scene.appearance.ShadingConstants.GLOW_BASE;
import static skyline.internal.scene.appearance.ShadingConstants.GLOW_FOOT;
import static skyline.internal.scene.appearance.ShadingConstants.GLOW_ROOF;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.locationtech.jts.geom.CoordinateArrays;
import org.locationtech.jts.geom.Envelope;
import skyline.internal.render.svg.ShadedColumn.Band;
import skyline.internal.render.svg.ShadedColumn.Wall;
import skyline.internal.render.svg.markup.WallGradients;
import skyline.internal.scene.appearance.Material;
import skyline.internal.scene.appearance.Rgb;
import skyline.internal.scene.appearance.SurfaceDetail;
import skyline.internal.scene.city.BoxFace;
import skyline.internal.scene.city.Column;
import skyline.internal.scene.city.OcclusionCuller;
import skyline.internal.scene.city.Segment;

/** Finds the columns and walls that are in sight, and shades them as columns.glsl would. */
final class ColumnShader extends Layer {
  private static final int MOST_STEPS = 8;

  private final OcclusionCuller culler = new OcclusionCuller(city.plinth(), picture.camera().eye());
  private final double palestAtMm = city.palestAtMm();
  private final SurfaceDetail detail = appearance.detail();

  ColumnShader(Layer drawing) {
    super(drawing);
  }

  /** Each comes after all that it can hide. */
  List<ShadedColumn> backToFront() {
    List<Column> days = new ArrayList<>(city.columns());
    days.sort(projection::nearestFirst);
    List<ShadedColumn> columns = new ArrayList<>();
    for (Column day : days) {
      if (day.heightMm() > 0 && isSeen(day)) {
        columns.add(shade(day));
      }
    }
    Collections.reverse(columns);
    return columns;
  }

  private boolean isSeen(Column day) {
    Envelope bounds = new Envelope();
    boolean uncovered = false;
    for (BoxFace side : BoxFace.WALLS) {
      Quad face = Quad.of(side, city, day);
      bounds.expandToInclude(CoordinateArrays.envelope(projection.corners(face)));
      uncovered |= hiddenMm(face) < day.heightMm();
    }
    return uncovered && bounds.intersects(new Envelope(0, width, 0, height));
  }

  private double hiddenMm(Quad wall) {
    double zMm = culler.hiddenUpTo(wall.a().x(), wall.a().y(), wall.b().x(), wall.b().y());
    return Math.max(0, zMm - groundMm);
  }

  private ShadedColumn shade(Column day) {
    List<Wall> facing = new ArrayList<>();
    for (BoxFace side : BoxFace.WALLS) {
      Quad face = Quad.of(side, city, day);
      if (projection.faces(face)) {
        facing.add(wall(day, face));
        culler.raise(face.d().x(), face.d().y(), face.c().x(), face.c().y(), face.c().z());
      }
    }
    List<Wall> seen = new ArrayList<>(facing);
    seen.removeIf(wall -> wall.hidden() >= 1);
    Quad roof = Quad.of(BoxFace.TOP, city, day);
    Material material = day.roof(appearance.materials().columns());
    Vector3d light = light(day, material, roof.at(0.5, 0.5), Phong.UP);
    // A roof needs walls to rise on, even if they end up hidden.
    List<Wall> walls = seen.isEmpty() ? facing : seen;
    return new ShadedColumn(day, material, roof, shown(light), edge(material, light, 1), walls);
  }

  private Wall wall(Column day, Quad face) {
    double hiddenMm = hiddenMm(face);
    // Many walls show only a sliver, through the gap between two columns.
    double mostlyMm = hiddenMm(new Quad(face.at(0.4, 0), face.at(0.6, 0), face.c(), face.d()));
    double facing = projection.toEye(face.a()).dot(face.normal());
    List<Band> bands = new ArrayList<>();
    for (int i = day.segments().size() - 1; i >= 0; i--) {
      Segment segment = day.segments().get(i);
      double seenMm = above(segment, hiddenMm);
      if (bands.isEmpty() || seenMm > 0) {
        double exposureMm = facing * lerp(seenMm, above(segment, mostlyMm), 0.8);
        bands.add(band(day, face, segment, seenMm, exposureMm));
      }
    }
    return new Wall(face, hiddenMm / day.heightMm(), bands);
  }

  private static double above(Segment segment, double heightMm) {
    return Math.max(0, segment.topMm() - Math.max(heightMm, segment.bottomMm()));
  }

  /** Shaded at even steps from the top, which a metal's sheen needs to be shorter. */
  private Band band(Column day, Quad face, Segment segment, double seenMm, double exposureMm) {
    Material material = segment.material().material();
    double tallMm = segment.topMm() - segment.bottomMm();
    double stepMm = (material.metal() > 0.5 ? 2.2 : 5) * Math.min(city.unitMm(), phong.cellUnitMm);
    int steps = (int) Math.min(MOST_STEPS, Math.ceil(tallMm / stepMm));
    double up = segment.topMm() / day.heightMm();
    List<Rgb> colors = new ArrayList<>();
    Rgb edge = material.color();
    for (int step = 0; step <= steps && step - 0.8 < steps * seenMm / tallMm; step++) {
      double down = tallMm / day.heightMm() * lerp(0.03, 0.97, (double) step / steps);
      Vector3d light = light(day, material, face.at(0.5, up - down), face.normal());
      colors.add(shown(light));
      edge = step == 0 ? edge(material, light, up) : edge;
    }
    return new Band(up, exposureMm, new WallGradients.Ramp(steps, colors), edge);
  }

  private Vector3d light(Column day, Material material, Vector3dc point, Vector3dc normal) {
    double belowRoofMm = groundMm + day.heightMm() - point.z();
    double up = 1 - belowRoofMm / Math.max(day.heightMm(), COLUMN_RISE_MM * phong.cellUnitMm);
    double altitude = (point.z() - groundMm) / palestAtMm;
    Vector3d color = paled(material, detail.paling() * altitude * altitude);
    boolean glazed = normal.z() == 0 && detail.windows().strength() > 0;
    color.mul(lerp(COLUMN_FOOT, 1, up) * (glazed ? WindowLayer.WALL_SHADE : 1));
    double place = GLOW_BASE + GLOW_ALTITUDE * altitude + GLOW_ROOF * normal.z();
    double glow = material.glow() * lerp(GLOW_FOOT, 1, up * up * up) * place;
    return phong.amongColumns(material, color, point, normal).fma(glow, color);
  }

  private Rgb edge(Material material, Vector3dc faceLight, double up) {
    double strength = ColumnLayer.EDGE_OPACITY * detail.edges() * (EDGE_FOOT + up * up);
    return shown(paled(material, EDGE_PALING).mul(strength).add(faceLight));
  }

  private Rgb shown(Vector3dc light) {
    return BloomLayer.overCity(appearance.backdrop(), Phong.display(light));
  }

  private static Vector3d paled(Material material, double share) {
    Vector3d color = Phong.linear(material.color());
    return color.lerp(new Vector3d(Phong.brightest(color)), share);
  }
}
