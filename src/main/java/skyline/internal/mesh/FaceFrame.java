package skyline.internal.mesh;

import java.util.List;
import skyline.internal.geometry.Outline;
import skyline.internal.scene.city.Inscription.Face;
import skyline.internal.scene.city.Plinth;

/**
 * Places a face's lettering in the world. On the slopes, relief does not leave the face squarely:
 * it climbs, so that no letter's underside and no cavity's ceiling needs support.
 */
public final class FaceFrame {
  private static final double CLIMB_RADIANS = Math.toRadians(46);

  private final Plinth plinth;
  private final Face face;
  private final double slantMm;
  private final double outwardPerRelief;
  private final double upwardPerRelief;

  public FaceFrame(Plinth plinth, Face face) {
    this.plinth = plinth;
    this.face = face;
    double run = (plinth.footDepthMm() - plinth.topDepthMm()) / 2;
    slantMm = Math.hypot(run, plinth.heightMm());
    double normalClimb = Math.atan2(run, plinth.heightMm());
    double travel = 1 / Math.cos(CLIMB_RADIANS - normalClimb);
    outwardPerRelief = travel * Math.cos(CLIMB_RADIANS);
    upwardPerRelief = travel * Math.sin(CLIMB_RADIANS);
  }

  /** The x, y and z of an outline's point (u, v) when it stands {@code out} mm off the face. */
  public double[] point(double u, double v, double out) {
    if (face == Face.TOP) {
      return new double[] {u, v, plinth.heightMm() + out};
    }
    // Interpolating lands exactly on the plinth's edges, where other faces must meet this one.
    double up = v / slantMm + 0.5;
    double fromCentre =
        (plinth.footDepthMm() * (1 - up) + plinth.topDepthMm() * up) / 2 + out * outwardPerRelief;
    double z = plinth.heightMm() * up + out * upwardPerRelief;
    return face == Face.FRONT ? new double[] {u, -fromCentre, z} : new double[] {-u, fromCentre, z};
  }

  /** The whole face. */
  Outline boundary() {
    double top = plinth.topLengthMm() / 2;
    if (face == Face.TOP) {
      return Outline.rectangle(-top, -plinth.topDepthMm() / 2, top, plinth.topDepthMm() / 2);
    }
    double foot = plinth.footLengthMm() / 2;
    double half = slantMm / 2;
    return new Outline(List.of(new double[] {-foot, -half, foot, -half, top, half, -top, half}));
  }
}
