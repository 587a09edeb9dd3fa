package skyline;

import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.nio.file.Path;
import java.time.DayOfWeek;
import java.util.List;
import java.util.Map;
import skyline.internal.calendar.Amount;
import skyline.internal.layout.Relief;
import skyline.internal.layout.Scale;
import skyline.internal.output.raster.Animation;
import skyline.internal.scene.Motion;
import skyline.internal.scene.Pose;
import skyline.internal.scene.appearance.Light;

/**
 * Collects a {@link Skyline}'s options, on one thread. Each is named as its flag on the command
 * line. A value out of range throws {@link UsageException}, here or in {@link #build}.
 */
public final class SkylineBuilder {
  private final Settings settings = new Settings();

  SkylineBuilder() {}

  /** Hears warnings, notes and progress. By default nothing does. */
  public SkylineBuilder listener(Listener listener) {
    settings.listener = requireNonNull(listener);
    return this;
  }

  /**
   * Where tokens, hosts, proxies and {@code PATH} are looked up, in place of the process's
   * variables.
   */
  public SkylineBuilder environment(Map<String, String> variables) {
    settings.environment = Map.copyOf(variables);
    return this;
  }

  /**
   * Built-in themes or theme files' paths; {@code night} by default. With several, <code>{theme}
   * </code> in a file's name stands for each.
   */
  public SkylineBuilder theme(String... namesOrPaths) {
    Values.count("theme", namesOrPaths.length, 1, Integer.MAX_VALUE);
    settings.themes = List.of(namesOrPaths);
    return this;
  }

  /** Shades the columns from one colour: hex digits or a CSS name. */
  public SkylineBuilder color(String color) {
    settings.color = Values.color("color", color, "");
    return this;
  }

  /** The page's colour, or {@code transparent}. */
  public SkylineBuilder background(String color) {
    settings.transparent = color.equalsIgnoreCase("transparent");
    settings.background =
        settings.transparent ? null : Values.color("background", color, "transparent or ");
    return this;
  }

  /** The theme's own lights, or one kind alone. */
  public SkylineBuilder lights(Skyline.Lights kind) {
    settings.lights = kind == Skyline.Lights.THEME ? null : Light.Kind.valueOf(kind.name());
    return this;
  }

  /** Carries the key light around the city, and lifts it by up to 4 column heights. */
  public SkylineBuilder moveLight(double degrees, double up) {
    settings.lightTurn = Values.within("moveLight", degrees, -360, 360);
    settings.lightLift = Values.within("moveLight", up, -4, 4);
    return this;
  }

  /** A picture's pixels; by default 1600x900, or 800x450 for an animation. */
  public SkylineBuilder size(int width, int height) {
    return size(width + "x" + height);
  }

  /** As in {@code 1600x900}; a width alone, at 16:9; or one of {@link Skyline#sizes}. */
  public SkylineBuilder size(String size) {
    settings.size = Values.size(size);
    return this;
  }

  /** Composes pictures with a headline and the period's facts. */
  public SkylineBuilder card(boolean shown) {
    settings.card = shown;
    return this;
  }

  /** Adds the total, the best day and the longest streak below a picture. */
  public SkylineBuilder stats(boolean shown) {
    settings.stats = shown;
    return this;
  }

  /** Turns the camera around the city; 0 is in front. By default it suits the picture. */
  public SkylineBuilder yaw(double degrees) {
    settings.yaw = Values.within("yaw", degrees, -3600, 3600);
    return this;
  }

  /** Raises the camera; 90 looks down. By default it suits the picture. */
  public SkylineBuilder pitch(double degrees) {
    settings.pitch = Values.within("pitch", degrees, -90, 90);
    return this;
  }

  /** Magnifies the city; 1 fits the frame. */
  public SkylineBuilder zoom(double factor) {
    settings.zoom = Values.within("zoom", factor, Pose.LEAST_ZOOM, Pose.MOST_ZOOM);
    return this;
  }

