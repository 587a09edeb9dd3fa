package skyline.internal.theme;

import java.util.ArrayList;
import java.util.List;
import skyline.internal.scene.Appearance;
import skyline.internal.scene.Light;
import skyline.internal.scene.Lighting;
import skyline.internal.scene.Material;
import skyline.internal.scene.Materials;
import skyline.internal.scene.Rgb;
import skyline.internal.scene.SurfaceDetail;

/**
 * Turns down what tints or bleaches the columns: coloured light, glow, metal and windows. The
 * plinth's trim is greyed too, as a colour of its own would pass for a part's.
 */
final class TrueColors {
  private static final double GREYING = 0.7;
  private static final double ACCENT_LIGHTS = 0.7;
  private static final double MOST_GLOW = 0.16;
  private static final double MOST_METAL = 0.45;
  private static final double MOST_SPECULAR = 0.4;
  private static final double MOST_EDGES = 0.55;
  private static final double PALING = 0.03;
  private static final double TRIM_GREYING = 0.85;
  private static final double TRIM = 0.6;
  private static final double WINDOWS = 0.4;
  private static final double BLOOM = 0.6;

  private TrueColors() {}

  static Appearance of(Appearance appearance) {
    Materials materials = appearance.materials();
    Material columns = materials.columns();
    SurfaceDetail detail = appearance.detail();
    return new Appearance(
        appearance.name(),
        new Materials(
            materials.plinth(),
            materials.lettering(),
            new Material(
                columns.color(),
                Math.min(MOST_SPECULAR, columns.specular()),
                columns.shininess(),
                Math.min(MOST_METAL, columns.metal()),
                Math.min(MOST_GLOW, columns.glow()))),
        new SurfaceDetail(
            detail.texture(),
            detail.grain(),
            detail.trim().withColor(detail.trim().color().greyed(TRIM_GREYING)).times(TRIM),
            Math.min(MOST_EDGES, detail.edges()),
            PALING,
            detail.windows().times(WINDOWS)),
        neutral(appearance.lighting(), columns.glow() - Math.min(MOST_GLOW, columns.glow())),
        appearance.backdrop().withBloom(BLOOM * appearance.backdrop().bloom()));
  }

  /** The glow that the columns lose comes back as ambient light, which falls evenly. */
  private static Lighting neutral(Lighting lighting, double lostGlow) {
    List<Light> lights = new ArrayList<>();
    for (Light light : lighting.lights()) {
      boolean accent = !lights.isEmpty() && light.kind() != Light.Kind.DIRECTIONAL;
      lights.add(light.withColor(light.color().greyed(GREYING)).times(accent ? ACCENT_LIGHTS : 1));
    }
    double lift = Math.min(0.3, lostGlow);
    return new Lighting(
        lighting.above().greyed(GREYING).towards(Rgb.WHITE, lift),
        lighting.below().greyed(GREYING).towards(Rgb.WHITE, lift),
        List.copyOf(lights));
  }
}
