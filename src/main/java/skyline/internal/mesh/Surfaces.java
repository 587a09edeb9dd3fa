package skyline.internal.mesh;

import org.joml.Vector3fc;
import skyline.internal.geometry.Mesh;
import skyline.internal.geometry.MeshBuilder;
import skyline.internal.geometry.Outline;
import skyline.internal.scene.appearance.NamedMaterial;
import skyline.internal.scene.city.BoxFace;
import skyline.internal.scene.city.City;
import skyline.internal.scene.city.Column;
import skyline.internal.scene.city.Inscription;
import skyline.internal.scene.city.Segment;

/** What a picture shows of a city, in as few triangles as will do. */
public final class Surfaces {
  /** Flat marks float this far off their face, clear of depth-buffer noise. */
  private static final double LIFT_MM = 0.02;

  private Surfaces() {}

  /** The plinth, with openings where lettering is engraved. */
  public static Mesh plinth(City city) {
    MeshBuilder mesh = new MeshBuilder();
    PlinthFaces.add(city.plinth(), PlinthFaces.engraved(city.inscriptions()), Outline.EMPTY, mesh);
    return mesh.build();
  }

  /** Raised letters' walls and fronts, or engraved letters' walls and floors. */
  public static Mesh lettering(City city) {
    MeshBuilder mesh = new MeshBuilder();
    Solids.addReliefs(city, city.inscriptions(), mesh);
    return mesh.build();
  }

  /** The flat lettering. */
  public static Mesh marks(City city) {
    MeshBuilder mesh = new MeshBuilder();
    for (Inscription mark : city.marks()) {
      new Extrusion(new FaceFrame(city.plinth(), mark.face()), mesh)
          .cap(mark.outline(), LIFT_MM * city.unitMm());
    }
    return mesh.build();
  }

  /** A flat tile for each idle day. */
  public static Mesh idleDays(City city) {
    MeshBuilder mesh = new MeshBuilder();
    for (Column column : city.columns()) {
      if (column.heightMm() == 0) {
        mesh.fan(corners(city, column, BoxFace.TOP, 0, LIFT_MM * city.unitMm()));
      }
    }
    return mesh.build();
  }

  /** A closed box for each segment in that material. */
  public static Mesh segments(City city, NamedMaterial material) {
    MeshBuilder mesh = new MeshBuilder();
    for (Column column : city.columns()) {
      for (Segment segment : column.segments()) {
        if (segment.material().equals(material)) {
          for (BoxFace face : BoxFace.values()) {
            mesh.fan(corners(city, column, face, segment.bottomMm(), segment.topMm()));
          }
        }
      }
    }
    return mesh.build();
  }

  /** A box with no bottom on the origin, as wide as a column and 1 high. */
  public static Mesh unitColumn(City city) {
    MeshBuilder mesh = new MeshBuilder();
    for (BoxFace face : BoxFace.values()) {
      if (face != BoxFace.BOTTOM) {
        mesh.fan(corners(city, face, 0, 0, 0, 1));
      }
    }
    return mesh.build();
  }

  private static double[][] corners(
      City city, Column column, BoxFace face, double bottomMm, double topMm) {
    double ground = city.plinth().heightMm();
    return corners(city, face, column.xMm(), column.yMm(), ground + bottomMm, ground + topMm);
  }

  private static double[][] corners(
      City city, BoxFace face, double x, double y, double bottom, double top) {
    double half = city.columnWidthMm() / 2;
    double[][] corners = new double[4][];
    for (int i = 0; i < corners.length; i++) {
      Vector3fc corner = face.corner(i);
      double z = corner.z() == 0 ? bottom : top;
      corners[i] = new double[] {x + half * corner.x(), y + half * corner.y(), z};
    }
    return corners;
  }
}
