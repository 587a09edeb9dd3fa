package skyline.internal.layout;

import static skyline.internal.job.option.ModelOptions.BACK;
import static skyline.internal.job.option.ModelOptions.CAPTION;
import static skyline.internal.job.option.ModelOptions.FONT;
import static skyline.internal.job.option.ModelOptions.GAP;
import static skyline.internal.job.option.ModelOptions.HEIGHT;
import static skyline.internal.job.option.ModelOptions.LABEL;
import static skyline.internal.job.option.ModelOptions.LOGO;
import static skyline.internal.job.option.ModelOptions.MAX;
import static skyline.internal.job.option.ModelOptions.RELIEF;
import static skyline.internal.job.option.ModelOptions.WEEK_START;
import static skyline.internal.job.option.ModelOptions.WIDTH;
import static skyline.internal.job.option.OutputOptions.COMPARE;

import java.nio.file.Path;
import java.time.DayOfWeek;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.ToIntFunction;
import skyline.Skyline;
import skyline.internal.calendar.Calendar;
import skyline.internal.calendar.Calendars;
import skyline.internal.calendar.DateRange;
import skyline.internal.calendar.Details;
import skyline.internal.calendar.Facts;
import skyline.internal.calendar.Grain;
import skyline.internal.calendar.Mark;
import skyline.internal.calendar.Parts;
import skyline.internal.calendar.Phrases;
import skyline.internal.calendar.Statistics;
import skyline.internal.calendar.Tally;
import skyline.internal.calendar.Unit;
import skyline.internal.job.Job;
import skyline.internal.job.Jobs;
import skyline.internal.lettering.Typeface;
import skyline.internal.scene.Annotations;
import skyline.internal.scene.Legend;
import skyline.internal.scene.Scene;
import skyline.internal.scene.appearance.Appearance;
import skyline.internal.scene.appearance.Rgb;
import skyline.internal.scene.city.City;
import skyline.internal.theme.Theme;
import skyline.internal.theme.Themes;

/** Builds cities for tests: a busy 2024 to the default options, unless a field says otherwise. */
public final class Cities {
  public static final Path DEJAVU = Path.of("/usr/share/fonts/truetype/dejavu/DejaVuSans-Bold.ttf");

  public final List<String> warnings = new ArrayList<>();
  public String name = "octocat";
  public DateRange range = DateRange.ofYears(2024, 2024);
  public ToIntFunction<LocalDate> counts = day -> new Random(day.toEpochDay() * 7919).nextInt(13);
  public String label;
  public String caption;
  public String back;
  public String logo;
  public Path font;
  public Skyline.Relief relief;
  public Integer maxCount;
  public Double widthMm;
  public Double heightMm;
  public Double gapMm;
  public DayOfWeek weekStart = DayOfWeek.SUNDAY;
  public Unit unit = Unit.CONTRIBUTIONS;
  public boolean ongoing;

  /** Each part's counts. Where there are any, they take the place of {@link #counts}. */
  public final Map<String, ToIntFunction<LocalDate>> parts = new LinkedHashMap<>();

  public boolean compare;
  public DateRange earlier;
  public final List<Mark> marks = new ArrayList<>();

  /** Further options, as in an address. */
  public String more = "";

  public Theme theme = Themes.load("night");

  public CityBuilder builder() {
    Job job =
        Jobs.of(
            LABEL,
            label,
            CAPTION,
            caption,
            BACK,
            back,
            LOGO,
            logo,
            FONT,
            font,
            RELIEF,
            relief,
            MAX,
            maxCount,
            WIDTH,
            widthMm,
            HEIGHT,
            heightMm,
            GAP,
            gapMm,
            WEEK_START,
            weekStart,
            COMPARE,
            compare);
    return new CityBuilder(job.and(Job.parse(more)), warnings::add);
  }

  public Scenes scenes() {
    Details details =
        Details.NONE.marking(marks).against(earlier == null ? null : calendar(earlier));
    return builder().scenes(calendar(range).with(details), name, "2024");
  }

  private Calendar calendar(DateRange days) {
    LocalDate today = ongoing ? days.last() : null;
    if (parts.isEmpty()) {
      return new Calendar(
          name, days, Calendars.of(name, days, counts)::count, unit, null, today, "");
    }
    Tally tally = new Tally();
    parts.forEach(
        (part, countOn) -> {
          tally.declare(part, null);
          days.days().forEach(day -> tally.add(day, part, countOn.applyAsInt(day)));
        });
    return new Calendar(name, days, tally::count, unit, Parts.of("author", tally, days), today, "");
  }

  public Scene scene(Purpose purpose) {
    return scenes().scene(theme, purpose);
  }

  public City print() {
    Scenes scenes = scenes();
    scenes.checkPrint();
    return scenes.scene(theme, Purpose.PRINT).city();
  }

  public City picture() {
    return scene(Purpose.PICTURE).city();
  }

  /** Any city in any appearance, with these fields' words. */
  public Scene scene(City city, Appearance appearance) {
    Calendar calendar = Calendars.of(name, range, counts);
    Statistics stats = Statistics.of(calendar);
    return new Scene(
        city,
        List.of(),
        appearance,
        Legend.NONE,
        new Annotations(
            name,
            "2024",
            calendar,
            stats,
            new Facts(calendar, stats, Phrases.english()).usual(),
            null,
            Grain.DAY,
            false,
            new Rgb(0x39d353),
            Phrases.english(),
            Typeface.builtIn()));
  }
}
