package skyline.internal.scene.city;

import skyline.internal.geometry.Outline;

/**
 * Lettering on one face of the plinth.
 *
 * @param outline in millimetres in the face's plane, from its centre, as someone facing it reads it
 * @param reliefMm how far it stands out of the face; negative when engraved
 */
public record Inscription(Face face, Outline outline, double reliefMm) {
  /** The faces that carry lettering. The top is read from the front. */
  public enum Face {
    FRONT,
    BACK,
    TOP
  }
}
