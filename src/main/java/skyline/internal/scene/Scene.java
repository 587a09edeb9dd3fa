package skyline.internal.scene;

import java.util.List;
import skyline.internal.scene.appearance.Appearance;
import skyline.internal.scene.appearance.NamedMaterial;
import skyline.internal.scene.city.City;

/**
 * A city in one theme, with every colour and word decided. Renderers and writers only read it.
 *
 * @param materials those of the columns' segments, the most telling first
 */
public record Scene(
    City city,
    List<NamedMaterial> materials,
    Appearance appearance,
    Legend legend,
    Annotations annotations) {
  /** Under other lights, or before another backdrop. */
  public Scene with(Appearance other) {
    return new Scene(city, materials, other, legend, annotations);
  }
}
