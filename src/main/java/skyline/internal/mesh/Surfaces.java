package skyline.internal.mesh;

import skyline.internal.geometry.Mesh;
import skyline.internal.geometry.MeshBuilder;
import skyline.internal.geometry.Outline;
import skyline.internal.scene.City;
import skyline.internal.scene.Column;
import skyline.internal.scene.Inscription;
import skyline.internal.scene.NamedMaterial;
import skyline.internal.scene.Segment;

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
      new Extrusion(FaceFrame.of(city.plinth(), mark.face()), mesh)
          .cap(mark.outline(), LIFT_MM * city.unitMm());
    }
    return mesh.build();
  }

  public static Mesh monthMarks(City city) {
    return marks(city);
  }

  /** A flat tile for each idle day. */
  public static Mesh idleDays(City city) {
    MeshBuilder mesh = new MeshBuilder();
    for (Column column : city.columns()) {
      if (column.heightMm() == 0) {
        mesh.fan(Box.of(city, column, 0, LIFT_MM * city.unitMm()).roof());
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
          Box box = Box.of(city, column, segment.bottomMm(), segment.topMm());
          mesh.fan(box.roof());
          mesh.fan(box.floor());
          for (int wall = 0; wall < Box.WALLS; wall++) {
            mesh.fan(box.wall(wall));
          }
        }
      }
    }
    return mesh.build();
  }
}
