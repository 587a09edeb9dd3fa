package skyline.platform;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.lwjgl.system.JNI;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.system.linux.DynamicLinkLoader;
import skyline.report.Failure;

/** Settings that must be made before native code is first loaded. */
public final class Natives {
  private Natives() {}

  /** Keeps the libraries off sun.misc.Unsafe, which Java 24 and later warn about. */
  public static void configure() {
    System.setProperty("joml.nounsafe", "true");
    if (Runtime.version().feature() >= 25) {
      System.setProperty("org.lwjgl.system.memoryBackend", "ffm");
    }
  }

  /** Stops Mesa from printing its own complaints beside our one line. */
  static void prepare() {
    if (Os.current() != Os.LINUX) {
      return;
    }
    setUnlessSet("EGL_LOG_LEVEL", "fatal");
    Map<String, String> env = System.getenv();
    Path home = Path.of(env.getOrDefault("HOME", "/"));
    Path cache = Path.of(env.getOrDefault("XDG_CACHE_HOME", home.resolve(".cache").toString()));
    if (!env.containsKey("MESA_SHADER_CACHE_DIR")
        && !Files.isWritable(Files.exists(cache) ? cache : home)) {
      setUnlessSet("MESA_SHADER_CACHE_DISABLE", "true");
    }
  }

  /** Java cannot change its own environment, which is the only way to configure Mesa. */
  private static void setUnlessSet(String name, String value) {
    long libc = DynamicLinkLoader.dlopen((CharSequence) null, DynamicLinkLoader.RTLD_LAZY);
    try (MemoryStack stack = MemoryStack.stackPush()) {
      JNI.invokePPI(
          MemoryUtil.memAddress(stack.UTF8(name)),
          MemoryUtil.memAddress(stack.UTF8(value)),
          0,
          DynamicLinkLoader.dlsym(libc, "setenv"));
    }
  }

  static Failure noOpenGl(Throwable cause) {
    return new Failure(
        "OpenGL 3.3 is not available: "
            + Os.current().openGlAdvice()
            + ", or write an .svg or a model, which need none",
        cause);
  }
}
