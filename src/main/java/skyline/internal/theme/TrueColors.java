package skyline.internal.theme;

import static org.joml.Math.clamp;

import java.util.ArrayList;
import java.util.List;
import skyline.internal.scene.appearance.Appearance;
import skyline.internal.scene.appearance.Light;
import skyline.internal.scene.appearance.Lighting;
import skyline.internal.scene.appearance.Material;
import skyline.internal.scene.appearance.Materials;
import skyline.internal.scene.appearance.Rgb;
import skyline.internal.scene.appearance.SurfaceDetail;
import skyline.internal.scene.appearance.Tint;

/**
 * Turns down what tints or bleaches the columns: coloured light, paling, metal and windows. Their
 * glow stays, as it has their own colour. The plinth's trim is greyed too, as a colour of its own
 * would pass for a part's.
 */
final class TrueColors {
  private static final double GREYING = 0.7;
  private static final double ACCENT_LIGHTS = 0.8;

  private static final double FAINT_GLOW = 0.12;
  private static final double MOST_DIMMING = 0.28;
  private static final double MOST_METAL = 0.45;

  /**
   * A white highlight turns a vivid colour pastel. A metal's has its colour, and may be stronger.
   */
  private static final double MOST_SPECULAR = 0.03;

  private static final double PALING = 0.04;
  private static final double TRIM_GREYING = 0.85;
  private static final double TRIM = 0.6;
  private static final double WINDOWS = 0.4;

  private TrueColors() {}

  static Appearance of(Appearance appearance) {
    Materials materials = appearance.materials();
    Material columns = materials.columns();
    double metal = Math.min(MOST_METAL, columns.metal());
    double specular = Math.min(MOST_SPECULAR + metal, columns.specular());
    Material duller =
        new Material(columns.color(), specular, columns.shininess(), metal, columns.glow());
    SurfaceDetail detail = appearance.detail();
    Tint trim = detail.trim().withColor(detail.trim().color().greyed(TRIM_GREYING)).times(TRIM);
    Tint windows = detail.windows().times(WINDOWS);
    return new Appearance(
        appearance.name(),
        new Materials(materials.plinth(), materials.lettering(), duller),
        new SurfaceDetail(detail.texture(), detail.grain(), trim, detail.edges(), PALING, windows),
        neutral(appearance.lighting(), clamp(0, MOST_DIMMING, columns.glow() - FAINT_GLOW)),
        appearance.backdrop());
  }

  /**
   * Parts are all as bright as the busiest level. Where they glow, full light as well would bleach
   * them from foot to roof.
   */
  private static Lighting neutral(Lighting lighting, double dimming) {
    List<Light> lights = new ArrayList<>();
    for (Light light : lighting.lights()) {
      boolean accent = !lights.isEmpty() && light.kind() != Light.Kind.DIRECTIONAL;
      double kept = (accent ? ACCENT_LIGHTS : 1) * (1 - dimming);
      lights.add(light.withColor(light.color().greyed(GREYING)).times(kept));
    }

    return new Lighting(
        lighting.above().greyed(GREYING).towards(Rgb.BLACK, dimming / 2),
        lighting.below().greyed(GREYING).towards(Rgb.BLACK, dimming / 2),
        List.copyOf(lights));
  }
}
