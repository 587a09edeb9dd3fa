package skyline.internal.picture;

import java.time.LocalDate;
import java.util.List;
import java.util.Random;
import java.util.function.ToIntFunction;
import skyline.internal.calendar.Calendar;
import skyline.internal.calendar.Calendars;
import skyline.internal.calendar.DateRange;
import skyline.internal.calendar.Parts;
import skyline.internal.calendar.Tally;
import skyline.internal.calendar.Unit;
import skyline.internal.layout.Cities;
import skyline.internal.layout.Purpose;
import skyline.internal.layout.Scenes;
import skyline.internal.scene.Scene;
import skyline.internal.theme.Themes;

/** Made-up scenes that strain a composition. */
public final class Samples {
  static final DateRange YEAR = DateRange.ofYears(2024, 2024);
  static final List<String> LANGUAGES = List.of("Rust", "TypeScript", "Go", "Java", "Python", "C");
  static final List<String> STRANGERS =
      List.of(
          "kubernetes-sigs/cluster-api-provider-aws",
          "Дмитрий Шостакович",
          "张伟",
          "W".repeat(500),
          "a\nb");
  static final List<String> TEAM = List.of("a b c d e f g h i j k l m n".split(" "));

  private Samples() {}

  static int busy(LocalDate day) {
    return new Random(day.toEpochDay() * 7919).nextInt(13) + (day.getDayOfYear() == 290 ? 20 : 0);
  }

  static Scene year() {
    return scene(scenes(Calendars.of("octocat", YEAR, Samples::busy), false));
  }

  /** Ten on three days in March, and one on every Sunday. */
  public static Scene runs() {
    return of(
        "ann",
        YEAR,
        "km",
        day ->
            day.getDayOfYear() >= 65 && day.getDayOfYear() <= 67
                ? 10
                : day.getDayOfWeek().getValue() / 7);
  }

  public static Scene mostlyIdleYears() {
    return of("ann", DateRange.ofYears(2019, 2024), "km", day -> day.getYear() == 2022 ? 1 : 0);
  }

  static Scene stacked(List<String> parts) {
    return scene(scenes(split(parts), false));
  }

  static Scene compared(List<String> parts) {
    return scene(scenes(split(parts), true));
  }

  static List<Scene> eachOf(List<String> parts) {
    return scenes(split(parts), false).eachPart(true).stream().map(Samples::scene).toList();
  }

  static Scene of(String name, DateRange range, String unit, ToIntFunction<LocalDate> counts) {
    return scene(
        scenes(
            new Calendar(
                name,
                range,
                Calendars.of(name, range, counts)::count,
                new Unit(unit),
                null,
                range.last(),
                ""),
            false));
  }

  static List<Scene> all() {
    LocalDate first = YEAR.first();
    return List.of(
        year(),
        of("octocat", YEAR, "km", day -> 0),
        of("", YEAR, "km", day -> day.equals(first) ? 1 : 0),
        of(
            "W".repeat(39),
            YEAR,
            "kilometres cycled uphill before breakfast",
            day -> 400_000 * busy(day)),
        of("octocat", new DateRange(first, first.plusDays(30)), "km", Samples::busy),
        of("octocat", new DateRange(first, first), "km", day -> 3),
        of("octocat", DateRange.ofYears(2015, 2024), "km", Samples::busy),
        versus(),
        stacked(LANGUAGES),
        stacked(STRANGERS),
        compared(List.of("ann", "bo")),
        compared(STRANGERS),
        compared(TEAM));
  }

  private static Scene versus() {
    Cities cities = new Cities();
    cities.earlier = DateRange.ofYears(2023, 2023);
    LANGUAGES.forEach(
        name ->
            cities.parts.put(
                name, day -> busy(day.plusDays(name.length())) * (day.getYear() - 2022)));
    return cities.scene(Purpose.PICTURE);
  }

  /** Each part is busy on other days, and less so than the one before. */
  private static Calendar split(List<String> parts) {
    Tally tally = new Tally();
    for (LocalDate day : YEAR.days()) {
      for (int i = 0; i < parts.size(); i++) {
        tally.add(day, parts.get(i), 4 * busy(day.plusDays(57L * i)) / (i + 1));
      }
    }
    return new Calendar(
        "acme", YEAR, tally::count, Unit.CONTRIBUTIONS, Parts.of("source", tally, YEAR), null, "");
  }

  private static Scenes scenes(Calendar calendar, boolean compare) {
    Cities cities = new Cities();
    cities.compare = compare;
    return cities.builder().scenes(calendar, calendar.name(), "2024");
  }

  private static Scene scene(Scenes scenes) {
    return scenes.scene(Themes.load("night"), Purpose.PICTURE);
  }
}
