package skyline;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Future;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import skyline.internal.engine.Engine;
import skyline.internal.engine.Plan;
import skyline.internal.engine.Run;
import skyline.internal.job.value.FileKind;
import skyline.internal.job.value.Size;
import skyline.internal.output.Format;
import skyline.internal.output.Formats;
import skyline.internal.theme.Themes;

/**
 * Loads calendars, and writes them as pictures, pages and models.
 *
 * <pre>{@code
 * Skyline skyline = Skyline.builder().theme("day").card(true).build();
 * skyline.write(Query.of("octocat").period("2024"), Path.of("city.png"), Path.of("city.stl"));
 * }</pre>
 *
 * <p>Its options never change, it holds nothing that needs closing, and several threads may use it
 * at once. It never prints or exits: it tells its {@link Listener}, and throws {@link
 * SkylineException}.
 */
public final class Skyline {
  /** Which lights shine: the theme's own, or one kind alone. */
  public enum Lights {
    THEME,
    DIRECTIONAL,
    POINT,
    SPOT
  }

  /** How the camera flattens the city. */
  public enum Projection {
    PERSPECTIVE,
    ORTHOGRAPHIC
  }

  /** What moves in an animation. */
  public enum Motion {
    ORBIT,
    SWAY,
    GROW
  }

  /** Whether lettering stands out of the plinth or is cut into it. */
  public enum Relief {
    RAISED,
    ENGRAVED
  }

  /** How much time one column holds. */
  public enum Grain {
    DAY,
    WEEK,
    MONTH
  }

  /** How a day's count becomes its column's height. */
  public enum Scale {
    AUTO,
    LINEAR,
    SQRT,
    LOG
  }

  private final Plan plan;
  private final Runner runner;

  Skyline(Plan plan, @Nullable Engine engine) {
    this.plan = plan;
    runner = new Runner(plan, engine);
  }

  /**
   * Starts from the command line's defaults. For many pictures, {@link SkylineEngine} is quicker.
   */
  public static SkylineBuilder builder() {
    return new SkylineBuilder(null);
  }

  /** Reads a calendar. */
  public Contributions load(Query query) {
    return runner.run(query.job(), null, run -> new Contributions(run.calendar(), query.job()));
  }

  /**
   * Writes all the files or none, each in the format that its extension names. Missing folders are
   * made, and no file that was read is overwritten.
   *
   * @return every file written, such as an OBJ's MTL or one for each theme
   */
  public List<Path> write(Contributions contributions, Path... files) {
    return runner.run(
        contributions.query(), contributions.loaded(), run -> run.write(List.of(files)));
  }

  /**
   * Loads and writes in one step. The files are checked before anything is fetched, and OpenGL
   * starts while the calendar loads.
   *
   * @return what was loaded
   */
  public Contributions write(Query query, Path... files) {
    return runner.run(query.job(), null, writing(query, files));
  }

  /**
   * As {@link #write(Query, Path...)}, on a new thread. Cancelling the future stops this job alone,
   * and its fetch with it.
   */
  public Future<Contributions> start(Query query, Path... files) {
    return runner.start(query.job(), writing(query, files));
  }

  /**
   * As {@link #start(Query, Path...)}, for one file's bytes.
   *
   * @param format one of {@link #formats}, as in "png"
   */
  public Future<byte[]> start(Query query, String format) {
    return runner.start(query.job(), run -> run.bytes(format));
  }

  private static Function<Run, Contributions> writing(Query query, Path... files) {
    List<Path> names = List.of(files);
    return run -> {
      run.write(names);
      return new Contributions(run.calendar(), query.job());
    };
  }

  /**
   * Writes one file's bytes to a stream, which stays open. Nothing reaches it until the file is
   * whole. An OBJ comes without its materials, which are a second file.
   *
   * @param format one of {@link #formats}, as in "png"
   * @throws IOException if the stream cannot be written
   */
  public void write(Contributions contributions, String format, OutputStream out)
      throws IOException {
    out.write(
        runner.<byte[]>run(
            contributions.query(), contributions.loaded(), run -> run.bytes(format)));
  }

  /** Draws a skyline in lines of text, for a terminal. */
  public String text(Contributions contributions) {
    return plan.text(contributions.loaded());
  }

  /**
   * Shows the city in a window, and returns when that is closed. Call it on the main thread, which
   * on macOS needs Java's option {@code -XstartOnFirstThread}.
   */
  public void view(Contributions contributions) {
    view(contributions, options -> {});
  }

  /**
   * As {@link #view(Contributions)}, with an answer to the viewer's C key.
   *
   * @param onCopy takes the options that draw what is on screen, by the names of {@link
   *     SkylineBuilder}'s methods, with a comma between two values
   */
  public void view(Contributions contributions, Consumer<Map<String, String>> onCopy) {
    SkylineException.translating(
        () -> {
          plan.view(contributions.loaded(), onCopy);
          return contributions;
        });
  }

  /**
   * Abandons each of its jobs that is under way, as when the program is stopped. Their drafts are
   * gone when it returns, and each job throws.
   */
  public void cancel() {
    runner.cancel();
  }

  /**
   * Each format's extension, and what it holds: "picture", "animation", "page", "model" or
   * "calendar".
   */
  public static Map<String, String> formats() {
    Map<String, String> kinds = new LinkedHashMap<>();
    for (Format format : Formats.ALL) {
      FileKind kind = format.kind().isPrint() ? FileKind.MODEL : format.kind();
      format
          .extensions()
          .forEach(extension -> kinds.put(extension, kind.name().toLowerCase(Locale.ROOT)));
    }
    return kinds;
  }

  /** The names that {@link SkylineBuilder#size(String)} takes. */
  public static List<String> sizes() {
    return Size.names();
  }

  /** Each built-in theme's name and description. */
  public static Map<String, String> themes() {
    Map<String, String> themes = new LinkedHashMap<>();
    Themes.NAMES.forEach(name -> themes.put(name, Themes.description(name)));
    return themes;
  }

  /** A built-in theme's file, to copy and edit. */
  public static String themeFile(String name) {
    return new String(SkylineException.translating(() -> Themes.source(name)), UTF_8);
  }
}
