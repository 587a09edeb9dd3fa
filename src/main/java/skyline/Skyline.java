package skyline;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import org.apache.commons.io.file.PathUtils;
import skyline.internal.output.Format;
import skyline.internal.output.Formats;
import skyline.internal.output.Size;
import skyline.internal.platform.Natives;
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

  /** How a day's count becomes its column's height. */
  public enum Scale {
    AUTO,
    LINEAR,
    SQRT,
    LOG
  }

  private final Pipeline pipeline;

  Skyline(Pipeline pipeline) {
    this.pipeline = pipeline;
  }

  /** Starts from the command line's defaults. */
  public static SkylineBuilder builder() {
    Natives.configure();
    return new SkylineBuilder();
  }

  /** Reads a calendar. */
  public Contributions load(Query query) {
    return SkylineException.translating(() -> pipeline.load(query));
  }

  /**
   * Writes all the files or none, each in the format that its extension names. Missing folders are
   * made, and no file that was read is overwritten.
   *
   * @return every file written, such as an OBJ's MTL or one for each theme
   */
  public List<Path> write(Contributions contributions, Path... files) {
    return SkylineException.translating(() -> pipeline.write(contributions, List.of(files)));
  }

  /**
   * Loads and writes in one step. The files are checked before anything is fetched, and OpenGL
   * starts while the calendar loads.
   *
   * @return what was loaded
   */
  public Contributions write(Query query, Path... files) {
    return SkylineException.translating(() -> pipeline.write(query, List.of(files)));
  }

  /**
   * Writes one file's bytes to a stream, which stays open. Nothing reaches it until the file is
   * whole. An OBJ comes without its materials, which are a second file.
   *
   * @param format one of {@link #formats}, as in "png"
   * @throws IOException if the stream or the temporary folder cannot be written
   */
  public void write(Contributions contributions, String format, OutputStream out)
      throws IOException {
    Path folder = Files.createTempDirectory("skyline");
    try {
      Files.copy(
          SkylineException.translating(() -> pipeline.writeOne(contributions, format, folder)),
          out);
    } finally {
      PathUtils.deleteDirectory(folder);
    }
  }

  /** Draws a skyline in lines of text, for a terminal. */
  public String text(Contributions contributions) {
    return pipeline.text(contributions);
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
          pipeline.view(contributions, onCopy);
          return contributions;
        });
  }

  /**
   * Abandons every write under way, as when the program is stopped. Their drafts are gone when it
   * returns, and each throws once any fetch has ended.
   */
  public void cancel() {
    pipeline.cancel();
  }

  /**
   * Each format's extension, and what it holds: "picture", "animation", "page", "model" or
   * "calendar".
   */
  public static Map<String, String> formats() {
    Map<String, String> kinds = new LinkedHashMap<>();
    for (Format format : Formats.ALL) {
      Format.Kind kind = format.kind() == Format.Kind.PRINT ? Format.Kind.MODEL : format.kind();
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
    return new String(
        SkylineException.translating(() -> Themes.source(name.toLowerCase(Locale.ROOT))), UTF_8);
  }
}
