package skyline.internal.platform;

import java.io.IOException;
import java.util.List;
import java.util.Map;

/** The operating systems, and how each differs. */
public enum Os {
  LINUX,
  MACOS,
  WINDOWS;

  public static Os current() {
    String name = System.getProperty("os.name", "");
    if (name.startsWith("Mac")) {
      return MACOS;
    }
    return name.startsWith("Windows") ? WINDOWS : LINUX;
  }

  /** Whether a window could be seen. Only Linux says so outright. */
  public boolean hasDisplay(Map<String, String> env) {
    return this == LINUX
        ? isSet(env, "DISPLAY") || isSet(env, "WAYLAND_DISPLAY")
        : !isSet(env, "SSH_CONNECTION") && !isSet(env, "CI");
  }

  /** Opens the user's browser, if there is a program to do so. */
  public void browse(String url) {
    List<String> command =
        switch (this) {
          case LINUX -> List.of("xdg-open", url);
          case MACOS -> List.of("open", url);
          case WINDOWS -> List.of("rundll32", "url.dll,FileProtocolHandler", url);
        };
    try {
      new ProcessBuilder(command)
          .redirectOutput(ProcessBuilder.Redirect.DISCARD)
          .redirectError(ProcessBuilder.Redirect.DISCARD)
          .start();
    } catch (IOException e) {
      // The address has been printed, for the user to open.
    }
  }

  static boolean isSet(Map<String, String> env, String name) {
    return !env.getOrDefault(name, "").isEmpty();
  }

  String openGlAdvice() {
    return switch (this) {
      case LINUX ->
          "install Mesa (on Debian or Ubuntu: sudo apt-get install libegl1 libegl-mesa0 libgl1-mesa-dri libopengl0)";
      case MACOS -> "run it in a desktop session";
      case WINDOWS -> "install the graphics card's driver or, with no GPU, Mesa for Windows";
    };
  }
}
