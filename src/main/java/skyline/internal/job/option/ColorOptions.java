package skyline.internal.job.option;

import static skyline.internal.job.option.ShownBy.COLORS;

import java.util.List;
import skyline.internal.job.value.Background;
import skyline.internal.job.value.Pair;
import skyline.internal.scene.appearance.Rgb;
import skyline.internal.theme.Colors;
import skyline.internal.theme.Themes;

/** The options for colour and light. */
public final class ColorOptions {
  private static final String A_COLOR = "a colour such as 39d353 or tomato";

  static final Group GROUP = new Group("Colour and light");

  public static final Option<String> THEME =
      GROUP
          .add(
              COLORS,
              "theme",
              Types.text("NAME|FILE").offering(Themes.NAMES),
              "a theme, or several with commas")
          .byDefault(Themes.NAMES.get(0))
          .repeatable()
          .namesFileIf(theme -> !Themes.isBuiltIn(theme));

  public static final Option<Rgb> COLOR =
      GROUP.add(
          COLORS,
          "color",
          Type.of("COLOR", A_COLOR, Colors::parse).printing(color -> color.hex().substring(1)),
          "shade the columns from one: 39d353, tomato");
  public static final Option<Background> BACKGROUND =
      GROUP.add(
          COLORS,
          "background",
          Type.of("COLOR", "transparent or " + A_COLOR, Background::parse)
              .offering(List.of(Background.TRANSPARENT)),
          "the page's colour, or transparent");
  public static final Option<String> LIGHTS =
      GROUP
          .addChoice(
              COLORS, "lights", Types.oneOf("LIGHTS", "theme", "directional", "point", "spot"))
          .byDefault("theme");
  public static final Option<Pair> MOVE_LIGHT =
      GROUP
          .add(
              COLORS,
              "move-light",
              Types.pair("DEG,UP", 360, 4),
              "carry the key light around, and lift it")
          .byDefault("0,0");

  public static final Option<Boolean> LIST_THEMES =
      GROUP.addSwitch("list-themes", "list the built-in themes").commandOnly();
  public static final Option<String> PRINT_THEME =
      GROUP
          .add(
              "print-theme",
              Types.text("NAME").offering(Themes.NAMES),
              "print a theme's file, to copy and edit")
          .commandOnly();

  private ColorOptions() {}
}
