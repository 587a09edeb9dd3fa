package skyline.cli;

import static java.util.Objects.requireNonNullElse;

import java.io.File;
import java.nio.file.Path;
import java.time.DayOfWeek;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import skyline.internal.calendar.Wording;
import skyline.internal.layout.LayoutOptions;
import skyline.internal.layout.Relief;
import skyline.internal.layout.Scale;
import skyline.internal.output.OutputOptions;
import skyline.internal.output.Size;
import skyline.internal.output.raster.Animation;
import skyline.internal.picture.Overlay;
import skyline.internal.scene.Light;
import skyline.internal.scene.Motion;
import skyline.internal.scene.Pose;
import skyline.internal.scene.PoseOptions;
import skyline.internal.scene.Rgb;
import skyline.internal.source.SourceQuery;
import skyline.internal.theme.Colors;
import skyline.internal.theme.Theme;
import skyline.internal.theme.ThemeOverrides;
import skyline.internal.theme.Themes;

/** What a command line asks for, with every value checked. */
record Request(
    SourceQuery query,
    LayoutOptions design,
    List<String> themes,
    ThemeOverrides style,
    OutputOptions direction) {
  private enum Lights {
    THEME,
    DIRECTIONAL,
    POINT,
    SPOT
  }

  private enum Projection {
    PERSPECTIVE,
    ORTHOGRAPHIC
  }

  static Request of(Arguments given) {
    return new Request(
        Queries.of(given), design(given), themes(given), style(given), direction(given));
  }

  List<Theme> looks() {
    List<Theme> looks = new ArrayList<>();
    for (String theme : themes) {
      looks.add(style.applyTo(Themes.load(theme)));
    }
    return looks;
  }

  /** The files that it may read. */
  List<Path> inputs() {
    List<String> names = new ArrayList<>(query.sources());
    names.addAll(themes);
    names.add(requireNonNullElse(design.logo(), ""));
    List<Path> files = new ArrayList<>();
    for (String name : names) {
      if (new File(name).isFile()) {
        files.add(Path.of(name));
      }
    }
    return files;
  }

  private static LayoutOptions design(Arguments given) {
    String font = given.text(Flag.FONT);
    return new LayoutOptions(
        given.text(Flag.LABEL),
        given.text(Flag.CAPTION),
        given.text(Flag.BACK),
        given.text(Flag.LOGO),
        font == null ? null : Path.of(font),
        given.choice(Flag.RELIEF, Relief.RAISED),
        given.choice(Flag.SCALE, Scale.AUTO),
        given.has(Flag.MAX) ? given.count(Flag.MAX, Integer.MAX_VALUE, 1) : null,
        given.millimetres(Flag.WIDTH),
        given.millimetres(Flag.HEIGHT),
        given.millimetres(Flag.GAP),
        given.choice(Flag.WEEK_START, DayOfWeek.SUNDAY),
        given.has(Flag.COMPARE));
  }

  private static List<String> themes(Arguments given) {
    List<String> themes = new ArrayList<>();
    for (String value : given.all(Flag.THEME)) {
      for (String theme : new File(value).isFile() ? new String[] {value} : value.split(",", -1)) {
        themes.add(theme.strip());
      }
    }
    return themes.isEmpty() ? Themes.NAMES.subList(0, 1) : themes;
  }

  private static ThemeOverrides style(Arguments given) {
    boolean transparent = "transparent".equalsIgnoreCase(given.text(Flag.BACKGROUND));
    Lights lights = given.choice(Flag.LIGHTS, Lights.THEME);
    double[] move = given.pair(Flag.MOVE_LIGHT, 360, 4);
    return new ThemeOverrides(
        color(given, Flag.COLOR, ""),
        transparent ? null : color(given, Flag.BACKGROUND, "transparent or "),
        transparent,
        lights == Lights.THEME ? null : Light.Kind.valueOf(lights.name()),
        move[0],
        move[1]);
  }

  private static @Nullable Rgb color(Arguments given, Flag flag, String alternative) {
    String text = given.text(flag);
    Rgb color = text == null ? null : Colors.parse(text);
    if (text != null && color == null) {
      throw given.wrong(flag, alternative + "a hex colour such as 39d353");
    }
    return color;
  }

  private static OutputOptions direction(Arguments given) {
    double[] pan = given.pair(Flag.PAN, 100, 100);
    PoseOptions pose =
        new PoseOptions(
            given.has(Flag.YAW) ? given.number(Flag.YAW, -3600, 3600, 0) : null,
            given.has(Flag.PITCH) ? given.number(Flag.PITCH, -90, 90, 0) : null,
            given.number(Flag.ZOOM, Pose.LEAST_ZOOM, Pose.MOST_ZOOM, 1),
            pan[0],
            pan[1],
            given.choice(Flag.PROJECTION, Projection.PERSPECTIVE) == Projection.ORTHOGRAPHIC);
    return new OutputOptions(
        pose,
        size(given),
        given.has(Flag.CARD) ? Overlay.CARD : given.has(Flag.STATS) ? Overlay.STATS : Overlay.NONE,
        new Animation(
            given.choice(Flag.MOTION, Motion.ORBIT),
            given.count(Flag.FRAMES, Animation.MOST_FRAMES, 120),
            given.number(Flag.FPS, 0.1, 240, 20)),
        given.count(Flag.FILAMENTS, 5, 5),
        given.has(Flag.EACH));
  }

  private static @Nullable Size size(Arguments given) {
    String text = given.text(Flag.SIZE);
    if (text == null) {
      return null;
    }
    Matcher sides = Pattern.compile("(\\d{1,9}) ?[xX\u00d7] ?(\\d{1,9})").matcher(text);
    if (sides.matches()) {
      Size size = new Size(Integer.parseInt(sides.group(1)), Integer.parseInt(sides.group(2)));
      if (Math.min(size.width(), size.height()) >= 1
          && Math.max(size.width(), size.height()) <= Size.LONGEST_SIDE) {
        return size;
      }
    }
    throw given.wrong(
        Flag.SIZE,
        "as in 1600x900, each side from 1 to the limit of "
            + Wording.number(Size.LONGEST_SIDE)
            + " pixels");
  }
}
