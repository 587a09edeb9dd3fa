package skyline.internal.render.svg;

import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;
import skyline.internal.scene.Column;
import skyline.internal.scene.Material;
import skyline.internal.scene.Rgb;

/** An active day's column as the camera sees it, shaded as columns.glsl would. */
final class Tower {
  /** The shares of a wall's height at which it is shaded. */
  private static final double[] HEIGHTS = {0.12, 0.42, 0.7, 0.94};

  private static final int[][] NORMALS = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};

  final Column column;
  final double[] outline;

  /** Those that face the camera. */
  final List<Wall> walls = new ArrayList<>();

  private final View view;
  private final Material material;
  private final Vector3dc color;
  private final double[] roof;
  private final VisibilityBuffer sight;
  private final int roofFace;
  private final Vector3dc roofLight;
  private int roofArea;

  /** A point of a wall: how far down the picture it is, its colour, and whether it is in sight. */
  record Sample(double y, Rgb color, boolean seen) {}

  /** A wall in the world and in the picture. */
  final class Wall {
    final Side side;
    final double[] ring;
    private final Vector3dc normal;
    private final int face;
    private final List<Sample> samples = new ArrayList<>();
    private int area;

    private Wall(Side side, Vector3dc normal) {
      this.side = side;
      this.normal = normal;
      ring = view.lens.see(side.corners());
      face = sight.paint(ring);
    }

    boolean isSeen() {
      return area > 0;
    }

    boolean isSeenAt(double along, double up) {
      return sight.shows(face, view.lens.see(side.at(along, up)));
    }

    /** From the foot up. One will do for a hidden wall. */
    List<Sample> samples() {
      if (samples.isEmpty()) {
        for (double height : isSeen() ? HEIGHTS : new double[] {0.7}) {
          Vector3d point = side.at(0.5, height);
          Rgb shade = Shading.shown(light(point, normal));
          samples.add(new Sample(view.lens.see(point)[1], shade, isSeenAt(0.5, height)));
        }
      }
      return samples;
    }
  }

  private Tower(View view, VisibilityBuffer sight, Column column, double[] outline, double[] roof) {
    this.view = view;
    this.sight = sight;
    this.column = column;
    this.outline = outline;
    this.roof = roof;
    material = column.roof(view.appearance.materials().columns());
    color = Shading.linear(material.color());
    for (int[] normal : NORMALS) {
      addWall(normal[0], normal[1]);
    }
    roofFace = sight.paint(roof() == null ? new double[2] : roof);
    roofLight = light(axis(1), Side.UP);
  }

  /** The columns in the picture, each after all that it can hide. */
  static List<Tower> backToFront(View view) {
    Lens lens = view.lens;
    List<Column> columns = new ArrayList<>(view.city.columns());
    // On a grid, a column can hide only those that are no nearer along either axis.
    columns.sort(
        (one, other) -> {
          int byWeek =
              Double.compare(lens.remoteness(0, other.xMm()), lens.remoteness(0, one.xMm()));
          return byWeek != 0
              ? byWeek
              : Double.compare(lens.remoteness(1, other.yMm()), lens.remoteness(1, one.yMm()));
        });
    List<Tower> towers = new ArrayList<>();
    VisibilityBuffer sight = new VisibilityBuffer(view);
    double half = view.city.columnWidthMm() / 2;
    for (Column column : columns) {
      if (column.heightMm() > 0) {
        double x = column.xMm();
        double y = column.yMm();
        double[] roof = lens.rectangle(x, y, view.groundMm() + column.heightMm(), half, half);
        double[] outline = Polygons.hull(lens.rectangle(x, y, view.groundMm(), half, half), roof);
        if (lens.shows(outline)) {
          towers.add(new Tower(view, sight, column, outline, roof));
        }
      }
    }
    int[] areas = sight.areas();
    for (Tower tower : towers) {
      tower.roofArea = areas[tower.roofFace];
      for (Wall wall : tower.walls) {
        wall.area = areas[wall.face];
      }
    }
    return towers;
  }

  /** The point on the column's axis at that share of its height. */
  Vector3d axis(double share) {
    return new Vector3d(column.xMm(), column.yMm(), view.groundMm() + share * column.heightMm());
  }

  /** Null when seen from below. */
  double @Nullable [] roof() {
    return view.lens.faces(axis(1), Side.UP) ? roof : null;
  }

  Rgb roofColor() {
    return Shading.shown(roofLight);
  }

  Rgb edgeColor() {
    Vector3d pale = new Vector3d(color).lerp(new Vector3d(Shading.brightest(color)), 0.3);
    Vector3d light = new Vector3d(roofLight).mul(0.9);
    return Shading.shown(light.fma(view.appearance.detail().edges(), pale));
  }

  /** The colour of the column as a whole, for its reflection and its glow. */
  Rgb hue() {
    return material.color();
  }

  boolean isRoofSeen() {
    return roofArea > 0;
  }

  /** Grows with the area that no other column hides, from 0. */
  int exposure() {
    int area = roofArea;
    for (Wall wall : walls) {
      area += wall.area;
    }
    return area;
  }

  private void addWall(int x, int y) {
    double half = view.city.columnWidthMm() / 2;
    Vector3d normal = new Vector3d(x, y, 0);
    if (!view.lens.faces(axis(0).fma(half, normal), normal)) {
      return;
    }
    Side side =
        new Side(
            axis(0).add(half * (x + y), half * (y - x), 0),
            axis(0).add(half * (x - y), half * (y + x), 0),
            axis(1).add(half * (x - y), half * (y + x), 0),
            axis(1).add(half * (x + y), half * (y - x), 0));
    walls.add(new Wall(side, normal));
  }

  private Vector3d light(Vector3dc point, Vector3dc normal) {
    double above = point.z() - view.groundMm();
    double up = 1 + (above - column.heightMm()) / Math.max(column.heightMm(), 2 * view.unitMm);
    double altitude = above / view.palestAtMm;
    Vector3d paled =
        new Vector3d(color)
            .lerp(new Vector3d(Shading.brightest(color)), 0.2 * altitude * altitude)
            .mul(0.62 + 0.38 * up);
    if (normal.z() == 0 && view.appearance.detail().windows().strength() > 0) {
      paled.mul(Windows.WALL_SHADE);
    }
    double glow =
        material.glow() * (0.12 + 0.88 * up * up * up) * (0.55 + 0.6 * altitude + 0.5 * normal.z());
    return view.shading.phong(
        new Material(
            material.color(), material.specular(), material.shininess(), material.metal(), glow),
        paled,
        point,
        normal,
        keyLit(point, normal),
        view.rooftops.openness(point, normal));
  }

  /** Two rays, side by side, let a face lie half in shadow. */
  private double keyLit(Vector3dc point, Vector3dc normal) {
    Vector3d toLight = view.shading.key().toLight(point);
    if (toLight.dot(normal) <= 0) {
      return 0;
    }
    double pitch = view.city.pitchMm();
    double clearance = (1 - normal.z()) * view.city.gapMm() / 2 + 0.01 * pitch;
    double lit = 0;
    for (int sign = -1; sign <= 1; sign += 2) {
      double aside = sign * 0.22 * pitch;
      Vector3d from = new Vector3d(point).fma(clearance, normal);
      from.add(aside * (1 - Math.abs(normal.x())), aside * (1 - Math.abs(normal.y())), 0);
      lit += view.rooftops.blocks(from, toLight) ? 0 : 0.5;
    }
    return lit;
  }
}
