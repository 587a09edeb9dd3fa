package skyline.internal.scene.city;

import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.joml.Vector4f;
import skyline.internal.scene.appearance.Light;

/**
 * The space around a city, in which lights are placed so that one theme suits any size. X and Y run
 * from -1 to 1 across the plinth and a margin; Z is 0 on the floor and 1 at the usual tallest roof.
 */
public record Stage(Vector3fc unitMm, float radiusMm) {
  /** The floor's grid has a line for every this many days. */
  public static final double GRID_CELLS = 4;

  private static final double FLOOR_IN_RADII = 1.9;

  public static Stage around(Plinth plinth) {
    float margin = 2 * (float) plinth.heightMm();
    float halfLength = (float) plinth.footLengthMm() / 2;
    float halfDepth = (float) plinth.footDepthMm() / 2;
    float radius = Math.max((float) Math.hypot(halfLength, halfDepth), 2 * margin);
    float height = Math.max(1.75f * margin, 0.45f * radius);
    return new Stage(new Vector3f(halfLength + margin, halfDepth + margin, height), radius);
  }

  /** The distance from the centre at which the floor has faded out. */
  public double floorReachMm() {
    return FLOOR_IN_RADII * radiusMm;
  }

  public Vector3f toMm(Vector3fc point) {
    return point.mul(unitMm, new Vector3f());
  }

  /** Where a light's lamp is seen. A directional light's stands near the city, in its direction. */
  public Vector3f lampMm(Light light) {
    return light.kind() == Light.Kind.DIRECTIONAL
        ? light.position().normalize(0.45f * radiusMm, new Vector3f()).add(0, 0, 0.4f * unitMm.z())
        : toMm(light.position());
  }

  /** A light's place in millimetres with w = 1, or the unit direction towards it with w = 0. */
  public Vector4f place(Light light) {
    return light.kind() == Light.Kind.DIRECTIONAL
        ? new Vector4f(light.position().normalize(new Vector3f()), 0)
        : new Vector4f(toMm(light.position()), 1);
  }
}
