package skyline;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.time.DayOfWeek;
import java.time.LocalDate;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import skyline.internal.engine.Engine;
import skyline.internal.engine.Plan;
import skyline.internal.job.Job;
import skyline.internal.job.Policy;
import skyline.internal.job.option.ColorOptions;
import skyline.internal.job.option.ModelOptions;
import skyline.internal.job.option.Option;
import skyline.internal.job.option.OutputOptions;
import skyline.internal.job.option.PictureOptions;

/**
 * Collects a {@link Skyline}'s options, on one thread. Each is named as its flag on the command
 * line. A value out of range throws {@link UsageException}, here or in {@link #build}.
 */
public final class SkylineBuilder {
  private final @Nullable Engine engine;
  private Job job = Job.DEFAULT;
  private Listener listener = ignored -> {};
  private Map<String, String> environment = System.getenv();
  private boolean restricted;

  SkylineBuilder(@Nullable Engine engine) {
    this.engine = engine;
  }

  /** A value goes by its text, so that it is checked as on the command line. */
  private SkylineBuilder with(Option<?> option, Object value) {
    job = SkylineException.translating(() -> job.with(option, value.toString()));
    return this;
  }

  /** Hears warnings, notes and progress. By default nothing does. */
  public SkylineBuilder listener(Listener listener) {
    this.listener = requireNonNull(listener);
    return this;
  }

  /**
   * Where tokens, hosts, proxies and {@code PATH} are looked up, in place of the process's
   * variables.
   */
  public SkylineBuilder environment(Map<String, String> variables) {
    environment = Map.copyOf(variables);
    return this;
  }

  /**
   * For options and queries that come from strangers: no file is read, no token is used, no host
   * but a known forge is reached, no program is run, and sizes, frames, years and sources have low
   * limits.
   */
  public SkylineBuilder restricted(boolean forStrangers) {
    restricted = forStrangers;
    return this;
  }

  /**
   * Built-in themes or theme files' paths; {@code night} by default. With several, <code>{theme}
   * </code> in a file's name stands for each.
   */
  public SkylineBuilder theme(String... namesOrPaths) {
    if (namesOrPaths.length == 0) {
      throw new UsageException("`theme` needs at least one name or path", null);
    }
    job = SkylineException.translating(() -> job.with(ColorOptions.THEME, List.of(namesOrPaths)));
    return this;
  }

  /** Shades the columns from one colour: hex digits or a CSS name. */
  public SkylineBuilder color(String color) {
    return with(ColorOptions.COLOR, color);
  }

  /** The page's colour, or {@code transparent}. */
  public SkylineBuilder background(String color) {
    return with(ColorOptions.BACKGROUND, color);
  }

  /** The theme's own lights, or one kind alone. */
  public SkylineBuilder lights(Skyline.Lights kind) {
    return with(ColorOptions.LIGHTS, kind);
  }

  /** Carries the key light around the city, and lifts it by up to 4 column heights. */
  public SkylineBuilder moveLight(double degrees, double up) {
    return with(ColorOptions.MOVE_LIGHT, degrees + "," + up);
  }

  /** A picture's pixels; by default 1600x900, or 800x450 for an animation. */
  public SkylineBuilder size(int width, int height) {
    return size(width + "x" + height);
  }

  /** As in {@code 1600x900}; a width alone, at 16:9; or one of {@link Skyline#sizes}. */
  public SkylineBuilder size(String size) {
    return with(PictureOptions.SIZE, size);
  }

  /** Composes pictures with a headline and the period's facts. */
  public SkylineBuilder card(boolean shown) {
    return with(PictureOptions.CARD, shown);
  }

  /** Adds the total, the best day and the longest streak below a picture. */
  public SkylineBuilder stats(boolean shown) {
    return with(PictureOptions.STATS, shown);
  }

  /**
   * The facts of a card or a page, in order, by names such as {@code people} and {@code
   * longest-streak}. By default they suit the subject.
   */
  public SkylineBuilder facts(String... names) {
    return with(PictureOptions.FACTS, names.length == 0 ? "none" : String.join(",", names));
  }

  /** Flags a repository's tags, as {@code tags} or {@code tags=GLOB}. Call it again for more. */
  public SkylineBuilder mark(String tags) {
    job = SkylineException.translating(() -> job.adding(PictureOptions.MARK, tags));
    return this;
  }

  /** Flags a day. Call it again for more. */
  public SkylineBuilder mark(LocalDate day, String text) {
    return mark(day + "=" + text);
  }

  /** Turns the camera around the city; 0 is in front. By default it suits the picture. */
  public SkylineBuilder yaw(double degrees) {
    return with(PictureOptions.YAW, degrees);
  }

  /** Raises the camera; 90 looks down. By default it suits the picture. */
  public SkylineBuilder pitch(double degrees) {
    return with(PictureOptions.PITCH, degrees);
  }

