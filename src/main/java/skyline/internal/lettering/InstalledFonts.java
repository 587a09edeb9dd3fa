package skyline.internal.lettering;

import java.io.File;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import skyline.internal.platform.Os;

/** The machine's fonts, found when a character first needs one. */
final class InstalledFonts {
  private static final int MOST_DEPTH = 8;
  private static final List<InstalledFont> ALL = find(folders());

  private InstalledFonts() {}

  static List<InstalledFont> all() {
    return ALL;
  }

  private static List<String> folders() {
    String home = System.getProperty("user.home");
    Map<String, String> env = System.getenv();
    return switch (Os.current()) {
      case WINDOWS ->
          List.of(
              env.getOrDefault("WINDIR", "C:\\Windows") + "\\Fonts",
              env.getOrDefault("LOCALAPPDATA", home) + "\\Microsoft\\Windows\\Fonts");
      case MACOS -> List.of("/System/Library/Fonts", "/Library/Fonts", home + "/Library/Fonts");
      default ->
          List.of(
              "/usr/share/fonts",
              "/usr/local/share/fonts",
              env.getOrDefault("XDG_DATA_HOME", home + "/.local/share") + "/fonts",
              home + "/.fonts");
    };
  }

  private static List<InstalledFont> find(List<String> folders) {
    List<InstalledFont> fonts = new ArrayList<>();
    folders.forEach(folder -> add(new File(folder), 0, fonts));
    return List.copyOf(fonts);
  }

  /** In the order of their names, so that every run chooses alike. */
  private static void add(File file, int depth, List<InstalledFont> fonts) {
    File[] children = depth < MOST_DEPTH ? file.listFiles() : null;
    if (children != null) {
      Arrays.sort(children);
      for (File child : children) {
        add(child, depth + 1, fonts);
      }
    } else if (file.getName().matches("(?i).*\\.[to]t[fc]")) {
      fonts.addAll(InstalledFont.in(file.toPath()));
    }
  }
}
