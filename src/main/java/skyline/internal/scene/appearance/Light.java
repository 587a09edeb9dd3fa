package skyline.internal.scene.appearance;

import static org.joml.Math.clamp;

import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * A light that stands with the city and turns with it.
 *
 * @param position in stage units (see {@link Stage}); for a directional light, where it shines from
 * @param target where a spot light points, in stage units
 * @param range the distance at which a point or spot light has fallen to half, in stage radii
 * @param coneDegrees the angle from a spot light's axis at which its light ends
 * @param shown whether its lamp is seen, which helps only where the light is the subject
 */
public record Light(
    Kind kind,
    Rgb color,
    double intensity,
    Vector3fc position,
    Vector3fc target,
    double range,
    double coneDegrees,
    boolean shown) {
  /** The share of a spot light's cone that is fully lit. The rest is its soft edge. */
  public static final double CONE_CORE = 0.55;

  /** The size of a lamp as it is seen, in stage radii. */
  public static final double BULB_IN_RADII = 0.011;

  public static final double GLOW_IN_BULBS = 15;
  public static final double BEAM_IN_BULBS = 48;

  /** The kinds of light. */
  public enum Kind {
    DIRECTIONAL,
    POINT,
    SPOT
  }

  public static Light directional(Rgb color, double intensity, Vector3fc from) {
    return new Light(Kind.DIRECTIONAL, color, intensity, from, new Vector3f(), 1, 90, false);
  }

  public Light withColor(Rgb other) {
    return new Light(kind, other, intensity, position, target, range, coneDegrees, shown);
  }

  public Light times(double factor) {
    return new Light(kind, color, factor * intensity, position, target, range, coneDegrees, shown);
  }

  public Light withLamp(boolean seen) {
    return new Light(kind, color, intensity, position, target, range, coneDegrees, seen);
  }

  /**
   * This light carried around the city and lifted, never into the floor. Its lamp shows where to.
   */
  public Light moved(double aroundDegrees, double up) {
    Vector3f moved = position.rotateZ((float) Math.toRadians(aroundDegrees), new Vector3f());
    moved.z = (float) clamp(0.2, 4, moved.z + up);
    return new Light(kind, color, intensity, moved, target, range, coneDegrees, true);
  }
}
