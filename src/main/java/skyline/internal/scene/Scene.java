package skyline.internal.scene;

import java.util.List;
import java.util.StringJoiner;
import skyline.internal.calendar.Fact;
import skyline.internal.calendar.Wording;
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

  /** All that a card of it would say, in sentences for someone who cannot see it. */
  public String description() {
    StringJoiner figures = new StringJoiner("; ", "", ".");
    figures.add(annotations.unit().totalled(annotations.stats().total()));
    for (Fact fact : annotations.facts()) {
      figures.add(fact.caption() + ": " + fact.value());
    }
    StringJoiner parts = new StringJoiner(", ", " By " + legend.key() + ": ", ".");
    parts.setEmptyValue("");
    for (Legend.Item part : legend.entries()) {
      parts.add(
          Wording.inSentence(part.name(), Integer.MAX_VALUE) + " " + Wording.percent(part.share()));
    }
    return figures.toString() + parts;
  }
}
