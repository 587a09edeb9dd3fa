package skyline.shape;

import skyline.mesh.Mesh;
import skyline.mesh.MeshBuilder;
import skyline.mesh.Outline;
import skyline.scene.City;
import skyline.scene.Inscription;

/** What a picture shows of a city besides its columns, in as few triangles as will do. */
public final class Surfaces {
  /** Month marks float this share of a cell above the top, clear of depth-buffer noise. */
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
    for (Inscription inscription : city.inscriptions()) {
      new Extrusion(FaceFrame.of(city.plinth(), inscription.face()), mesh).relief(inscription);
    }
    return mesh.build();
  }

  public static Mesh monthMarks(City city) {
    MeshBuilder mesh = new MeshBuilder();
    new Extrusion(FaceFrame.of(city.plinth(), Inscription.Face.TOP), mesh)
        .cap(city.monthMarks(), MARK_LIFT * city.pitchMm());
    return mesh.build();
  }
}