  /** Magnifies the city; 1 fits the frame. */
  public SkylineBuilder zoom(double factor) {
    return with(PictureOptions.ZOOM, factor);
  }

  /** Moves the camera, in heights of the frame. */
  public SkylineBuilder pan(double right, double up) {
    return with(PictureOptions.PAN, right + "," + up);
  }

  /** Perspective by default. */
  public SkylineBuilder projection(Skyline.Projection kind) {
    return with(PictureOptions.PROJECTION, kind);
  }

  /** What an animation shows; by default an orbit, or on a card a sway. */
  public SkylineBuilder motion(Skyline.Motion kind) {
    return with(PictureOptions.MOTION, kind);
  }

  /** The frames in an animation's loop. By default 120, or fewer to keep a clear GIF small. */
  public SkylineBuilder frames(int count) {
    return with(PictureOptions.FRAMES, count);
  }

  /** An animation's frames a second; 20 by default. */
  public SkylineBuilder fps(double rate) {
    return with(PictureOptions.FPS, rate);
  }

  /** Gives each part its own strip. With no other parts, sources are compared. */
  public SkylineBuilder compare(boolean compared) {
    return with(OutputOptions.COMPARE, compared);
  }

  /** Writes the files once for each part, for which <code>{name}</code> in their names stands. */
  public SkylineBuilder each(boolean apart) {
    return with(OutputOptions.EACH, apart);
  }

  /** The name on the plinth; empty hides it. */
  public SkylineBuilder label(String text) {
    return with(ModelOptions.LABEL, text);
  }

  /** The period on the plinth; empty hides it. */
  public SkylineBuilder caption(String text) {
    return with(ModelOptions.CAPTION, text);
  }

  /** The lettering on the back, in place of the total; empty hides it. */
  public SkylineBuilder back(String text) {
    return with(ModelOptions.BACK, text);
  }

  /** The words, numbers and dates of pictures, pages and prints; English by default. */
  public SkylineBuilder locale(Locale locale) {
    return with(ModelOptions.LOCALE, locale.toLanguageTag());
  }

  /** An SVG or OBJ logo, in place of Skyline's own. */
  public SkylineBuilder logo(Path file) {
    return with(
        ModelOptions.LOGO, file.equals(ModelOptions.NO_LOGO) ? Path.of(".").resolve(file) : file);
  }

  /** Leaves the logo off. */
  public SkylineBuilder noLogo() {
    return with(ModelOptions.LOGO, ModelOptions.NO_LOGO);
  }

  /** A TTF or OTF font for the plinth. */
  public SkylineBuilder font(Path file) {
    // The path itself is kept, as it may be in another file system, such as a jar.
    job = job.withValues(ModelOptions.FONT, List.of(file));
    return this;
  }

  /** Raised lettering by default. */
  public SkylineBuilder relief(Skyline.Relief kind) {
    return with(ModelOptions.RELIEF, kind);
  }

  /** What a column holds; by default a day, or a month in a long history. */
  public SkylineBuilder grain(Skyline.Grain kind) {
    return with(ModelOptions.GRAIN, kind);
  }

  /** How counts become heights; fitted to the calendar by default. */
  public SkylineBuilder scale(Skyline.Scale kind) {
    return with(ModelOptions.SCALE, kind);
  }

  /** The count that has the full height and the top colour. */
  public SkylineBuilder max(int count) {
    return with(ModelOptions.MAX, count);
  }

  /** As {@link #max(int)}, for an amount that may have a fraction. */
  public SkylineBuilder max(double amount) {
    return with(ModelOptions.MAX, amount);
  }

  /** The model's length. */
  public SkylineBuilder width(double millimetres) {
    return with(ModelOptions.WIDTH, millimetres);
  }

  /** The tallest column's height. */
  public SkylineBuilder height(double millimetres) {
    return with(ModelOptions.HEIGHT, millimetres);
  }

  /** The space between columns. */
  public SkylineBuilder gap(double millimetres) {
    return with(ModelOptions.GAP, millimetres);
  }

  /** The weekday in the back row; Sunday by default. */
  public SkylineBuilder weekStart(DayOfWeek day) {
    return with(ModelOptions.WEEK_START, day);
  }

  /** How many filaments a 3MF uses, from 2 to the default of 5. */
  public SkylineBuilder filaments(int count) {
    return with(ModelOptions.FILAMENTS, count);
  }

  /**
   * Checks the options, and reads their themes, font and logo.
   *
   * @throws SkylineException if one of those cannot be read
   */
  public Skyline build() {
    Policy policy = restricted ? Policy.restricted(environment) : Policy.trusting(environment);
    return new Skyline(
        SkylineException.translating(() -> Plan.of(job, policy, new ListenerReporter(listener))),
        engine);
  }
}
