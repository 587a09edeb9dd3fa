package skyline.internal.scene.appearance;

import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3f;

/**
 * All the light in a picture.
 *
 * @param above the ambient light that falls from the sky
 * @param below the ambient light that bounces off the floor
 * @param lights at least one; the first is the key light, which casts the shadows
 */
public record Lighting(Rgb above, Rgb below, List<Light> lights) {
  public Light key() {
    return lights.get(0);
  }

  public Lighting withLights(List<Light> others) {
    return new Lighting(above, below, List.copyOf(others));
  }

  public Lighting withKey(Light key) {
    List<Light> all = new ArrayList<>(lights);
    all.set(0, key);
    return withLights(all);
  }

  /** The lights whose lamps are seen. */
  public List<Light> lamps() {
    List<Light> lamps = new ArrayList<>(lights);
    lamps.removeIf(light -> !light.shown() || light.intensity() == 0);
    return lamps;
  }

  /** The key light and the directional lights, which fall evenly. */
  public Lighting withoutAccents() {
    List<Light> kept = new ArrayList<>(lights);
    kept.subList(1, kept.size()).removeIf(light -> light.kind() != Light.Kind.DIRECTIONAL);
    return withLights(kept);
  }

  /**
   * Light of one kind alone. A theme's lamps are mostly accents, too weak to see by, so the key
   * light is recast as that kind. Point and spot lights then show their lamps.
   */
  public Lighting only(Light.Kind kind) {
    List<Light> kept = new ArrayList<>(lights);
    kept.set(0, key().kind() == kind ? key() : keyAs(kind));
    kept.removeIf(light -> light.kind() != kind);
    kept.replaceAll(light -> light.withLamp(kind != Light.Kind.DIRECTIONAL));
    // With the sky dimmed, a lamp's falloff and cone can be seen.
    double dimming = kind == Light.Kind.DIRECTIONAL ? 0 : 0.25;
    return new Lighting(
        above.towards(Rgb.BLACK, dimming), below.towards(Rgb.BLACK, dimming), List.copyOf(kept));
  }

  private Light keyAs(Light.Kind kind) {
    Rgb color = key().color();
    Vector3f target = new Vector3f(0, 0, 0.3f);
    return switch (kind) {
      case DIRECTIONAL -> Light.directional(color, 1.2, new Vector3f(-0.3f, -0.8f, 0.9f));
      case POINT ->
          new Light(kind, color, 2.8, new Vector3f(-0.2f, -0.6f, 1.45f), target, 0.55, 90, true);
      case SPOT ->
          new Light(kind, color, 3.4, new Vector3f(-0.7f, -0.6f, 1.65f), target, 1.3, 34, true);
    };
  }
}
