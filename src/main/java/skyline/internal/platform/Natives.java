package skyline.internal.platform;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.Map;
import org.lwjgl.system.Configuration;
import org.lwjgl.system.JNI;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.system.linux.DynamicLinkLoader;
import skyline.internal.report.Failure;

/** Settings that must be made before native code is first loaded. */
public final class Natives {
  private Natives() {}

  public static void configure() {
    // Keeps the libraries off sun.misc.Unsafe, which Java 24 and later warn about.
    System.setProperty("joml.nounsafe", "true");
    if (Runtime.version().feature() >= 25) {
      System.setProperty("org.lwjgl.system.memoryBackend", "ffm");
    }
    NativesFolder.claim();
    if (!Configuration.DEBUG.get(false)) {
      // LWJGL would print five lines of its own about a library that it cannot load.
      Configuration.DEBUG_STREAM.set(
          new PrintStream(OutputStream.nullOutputStream(), false, UTF_8));
    }
  }

  /** Removes the unpacked libraries. Exit does too, but may overtake a thread that unpacks more. */
  public static void release() {
    NativesFolder.release();
  }

  /** Stops Mesa from printing its own complaints beside our one line. */
  static void prepare() {
    if (Os.current() != Os.LINUX) {
      return;
    }
    setUnlessSet("EGL_LOG_LEVEL", "fatal");
    if (!canCacheShaders(System.getenv())) {
      setUnlessSet("MESA_SHADER_CACHE_DISABLE", "true");
    }
  }

  private static boolean canCacheShaders(Map<String, String> env) {
    String chosen = env.getOrDefault("MESA_SHADER_CACHE_DIR", env.get("XDG_CACHE_HOME"));
    if (chosen != null) {
      return canMake(new File(chosen));
    }
    // Some versions of Mesa go by HOME, others by the account's home folder.
    String account = System.getProperty("user.home");
    return canMake(new File(account, ".cache"))
        && canMake(new File(env.getOrDefault("HOME", account), ".cache"));
  }

  /** Mesa makes a missing folder, but not its parents. */
  private static boolean canMake(File folder) {
    File nearest = folder.exists() ? folder : folder.getParentFile();
    return nearest != null && nearest.isDirectory() && nearest.canWrite();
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
