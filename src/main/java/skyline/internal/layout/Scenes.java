package skyline.internal.layout;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import skyline.internal.calendar.Calendar;
import skyline.internal.scene.Annotations;
import skyline.internal.scene.Scene;
import skyline.internal.scene.city.City;
import skyline.internal.scene.city.Column;
import skyline.internal.theme.Theme;

/** One calendar's cities and scenes, each laid out when first asked for. For one thread. */
public final class Scenes {
  private final Series series;
  private final Series.Member member;
  private final Map<Purpose, City> cities = new EnumMap<>(Purpose.class);

  Scenes(Series series, int index) {
    this.series = series;
    member = series.members().get(index);
  }

  public Calendar calendar() {
    return member.calendar();
  }

  /** The name as it is shown, which may be empty. */
  public String label() {
    return member.texts().label();
  }

  /** The shape alone, which no theme changes. */
  public City city(Purpose purpose) {
    return cities.computeIfAbsent(purpose, unbuilt -> series.layout(purpose).city(member));
  }

  /** Warns of what a common printer would get wrong. */
  public void checkPrint() {
    series.layout(Purpose.PRINT).checkPrint(member, city(Purpose.PRINT));
  }

  public Scene scene(Theme given, Purpose purpose) {
    // Coloured light would misstate a legend's colours, and those of a print in its thumbnail.
    boolean hasLegend = purpose == Purpose.PICTURE && calendar().parts() != null;
    Theme theme = hasLegend || purpose == Purpose.PRINT ? given.forParts() : given;
    City city = city(purpose);
    boolean compared = !member.compared().isEmpty();
    Coloring coloring = new Coloring(calendar(), compared, series.levels(), theme, purpose);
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
            calendar(),
            member.texts().label(),
            member.texts().caption(),
            compared,
            theme.columns().ofLevel(4, calendar().range().last()),
            series.typeface()));
  }

  /**
   * Each part alone, largest first, at one size and on one scale of heights and colours. The
   * calendar must have parts.
   */
  public List<Scenes> eachPart() {
    Series each = series.ofEach(requireNonNull(calendar().parts()));
    List<Scenes> scenes = new ArrayList<>();
    for (int i = 0; i < each.members().size(); i++) {
      scenes.add(new Scenes(each, i));
    }
    return scenes;
  }
}
