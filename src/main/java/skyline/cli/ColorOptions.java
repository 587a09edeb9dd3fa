package skyline.cli;

import static skyline.cli.CommandOptions.ifGiven;

import java.io.File;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import skyline.Skyline;
import skyline.SkylineBuilder;

/** The options for colour and light. */
final class ColorOptions {
  @Option(
      names = "--theme",
      paramLabel = "NAME|FILE",
      completionCandidates = Choices.Themes.class,
      description = "a theme, or several with commas")
  List<String> themes = new ArrayList<>();

  @Option(
      names = "--color",
      paramLabel = "COLOR",
      description = "shade the columns from one: 39d353, tomato")
  @Nullable String color;

  @Option(
      names = "--background",
      paramLabel = "COLOR",
      completionCandidates = Choices.Backgrounds.class,
      description = "the page's colour, or transparent")
  @Nullable String background;

  @Option(
      names = "--lights",
      paramLabel = "LIGHTS",
      completionCandidates = Choices.Lights.class,
      description = "theme, directional, point or spot")
  Skyline.@Nullable Lights lights;

  @Option(
      names = "--move-light",
      paramLabel = "DEG,UP",
      description = "carry the key light around, and lift it")
  Converters.@Nullable Pair moveLight;

  @Option(names = "--list-themes", description = "list the built-in themes")
  boolean listThemes;

  @Option(
      names = "--print-theme",
      paramLabel = "NAME",
      completionCandidates = Choices.Themes.class,
      description = "print a theme's file, to copy and edit")
  @Nullable String printTheme;

  /** A comma parts two themes, unless it is in a file's name. */
  List<String> eachTheme() {
    List<String> each = new ArrayList<>();
    for (String value : themes) {
      for (String theme : new File(value).isFile() ? new String[] {value} : value.split(",", -1)) {
        each.add(theme.strip());
      }
    }
    return each;
  }

  void applyTo(SkylineBuilder builder) {
    if (!themes.isEmpty()) {
      builder.theme(eachTheme().toArray(new String[0]));
    }
    ifGiven(color, builder::color);
    ifGiven(background, builder::background);
    ifGiven(lights, builder::lights);
    ifGiven(moveLight, move -> builder.moveLight(move.first(), move.second()));
  }
}