  /** Moves the camera, in heights of the frame. */
  public SkylineBuilder pan(double right, double up) {
    settings.panX = Values.within("pan", right, -100, 100);
    settings.panY = Values.within("pan", up, -100, 100);
    return this;
  }

  /** Perspective by default. */
  public SkylineBuilder projection(Skyline.Projection kind) {
    settings.orthographic = kind == Skyline.Projection.ORTHOGRAPHIC;
    return this;
  }

  /** What an animation shows; by default an orbit, or on a card a sway. */
  public SkylineBuilder motion(Skyline.Motion kind) {
    settings.motion = Motion.valueOf(kind.name());
    return this;
  }

  /** The frames in an animation's loop. By default 120, or fewer to keep a clear GIF small. */
  public SkylineBuilder frames(int count) {
    settings.frames = Values.count("frames", count, 1, Animation.MOST_FRAMES);
    return this;
  }

  /** An animation's frames a second; 20 by default. */
  public SkylineBuilder fps(double rate) {
    settings.fps = Values.within("fps", rate, 0.1, 240);
    return this;
  }

  /** Gives each part its own strip. With no other parts, sources are compared. */
  public SkylineBuilder compare(boolean compared) {
    settings.compare = compared;
    return this;
  }

  /** Writes the files once for each part, for which <code>{name}</code> in their names stands. */
  public SkylineBuilder each(boolean apart) {
    settings.each = apart;
    return this;
  }

  /** The name on the plinth; empty hides it. */
  public SkylineBuilder label(String text) {
    settings.label = text;
    return this;
  }

  /** The period on the plinth; empty hides it. */
  public SkylineBuilder caption(String text) {
    settings.caption = text;
    return this;
  }

  /** The lettering on the back, in place of the total; empty hides it. */
  public SkylineBuilder back(String text) {
    settings.back = text;
    return this;
  }

  /** An SVG or OBJ logo, in place of Skyline's own. */
  public SkylineBuilder logo(Path file) {
    settings.logo = file.toString().equals("none") ? "./none" : file.toString();
    return this;
  }

  /** Leaves the logo off. */
  public SkylineBuilder noLogo() {
    settings.logo = "none";
    return this;
  }

  /** A TTF or OTF font for the plinth. */
  public SkylineBuilder font(Path file) {
    settings.font = file;
    return this;
  }

  /** Raised lettering by default. */
  public SkylineBuilder relief(Skyline.Relief kind) {
    settings.relief = Relief.valueOf(kind.name());
    return this;
  }

  /** How counts become heights; fitted to the calendar by default. */
  public SkylineBuilder scale(Skyline.Scale kind) {
    settings.scale = Scale.valueOf(kind.name());
    return this;
  }

  /** The count that has the full height and the top colour. */
  public SkylineBuilder max(int count) {
    return max((double) count);
  }

  /** As {@link #max(int)}, for an amount that may have a fraction. */
  public SkylineBuilder max(double amount) {
    settings.max =
        Amount.of(BigDecimal.valueOf(Values.within("max", amount, 0.0001, Integer.MAX_VALUE)));
    return this;
  }

  /** The model's length. */
  public SkylineBuilder width(double millimetres) {
    settings.width = millimetres;
    return this;
  }

  /** The tallest column's height. */
  public SkylineBuilder height(double millimetres) {
    settings.height = millimetres;
    return this;
  }

  /** The space between columns. */
  public SkylineBuilder gap(double millimetres) {
    settings.gap = millimetres;
    return this;
  }

  /** The weekday in the back row; Sunday by default. */
  public SkylineBuilder weekStart(DayOfWeek day) {
    settings.weekStart = requireNonNull(day);
    return this;
  }

  /** How many filaments a 3MF uses, from 2 to the default of 5. */
  public SkylineBuilder filaments(int count) {
    settings.filaments = Values.count("filaments", count, 2, 5);
    return this;
  }

  /**
   * Checks the options, and reads their themes, font and logo.
   *
   * @throws SkylineException if one of those cannot be read
   */
  public Skyline build() {
    return SkylineException.translating(() -> new Skyline(new Pipeline(settings)));
  }
}
