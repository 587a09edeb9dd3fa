package skyline.internal.platform;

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
