package skyline.internal.mesh;

import skyline.internal.geometry.MeshBuilder;
import skyline.internal.geometry.Outline;
import skyline.internal.geometry.Triangulation;
import skyline.internal.scene.city.Inscription;

/** Adds the pieces of outlines that are pushed out of one face of the plinth, or into it. */
record Extrusion(FaceFrame frame, MeshBuilder mesh) {

  /** The walls and the far end of an inscription, open where it meets the face. */
  void relief(Inscription inscription) {
    walls(inscription.outline(), 0, inscription.reliefMm());
    cap(inscription.outline(), inscription.reliefMm());
  }

  /** The inscription as closed bodies: raised letters, or the inlay that fills engraved ones. */
  void body(Inscription inscription) {
    double inner = Math.min(0, inscription.reliefMm());
    double outer = Math.max(0, inscription.reliefMm());
    walls(inscription.outline(), inner, outer);
    for (double[] triangle : Triangulation.of(inscription.outline())) {
      mesh.triangle(at(triangle, 0, outer), at(triangle, 2, outer), at(triangle, 4, outer));
      mesh.triangle(at(triangle, 0, inner), at(triangle, 4, inner), at(triangle, 2, inner));
    }
  }

  /** The outline filled, facing out. */
  void cap(Outline outline, double out) {
    for (double[] triangle : Triangulation.of(outline)) {
      mesh.triangle(at(triangle, 0, out), at(triangle, 2, out), at(triangle, 4, out));
    }
  }

  /** Walls face away from the ink when they go outward, and into it when they go inward. */
  private void walls(Outline outline, double from, double to) {
    for (double[] ring : outline.rings()) {
      for (int a = ring.length - 2, b = 0; b < ring.length; a = b, b += 2) {
        mesh.fan(at(ring, a, from), at(ring, b, from), at(ring, b, to), at(ring, a, to));
      }
    }
  }

  private double[] at(double[] ring, int index, double out) {
    return frame.point(ring[index], ring[index + 1], out);
  }
}
