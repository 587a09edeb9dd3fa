package skyline.internal.scene.city;

import java.util.List;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * The faces of a column's box, whose x and y run from -1 to 1 and whose z runs from 0 to 1. Corners
 * are counter-clockwise from outside; a wall's first two are at its foot.
 */
public enum BoxFace {
  TOP(-1, -1, 1, 1, -1, 1, 1, 1, 1, -1, 1, 1),
  FRONT(-1, -1, 0, 1, -1, 0, 1, -1, 1, -1, -1, 1),
  RIGHT(1, -1, 0, 1, 1, 0, 1, 1, 1, 1, -1, 1),
  BACK(1, 1, 0, -1, 1, 0, -1, 1, 1, 1, 1, 1),
  LEFT(-1, 1, 0, -1, -1, 0, -1, -1, 1, -1, 1, 1),
  BOTTOM(-1, 1, 0, 1, 1, 0, 1, -1, 0, -1, -1, 0);

  public static final List<BoxFace> WALLS = List.of(FRONT, RIGHT, BACK, LEFT);

  @SuppressWarnings("ImmutableEnumChecker") // Read-only views, in an array that is never shared.
  private final Vector3fc[] corners = new Vector3fc[4];

  @SuppressWarnings("ImmutableEnumChecker")
  private final Vector3fc normal;

  BoxFace(int... xyz) {
    for (int i = 0; i < corners.length; i++) {
      corners[i] = new Vector3f(xyz[3 * i], xyz[3 * i + 1], xyz[3 * i + 2]);
    }
    Vector3f diagonal = new Vector3f(corners[2]).sub(corners[0]);
    normal = new Vector3f(corners[1]).sub(corners[0]).cross(diagonal).normalize();
  }

  /** One of its four corners. */
  public Vector3fc corner(int index) {
    return corners[index];
  }

  public Vector3fc normal() {
    return normal;
  }
}
