package skyline.internal.mesh;

import java.util.ArrayList;
import java.util.List;
import skyline.internal.geometry.MeshBuilder;
import skyline.internal.geometry.Outline;
import skyline.internal.scene.city.Inscription;
import skyline.internal.scene.city.Inscription.Face;
import skyline.internal.scene.city.Plinth;

/** The plinth's six faces, with openings where other surfaces join them. */
final class PlinthFaces {
  private PlinthFaces() {}

  /** Leaves an opening for each of the inscriptions, and {@code topOpening} in the top. */
  static void add(Plinth plinth, List<Inscription> openings, Outline topOpening, MeshBuilder mesh) {
    double footX = plinth.footLengthMm() / 2;
    double footY = plinth.footDepthMm() / 2;
    double topX = plinth.topLengthMm() / 2;
    double topY = plinth.topDepthMm() / 2;
    mesh.fan(
        new double[] {-footX, -footY, 0},
        new double[] {-footX, footY, 0},
        new double[] {footX, footY, 0},
        new double[] {footX, -footY, 0});
    for (int end = -1; end <= 1; end += 2) {
      mesh.fan(
          new double[] {end * footX, -end * footY, 0},
          new double[] {end * footX, end * footY, 0},
          new double[] {end * topX, end * topY, plinth.heightMm()},
          new double[] {end * topX, -end * topY, plinth.heightMm()});
    }
    for (Face face : Face.values()) {
      FaceFrame frame = new FaceFrame(plinth, face);
      List<Outline> parts = new ArrayList<>(List.of(frame.boundary()));
      if (face == Face.TOP) {
        parts.add(topOpening.reversed());
      }
      for (Inscription inscription : openings) {
        if (inscription.face() == face) {
          parts.add(inscription.outline().reversed());
        }
      }
      new Extrusion(frame, mesh).cap(Outline.join(parts), 0);
    }
  }

  static List<Inscription> engraved(List<Inscription> inscriptions) {
    return inscriptions.stream().filter(inscription -> inscription.reliefMm() < 0).toList();
  }
}
