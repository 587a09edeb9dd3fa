package skyline.cli;

import static skyline.cli.CommandOptions.ifGiven;

import java.nio.file.Path;
import java.time.DayOfWeek;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import skyline.Skyline;
import skyline.SkylineBuilder;

/** The options for the city's lettering and shape, which pictures show too. */
final class ModelOptions {
  @Option(
      names = "--label",
      paramLabel = "TEXT",
      description = "the name on the plinth; empty hides it")
  @Nullable String label;

  @Option(
      names = "--caption",
      paramLabel = "TEXT",
      description = "the period on the plinth; empty hides it")
  @Nullable String caption;

  @Option(
      names = "--back",
      paramLabel = "TEXT",
      description = "the lettering on the back; empty hides it")
  @Nullable String back;

  @Option(names = "--logo", paramLabel = "FILE", description = "an SVG or OBJ logo, or none")
  @Nullable Path logo;

  @Option(names = "--font", paramLabel = "FILE", description = "a TTF or OTF font")
  @Nullable Path font;

  @Option(
      names = "--relief",
      paramLabel = "RELIEF",
      completionCandidates = Choices.Reliefs.class,
      description = "raised or engraved")
  Skyline.@Nullable Relief relief;

  @Option(
      names = "--scale",
      paramLabel = "SCALE",
      completionCandidates = Choices.Scales.class,
      description = "auto, linear, sqrt or log")
  Skyline.@Nullable Scale scale;

  @Option(
      names = "--max",
      paramLabel = "COUNT",
      description = "the count with full height and colour")
  @Nullable Double max;

  @Option(
      names = "--width",
      paramLabel = "MM",
      converter = Converters.Millimetres.class,
      description = "the model's length")
  @Nullable Double width;

  @Option(
      names = "--height",
      paramLabel = "MM",
      converter = Converters.Millimetres.class,
      description = "the tallest column")
  @Nullable Double height;

  @Option(
      names = "--gap",
      paramLabel = "MM",
      converter = Converters.Millimetres.class,
      description = "the space between columns")
  @Nullable Double gap;

  @Option(
      names = "--week-start",
      paramLabel = "DAY",
      completionCandidates = Choices.Weekdays.class,
      description = "the back row (sunday)")
  @Nullable DayOfWeek weekStart;

  @Option(
      names = "--filaments",
      paramLabel = "N",
      description = "how many a 3MF uses, from 2 to 5 (5)")
  @Nullable Integer filaments;

  void applyTo(SkylineBuilder builder) {
    ifGiven(label, builder::label);
    ifGiven(caption, builder::caption);
    ifGiven(back, builder::back);
    if (Path.of("none").equals(logo)) {
      builder.noLogo();
    } else {
      ifGiven(logo, builder::logo);
    }
    ifGiven(font, builder::font);
    ifGiven(relief, builder::relief);
    ifGiven(scale, builder::scale);
    ifGiven(max, builder::max);
    ifGiven(width, builder::width);
    ifGiven(height, builder::height);
    ifGiven(gap, builder::gap);
    ifGiven(weekStart, builder::weekStart);
    ifGiven(filaments, builder::filaments);
  }
}
