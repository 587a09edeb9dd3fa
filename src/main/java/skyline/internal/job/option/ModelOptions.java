package skyline.internal.job.option;

import static skyline.internal.job.option.ShownBy.CITIES;
import static skyline.internal.job.option.ShownBy.COLOR_PRINTS;
import static skyline.internal.job.option.ShownBy.MODELS;

import java.nio.file.Path;
import java.time.DayOfWeek;
import java.util.Locale;
import skyline.internal.calendar.Grain;
import skyline.internal.job.value.Scale;
import skyline.internal.locale.Locales;

/** The options for the city's lettering and shape, which pictures show too. */
public final class ModelOptions {
  public static final Path NO_LOGO = Path.of("none");
  public static final int LEAST_WIDTH_MM = 20;
  private static final int MOST_WIDTH_MM = 2000;

  static final Group GROUP = new Group("Lettering and shape");

  public static final Option<String> LABEL =
      GROUP.add(CITIES, "label", Types.text("TEXT"), "the name on the plinth; empty hides it");
  public static final Option<String> CAPTION =
      GROUP.add(CITIES, "caption", Types.text("TEXT"), "the period on the plinth; empty hides it");
  public static final Option<String> BACK =
      GROUP.add(CITIES, "back", Types.text("TEXT"), "the lettering on the back; empty hides it");
  public static final Option<Locale> LOCALE =
      GROUP
          .add(CITIES, "locale", locale(), "the language of words and numbers: de, pt-BR")
          .byDefault("en");
  public static final Option<Path> LOGO =
      GROUP
          .add(CITIES, "logo", Types.file(), "an SVG or OBJ logo, or none")
          .namesFileIf(logo -> !logo.equals(NO_LOGO));
  public static final Option<Path> FONT =
      GROUP.add(CITIES, "font", Types.file(), "a TTF or OTF font").namesFileIf(font -> true);
  public static final Option<String> RELIEF =
      GROUP
          .addChoice(CITIES, "relief", Types.oneOf("RELIEF", "raised", "engraved"))
          .byDefault("raised");
  public static final Option<Grain> GRAIN =
      GROUP.add(
          CITIES,
          "grain",
          Types.oneOf("GRAIN", Grain.values()),
          "a column for each day, week or month");
  public static final Option<Scale> SCALE =
      GROUP.addChoice(CITIES, "scale", Types.oneOf("SCALE", Scale.values())).byDefault("auto");
  public static final Option<Double> MAX =
      GROUP.add(
          CITIES,
          "max",
          Types.number("COUNT", 0.0001, Integer.MAX_VALUE),
          "the count with full height and colour");
  public static final Option<Double> WIDTH =
      GROUP
          .add(
              MODELS,
              "width",
              Types.millimetres(LEAST_WIDTH_MM, MOST_WIDTH_MM),
              "the model's length")
          .whenIdle(
              "is the model's, in millimetres; `size` sets a picture's pixels, as in `size` 800x400");
  public static final Option<Double> HEIGHT =
      GROUP.add(CITIES, "height", Types.millimetres(1, 1000), "the tallest column");
  public static final Option<Double> GAP =
      GROUP.add(CITIES, "gap", Types.millimetres(0, MOST_WIDTH_MM), "the space between columns");
  public static final Option<DayOfWeek> WEEK_START =
      GROUP
          .add("week-start", Types.oneOf("DAY", DayOfWeek.values()), "the back row")
          .byDefault("sunday");
  public static final Option<Integer> FILAMENTS =
      GROUP
          .add(COLOR_PRINTS, "filaments", Types.count(2, 5), "how many a 3MF uses, from 2 to 5")
          .byDefault("5");

  private ModelOptions() {}

  private static Type<Locale> locale() {
    return Type.of("TAG", "a language's tag, such as de, pt-BR or ja", Locales::parse)
        .printing(Locale::toLanguageTag);
  }
}
