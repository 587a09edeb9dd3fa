package skyline.internal.render.svg;

import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import skyline.internal.scene.city.BoxFace;
import skyline.internal.scene.city.City;
import skyline.internal.scene.city.Column;

/** A flat face. Its corners run counter-clockwise from the bottom left, seen from outside. */
record Quad(Vector3dc a, Vector3dc b, Vector3dc c, Vector3dc d) {
  /** A level rectangle, from its centre and its sides. */
  static Quad level(double x, double y, double z, double length, double depth) {
    return new Quad(
        new Vector3d(x - length / 2, y - depth / 2, z),
        new Vector3d(x + length / 2, y - depth / 2, z),
        new Vector3d(x + length / 2, y + depth / 2, z),
        new Vector3d(x - length / 2, y + depth / 2, z));
  }

  /** A face of a day's column, or of its tile. */
  static Quad of(BoxFace face, City city, Column day) {
    double half = city.columnWidthMm() / 2;
    Vector3dc[] at = new Vector3dc[4];
    for (int i = 0; i < at.length; i++) {
      Vector3d fromFoot = new Vector3d(face.corner(i)).mul(half, half, day.heightMm());
      at[i] = fromFoot.add(day.xMm(), day.yMm(), city.plinth().heightMm());
    }
    return new Quad(at[0], at[1], at[2], at[3]);
  }

  /** The faces from this one up to another: the front, the right, the back and the left. */
  List<Quad> sidesUpTo(Quad top) {
    Vector3dc[] low = corners();
    Vector3dc[] high = top.corners();
    List<Quad> sides = new ArrayList<>();
    for (int i = 0; i < 4; i++) {
      sides.add(new Quad(low[i], low[(i + 1) % 4], high[(i + 1) % 4], high[i]));
    }
    return sides;
  }

  Vector3dc[] corners() {
    return new Vector3dc[] {a, b, c, d};
  }

  Vector3d normal() {
    return new Vector3d(b).sub(a).cross(new Vector3d(d).sub(a)).normalize();
  }

  /** The point that far along and up the face, both from 0 to 1. */
  Vector3d at(double along, double up) {
    return new Vector3d(a).lerp(b, along).lerp(new Vector3d(d).lerp(c, along), up);
  }

  /** The part between two shares of its height. */
  Quad band(double from, double to) {
    return new Quad(at(0, from), at(1, from), at(1, to), at(0, to));
  }

  double lengthMm() {
    return at(0, 0.5).distance(at(1, 0.5));
  }

  double breadthMm() {
    return at(0.5, 0).distance(at(0.5, 1));
  }
}
