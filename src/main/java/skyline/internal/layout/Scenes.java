package skyline.internal.layout;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import skyline.internal.calendar.Calendar;
import skyline.internal.calendar.Parts;
import skyline.internal.scene.Annotations;
import skyline.internal.scene.City;
import skyline.internal.scene.Column;
import skyline.internal.scene.Scene;
import skyline.internal.theme.Theme;

/** One calendar's cities and scenes, each laid out when first asked for. For one thread. */
public final class Scenes {
  private final CityBuilder builder;
  private final Calendar calendar;
  private final String name;
  private final String caption;
  private final Map<Purpose, City> cities = new EnumMap<>(Purpose.class);

  Scenes(CityBuilder builder, Calendar calendar, String name, String caption) {
    this.builder = builder;
    this.calendar = calendar;
    this.name = name;
    this.caption = caption;
  }

  public Calendar calendar() {
    return calendar;
  }

  /** The shape alone, which no theme changes. */
  public City city(Purpose purpose) {
    return cities.computeIfAbsent(
        purpose, unbuilt -> builder.build(calendar, name, caption, purpose));
  }

  public Scene scene(Theme theme, Purpose purpose) {
    LayoutOptions options = builder.options();
    City city = city(purpose);
    Coloring coloring = new Coloring(calendar, city, theme, purpose);
    List<Column> columns = new ArrayList<>();
    for (Column column : city.columns()) {
      columns.add(column.with(coloring.segments(column)));
    }
    return new Scene(
        city.with(columns),
        coloring.materials(),
        theme.appearance(),
        coloring.legend(),
        Annotations.of(
            calendar,
            requireNonNullElse(options.label(), name),
            requireNonNullElse(options.caption(), caption),
            options.compare(),
            theme.columns().ofLevel(4, calendar.range().last())));
  }

  /** Each part alone, largest first. A calendar with no parts is its own only one. */
  public List<Scenes> eachPart() {
    Parts parts = calendar.parts();
    return parts == null
        ? List.of(this)
        : parts.all().stream()
            .map(part -> builder.scenes(calendar.only(part), part.name(), caption))
            .toList();
  }
}
