package skyline.internal.mesh;

import java.util.List;
import skyline.internal.geometry.Mesh;
import skyline.internal.geometry.MeshBuilder;
import skyline.internal.geometry.Outline;
import skyline.internal.scene.City;
import skyline.internal.scene.Column;
import skyline.internal.scene.Inscription;

/** What a picture shows of a city, in as few triangles as will do. */
public final class Surfaces {
  /** Flat marks float this share of a cell above the top, clear of depth-buffer noise. */
  private static final double MARK_LIFT = 0.008;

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

  public static Mesh monthMarks(City city) {
    MeshBuilder mesh = new MeshBuilder();
    new Extrusion(FaceFrame.of(city.plinth(), Inscription.Face.TOP), mesh)
        .cap(city.monthMarks(), MARK_LIFT * city.pitchMm());
    return mesh.build();
  }

  /** A box for each of these active days, and a flat tile for each idle one. */
  public static Mesh columns(City city, List<Column> columns) {
    MeshBuilder mesh = new MeshBuilder();
    double ground = city.plinth().heightMm();
    for (Column column : columns) {
      if (column.heightMm() == 0) {
        mesh.fan(square(city, column, ground + MARK_LIFT * city.pitchMm()));
        continue;
      }
      double[][] foot = square(city, column, ground);
      double[][] roof = square(city, column, ground + column.heightMm());
      mesh.fan(roof);
      mesh.fan(foot[3], foot[2], foot[1], foot[0]);
      for (int side = 0; side < 4; side++) {
        mesh.fan(foot[side], foot[(side + 1) % 4], roof[(side + 1) % 4], roof[side]);
      }
    }
    return mesh.build();
  }

  private static double[][] square(City city, Column column, double z) {
    double half = city.columnWidthMm() / 2;
    double x = column.xMm();
    double y = column.yMm();
    return new double[][] {
      {x - half, y - half, z},
      {x + half, y - half, z},
      {x + half, y + half, z},
      {x - half, y + half, z}
    };
  }
}
