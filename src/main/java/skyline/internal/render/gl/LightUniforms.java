package skyline.internal.render.gl;

import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import org.joml.Vector3f;
import skyline.internal.render.gl.device.Program;
import skyline.internal.scene.Light;
import skyline.internal.scene.Lighting;
import skyline.internal.scene.Stage;

/** Hands a look's lights to lights.glsl. */
final class LightUniforms {
  private LightUniforms() {}

  /** The defines that lights.glsl needs, then the others. */
  static String[] defines(Lighting lighting, String... others) {
    StringJoiner kinds = new StringJoiner(",", "LIGHT_KINDS ", "");
    for (Light light : lighting.lights()) {
      kinds.add(light.kind().name());
    }
    List<String> defines =
        new ArrayList<>(List.of("LIGHT_COUNT " + lighting.lights().size(), kinds.toString()));
    defines.addAll(List.of(others));
    return defines.toArray(new String[0]);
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
          .set(name + "falloff", 1 / (rangeMm * rangeMm));
      if (light.kind() == Light.Kind.SPOT) {
        double cone = Math.toRadians(light.coneDegrees());
        program
            .set(
                name + "axis",
                stage.toMm(light.target()).sub(stage.toMm(light.position())).normalize())
            .set(name + "cone", Math.cos(cone), Math.cos(cone * Light.CONE_CORE));
      }
    }
  }
}
