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
    double frontMm = plinth.footDepthMm() / 2;
    double backMm = frontMm;
    // On a small plinth, the foot of raised lettering stands out beyond the plinth's own.
    for (Inscription inscription : city.inscriptions()) {
      double lowest = inscription.outline().bounds().getMinY();
      double[] tip =
          new FaceFrame(plinth, inscription.face()).point(0, lowest, inscription.reliefMm());
      frontMm = Math.max(frontMm, -tip[1]);
      backMm = Math.max(backMm, tip[1]);
      heightMm = Math.max(heightMm, tip[2]);
    }
    return new PrintSize(plinth.footLengthMm(), frontMm + backMm, heightMm, plinth.heightMm());
  }
}
