package skyline.internal.mesh;

import skyline.internal.scene.city.City;
import skyline.internal.scene.city.Inscription;
import skyline.internal.scene.city.Plinth;

/**
 * A printed city's measures.
 *
 * @param swapAtMm the height at which to change filament by hand: where the columns begin
 */
public record PrintSize(double lengthMm, double depthMm, double heightMm, double swapAtMm) {
  public static PrintSize of(City city) {
    Plinth plinth = city.plinth();
    double heightMm = city.heightMm();
    for (Inscription inscription : city.inscriptions()) {
      if (inscription.face() == Inscription.Face.TOP) {
        heightMm = Math.max(heightMm, plinth.heightMm() + inscription.reliefMm());
      }
    }
    return new PrintSize(plinth.footLengthMm(), plinth.footDepthMm(), heightMm, plinth.heightMm());
  }
}
