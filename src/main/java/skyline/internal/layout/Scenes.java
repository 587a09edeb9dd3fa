package skyline.internal.layout;

import static java.util.Objects.requireNonNull;
import static skyline.internal.job.option.PictureOptions.FACTS;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import skyline.internal.calendar.Calendar;
import skyline.internal.calendar.Fact;
import skyline.internal.calendar.Facts;
import skyline.internal.calendar.Grain;
import skyline.internal.calendar.Statistics;
import skyline.internal.scene.Annotations;
import skyline.internal.scene.Scene;
import skyline.internal.scene.appearance.Rgb;
import skyline.internal.scene.city.City;
import skyline.internal.scene.city.Column;
import skyline.internal.theme.Theme;

/** One calendar's cities and scenes, each laid out when first asked for. For one thread. */
public final class Scenes {
  private final Series series;
  private final Series.Member member;
  private final Map<Purpose, CityLayout> layouts;
  private final Map<Purpose, City> cities = new EnumMap<>(Purpose.class);

  private Scenes(Series series, Series.Member member, Map<Purpose, CityLayout> layouts) {
    this.series = series;
    this.member = member;
    this.layouts = layouts;
  }

  /** Those of each member, which share their layouts. */
  static List<Scenes> of(Series series) {
    Map<Purpose, CityLayout> layouts = new EnumMap<>(Purpose.class);
    return series.members().stream().map(member -> new Scenes(series, member, layouts)).toList();
  }

  public Calendar calendar() {
    return member.calendar();
  }

  /** The name as it is shown, which may be empty. */
  public String label() {
    return member.texts().label();
  }

  /** How many columns and stacked parts there are to draw. */
  public long blocks() {
    return CityLayout.blocks(series);
  }

  /** The shape alone, which no theme changes. */
  public City city(Purpose purpose) {
    return cities.computeIfAbsent(
        purpose,
        unbuilt -> {
          new FontChecks(series).check(purpose);
          return layout(purpose).city(member);
        });
  }

  /** Whether some font has every character of the print. */
  public boolean canLetterPrint() {
    return new FontChecks(series).lackingInNames(Purpose.PRINT).isEmpty();
  }

  /** Warns of what a common printer would get wrong. */
  public void checkPrint() {
    layout(Purpose.PRINT).checkPrint(member, city(Purpose.PRINT));
  }

  public Scene scene(Theme given, Purpose purpose) {
    // Coloured light would misstate a legend's colours, and those of a print in its thumbnail.
    Theme theme =
        purpose == Purpose.PICTURE
            ? given.forPictureOf(calendar())
            : purpose == Purpose.PRINT ? given.forParts() : given;
    City city = city(purpose);
    boolean compared = !member.compared().isEmpty();
    Coloring coloring =
        new Coloring(calendar(), compared, layout(purpose).levels(), theme, purpose);
    List<Column> columns = new ArrayList<>();
    for (Column column : city.columns()) {
      columns.add(column.with(coloring.segments(column)));
    }
    Rgb accent = theme.columns().ofLevel(4, calendar().range().last());
    Annotations about = annotations(layout(purpose).grain(), accent);
    return new Scene(
        city.with(columns), coloring.materials(), theme.appearance(), coloring.legend(), about);
  }

  private Annotations annotations(Grain grain, Rgb accent) {
    Statistics stats = Statistics.of(calendar());
    Facts all = new Facts(calendar(), stats, series.builder().phrases());
    List<Fact.Kind> chosen = series.builder().job().find(FACTS);
    for (Fact.Kind kind : chosen == null ? List.<Fact.Kind>of() : chosen) {
      if (all.of(List.of(kind)).isEmpty()) {
        series.warnings().once(kind.word(), "`facts`: this calendar has no " + kind.word());
      }
    }
    return new Annotations(
        label(),
        member.texts().caption(),
        calendar(),
        stats,
        chosen == null ? all.usual() : all.of(chosen),
        chosen,
        grain,
        !member.compared().isEmpty(),
        accent,
        series.builder().phrases(),
        series.builder().typeface());
  }

  /**
   * Each part alone, largest first, at one size and on one scale of heights and colours. The
   * calendar must have parts.
   */
  public List<Scenes> eachPart(boolean withTags) {
    return of(series.ofEach(requireNonNull(calendar().parts()), withTags));
  }

  private CityLayout layout(Purpose purpose) {
    return layouts.computeIfAbsent(purpose, unbuilt -> CityLayout.of(series, purpose));
  }
}
