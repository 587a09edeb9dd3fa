package skyline.internal.render.svg;

import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import skyline.internal.scene.Inscription;
import skyline.internal.scene.Plinth;

/**
 * A face of the plinth. Its corners run counter-clockwise from the bottom left, seen from outside.
 */
record Side(Vector3dc a, Vector3dc b, Vector3dc c, Vector3dc d) {
  static final Vector3dc UP = new Vector3d(0, 0, 1);

  /** The front, the right end, the back and the left end. */
  static List<Side> slopes(Plinth plinth) {
    Vector3dc[] foot = level(plinth.footLengthMm(), plinth.footDepthMm(), 0).corners();
    Vector3dc[] top = top(plinth).corners();
    List<Side> slopes = new ArrayList<>();
    for (int i = 0; i < 4; i++) {
      slopes.add(new Side(foot[i], foot[(i + 1) % 4], top[(i + 1) % 4], top[i]));
    }
    return slopes;
  }

  static Side top(Plinth plinth) {
    return level(plinth.topLengthMm(), plinth.topDepthMm(), plinth.heightMm());
  }

  static Side underside(Plinth plinth) {
    return level(plinth.footLengthMm(), -plinth.footDepthMm(), 0);
  }

  /** The faces that a lens sees. None hides another. */
  static List<Side> seen(Plinth plinth, Lens lens) {
    List<Side> all = slopes(plinth);
    all.add(underside(plinth));
    all.add(top(plinth));
    List<Side> seen = new ArrayList<>();
    for (Side side : all) {
      if (side.isSeen(lens)) {
        seen.add(side);
      }
    }
    return seen;
  }

  static Side of(Plinth plinth, Inscription.Face face) {
    return face == Inscription.Face.TOP
        ? top(plinth)
        : slopes(plinth).get(face == Inscription.Face.FRONT ? 0 : 2);
  }

  private static Side level(double length, double depth, double z) {
    return new Side(
        new Vector3d(-length / 2, -depth / 2, z),
        new Vector3d(length / 2, -depth / 2, z),
        new Vector3d(length / 2, depth / 2, z),
        new Vector3d(-length / 2, depth / 2, z));
  }

  Vector3dc[] corners() {
    return new Vector3dc[] {a, b, c, d};
  }

  Vector3d normal() {
    return new Vector3d(b).sub(a).cross(new Vector3d(d).sub(a)).normalize();
  }

  boolean isSeen(Lens lens) {
    return lens.faces(a, normal());
  }

  /** The point that far along and up the face, both from 0 to 1. */
  Vector3d at(double along, double up) {
    return new Vector3d(a).lerp(b, along).lerp(new Vector3d(d).lerp(c, along), up);
  }

  double lengthMm() {
    return at(0, 0.5).distance(at(1, 0.5));
  }

  double breadthMm() {
    return at(0.5, 0).distance(at(0.5, 1));
  }
}
