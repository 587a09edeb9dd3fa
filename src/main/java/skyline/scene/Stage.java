package skyline.scene;

import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.joml.Vector4f;

/**
 * The space around a city, in which lights are placed so that one theme suits any size. X and Y run
 * from -1 to 1 across the plinth and a margin; Z is 0 on the floor and 1 at the usual tallest roof.
 */
public record Stage(Vector3fc unitMm, float radiusMm) {
  public static Stage around(Plinth plinth) {
    float margin = 2 * (float) plinth.heightMm();
    float halfLength = (float) plinth.footLengthMm() / 2;
    float halfDepth = (float) plinth.footDepthMm() / 2;
    float radius = Math.max((float) Math.hypot(halfLength, halfDepth), 2 * margin);
    float height = Math.max(1.75f * margin, 0.45f * radius);
    return new Stage(new Vector3f(halfLength + margin, halfDepth + margin, height), radius);
  }

  public Vector3f toMm(Vector3fc point) {
    return point.mul(unitMm, new Vector3f());
  }

  /** A light's place in millimetres with w = 1, or the unit direction towards it with w = 0. */
  public Vector4f place(Light light) {
    return light.kind() == Light.Kind.DIRECTIONAL
        ? new Vector4f(light.position().normalize(new Vector3f()), 0)
        : new Vector4f(toMm(light.position()), 1);
  }
}
