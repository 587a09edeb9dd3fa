package skyline.render;

import org.joml.Vector3f;
import skyline.gl.Program;
import skyline.scene.Light;
import skyline.scene.Lighting;
import skyline.scene.Stage;

/** Hands a look's lights to lights.glsl. */
final class LightUniforms {
  private LightUniforms() {}

  static String define(Lighting lighting) {
    return "LIGHT_COUNT " + lighting.lights().size();
  }

  static void set(Program program, Lighting lighting, Stage stage) {
    program
        .set("ambientAbove", lighting.above().linear())
        .set("ambientBelow", lighting.below().linear());
    for (int i = 0; i < lighting.lights().size(); i++) {
      Light light = lighting.lights().get(i);
      String name = "lights[" + i + "].";
      double rangeMm = light.range() * stage.radiusMm();
      program
          .set(name + "place", stage.place(light))
          .set(name + "color", new Vector3f(light.color().linear()).mul((float) light.intensity()))
          .set(
              name + "falloff",
              light.kind() == Light.Kind.DIRECTIONAL ? 0 : 1 / (rangeMm * rangeMm));
      if (light.kind() == Light.Kind.SPOT) {
        double cone = Math.toRadians(light.coneDegrees());
        program
            .set(
                name + "axis",
                stage.toMm(light.target()).sub(stage.toMm(light.position())).normalize())
            .set(name + "cone", Math.cos(cone), Math.cos(cone * Light.CONE_CORE));
      } else {
        program.set(name + "axis", 0, 0, 0).set(name + "cone", -2, -1);
      }
    }
  }
}
