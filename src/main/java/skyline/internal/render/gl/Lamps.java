package skyline.internal.render.gl;

import static org.joml.Math.clamp;
import static skyline.internal.scene.ShadingConstants.BEAM_STRENGTH;

import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.joml.Vector4fc;
import skyline.internal.render.gl.device.Texture;
import skyline.internal.render.shading.Shader;
import skyline.internal.render.shading.Uniforms;
import skyline.internal.scene.Light;
import skyline.internal.scene.Plinth;
import skyline.internal.scene.Stage;

/** Draws the lamps that are shown. */
final class Lamps {

  private Lamps() {}

  /** Draws over one tile, whose place in the picture is {@code rectangle}. */
  static void draw(Quad quad, Frame tile, double[] rectangle, Texture city) {
    Stage stage = Stage.around(tile.city().plinth());
    for (Light light : tile.appearance().lighting().lamps()) {
      Vector3f place = stage.lampMm(light);
      Vector3f seen = tile.camera().project(place.x, place.y, place.z);
      if (Math.abs(seen.z) > 1) {
        continue;
      }
      double bulbs =
          (light.kind() == Light.Kind.POINT ? Light.GLOW_IN_BULBS : Light.BEAM_IN_BULBS)
              * tile.options().style().glows().halo();
      double pixels = bulbs * Light.BULB_IN_RADII * stage.radiusMm() / tile.pixelMm();
      quad.use(Shader.LAMP)
          .set("rectangle", seen.x, seen.y, 2 * pixels / tile.width(), 2 * pixels / tile.height())
          .set("tile", rectangle)
          .set("city", 0, city)
          .set(new Uniforms().set("color", light.color().encoded()))
          .set("bulb", 1 / bulbs)
          .set("behind", behind(tile, place))
          .set("beam", beam(tile, light, seen, stage.toMm(light.target())));
      quad.drawOver();
    }
  }

  /** 1 where the city is between the lamp and the camera, easing to 0 as the lamp comes round. */
  private static double behind(Frame frame, Vector3fc lamp) {
    Plinth plinth = frame.city().plinth();
    Vector3f most =
        new Vector3f()
            .set(plinth.topLengthMm() / 2, plinth.topDepthMm() / 2, frame.city().heightMm());
    Vector3f toCity = new Vector3f(lamp).min(most).max(new Vector3f(-most.x, -most.y, 0)).sub(lamp);
    Vector4fc eye = frame.camera().eye();
    Vector3f toEye = new Vector3f(eye.x(), eye.y(), eye.z()).fma(-eye.w(), lamp).normalize();
    return clamp(0, 1, 0.5 + 5 * toCity.dot(toEye) / (toCity.length() + 1e-3));
  }

  private static double[] beam(Frame frame, Light light, Vector3fc seen, Vector3fc target) {
    Vector3f aim = frame.camera().project(target.x(), target.y(), target.z()).sub(seen);
    double angle = Math.atan2((double) aim.y * frame.height(), (double) aim.x * frame.width());
    double cone = Math.toRadians(light.kind() == Light.Kind.SPOT ? light.coneDegrees() : 20);
    return new double[] {
      Math.cos(angle),
      Math.sin(angle),
      Math.cos(cone),
      light.kind() == Light.Kind.POINT ? 0 : BEAM_STRENGTH
    };
  }
}
