package skyline.internal.theme;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.jr.ob.JSON;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import skyline.internal.report.Failure;
import skyline.internal.report.Misuse;
import skyline.internal.report.Reasons;
import skyline.internal.resource.Resources;

/** Finds a theme by its name or its file's path. */
public final class Themes {
  /** The built-in themes. The first is the default, and fills in what a user's file leaves out. */
  public static final List<String> NAMES =
      List.of("night", "day", "neon", "gold", "seasons", "rainbow");

  private static final Map<String, String> ALIASES = Map.of("dark", "night", "light", "day");
  private static final int MOST_BYTES = 1 << 20;

  private static final JSON HAND_EDITED =
      JSON.builder(
              JsonFactory.builder()
                  .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS, JsonReadFeature.ALLOW_TRAILING_COMMA)
                  .build())
          .build();

  private Themes() {}

  /** A built-in theme's name is never taken for a file's. */
  public static boolean isBuiltIn(String nameOrPath) {
    String name = nameOrPath.toLowerCase(Locale.ROOT);
    return NAMES.contains(name) || ALIASES.containsKey(name);
  }

  public static Theme load(String nameOrPath) {
    if (isBuiltIn(nameOrPath)) {
      String name = nameOrPath.toLowerCase(Locale.ROOT);
      return ThemeFormat.read(NAMES.contains(name) ? name : nameOrPath, builtIn(name));
    }
    Path file = Path.of(nameOrPath);
    if (!Files.exists(file) && !nameOrPath.matches(".*[./\\\\].*")) {
      throw unknown(nameOrPath);
    }
    Section theme = parse(nameOrPath, read(file));
    ThemeFormat.checkVersion(theme);
    String stem = String.valueOf(file.getFileName()).replaceFirst("\\.[^.]*$", "");
    return completed(stem, theme);
  }

  /** What a file leaves out comes from the default, but parts' colours must suit its page. */
  private static Theme completed(String name, Section file) {
    Section base = builtIn(NAMES.get(0));
    if (!ThemeFormat.read(name, file.over(base)).appearance().backdrop().isDark()) {
      base = builtIn("light").only("columns", "parts", "other").over(base);
    }
    Theme theme = ThemeFormat.read(name, file.over(base));
    PartColors spare = ThemeFormat.read(name, base).columns().parts();
    PartColors parts = theme.columns().parts().filledFrom(spare);
    return new Theme(theme.appearance(), new ColumnColors(theme.columns().ramps(), parts));
  }

  private static Section builtIn(String name) {
    return parse(name, source(name));
  }

  public static String description(String name) {
    return builtIn(name).text("description");
  }

  /** A built-in theme's file. */
  public static byte[] source(String given) {
    String typed = given.toLowerCase(Locale.ROOT);
    String name = ALIASES.getOrDefault(typed, typed);
    if (!NAMES.contains(name)) {
      throw unknown(name);
    }
    return Resources.bytes("themes/" + name + ".json");
  }

  private static Misuse unknown(String name) {
    String advice = "use " + String.join(", ", NAMES) + " or a theme file's path";
    return new Misuse("there is no theme '" + name + "'; " + advice);
  }

  private static byte[] read(Path file) {
    try (InputStream in = Files.newInputStream(file)) {
      byte[] bytes = in.readNBytes(MOST_BYTES + 1);
      if (bytes.length > MOST_BYTES) {
        throw new Failure("theme " + file + " is over the limit of 1 MB; is it a theme file?");
      }
      return bytes;
    } catch (IOException e) {
      throw new Failure("cannot read theme " + file + ": " + Reasons.of(e), e);
    }
  }

  private static Section parse(String origin, byte[] json) {
    try {
      return Section.root(origin, HAND_EDITED.anyFrom(json));
    } catch (IOException e) {
      String where =
          e instanceof JsonProcessingException fault && fault.getLocation() != null
              ? " at line " + fault.getLocation().getLineNr()
              : "";
      String problem = "theme " + origin + " is not valid JSON" + where;
      throw new Failure(problem + "; check its commas, quotes and brackets", e);
    }
  }
}
