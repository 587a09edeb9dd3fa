package skyline.internal.platform;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.Map;
import org.lwjgl.system.Configuration;
import skyline.internal.report.Failure;

/** Settings of the libraries beneath, which hold for the whole process. A host's own are kept. */
public final class Natives {
  private static boolean readied;
  private static volatile boolean drawsLittle;

  private Natives() {}

  /** Keeps JOML off sun.misc.Unsafe where Java would warn of it. Call it before any geometry. */
  public static void configure() {
    if (Runtime.version().feature() >= 24) {
      System.getProperties().putIfAbsent("joml.nounsafe", "true");
    }
  }

  /** Call it before the first use of LWJGL, which is the only native code. */
  public static synchronized void beforeLoading() {
    if (readied) {
      return;
    }
    readied = true;
    NativesFolder.claim();
    if (Configuration.DISABLE_HASH_CHECKS.get() == null) {
      // They would hash each library that was just unpacked from the jar, only to warn of another.
      Configuration.DISABLE_HASH_CHECKS.set(true);
    }
    if (Runtime.version().feature() >= 25 && Configuration.MEMORY_BACKEND.get() == null) {
      // The usual one is sun.misc.Unsafe.
      Configuration.MEMORY_BACKEND.set("ffm");
    }
    if (!Configuration.DEBUG.get(false) && Configuration.DEBUG_STREAM.get() == null) {
      // LWJGL would print five lines of its own about a library that it cannot load.
      Configuration.DEBUG_STREAM.set(
          new PrintStream(OutputStream.nullOutputStream(), false, UTF_8));
    }
  }

  /** Says that the whole process will draw only a few stills of a modest size. */
  public static void expectLittleDrawing() {
    drawsLittle = true;
  }

  /** Removes the unpacked libraries. Exit does too, but may overtake a thread that unpacks more. */
  public static void release() {
    NativesFolder.release();
  }

  /** Sets what Linux's drivers read as they load. */
  static void beforeOpenGl() {
    beforeLoading();
    if (Os.current() != Os.LINUX) {
      return;
    }
    if (Os.isSet(System.getenv(), "WAYLAND_DISPLAY")) {
      // On Wayland, NVIDIA's driver crashes GLFW when it uses a thread of its own.
      Libc.setUnlessSet("__GL_THREADED_OPTIMIZATIONS", "0");
    }
    // Mesa would print its own complaints beside our one line.
    Libc.setUnlessSet("EGL_LOG_LEVEL", "fatal");
    if (!canCacheShaders(System.getenv())) {
      Libc.setUnlessSet("MESA_SHADER_CACHE_DISABLE", "true");
      if (drawsLittle) {
        // Optimising a shader that is used once and not kept takes llvmpipe longer than it saves.
        Libc.setUnlessSet("GALLIVM_PERF", "nopt");
      }
    }
  }

  private static boolean canCacheShaders(Map<String, String> env) {
    if (Boolean.parseBoolean(env.get("MESA_SHADER_CACHE_DISABLE"))) {
      return false;
    }
    String chosen = env.getOrDefault("MESA_SHADER_CACHE_DIR", env.get("XDG_CACHE_HOME"));
    if (chosen != null) {
      return !chosen.isEmpty() && canMake(new File(chosen));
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

  static Failure noOpenGl(Throwable cause) {
    if (String.valueOf(cause.getMessage()).contains("GLFW_CHECK_THREAD0")) {
      return new Failure(
          "macOS opens windows only on the first thread: start Java with -XstartOnFirstThread, and open the viewer from main",
          cause);
    }
    return new Failure(
        "OpenGL 3.3 is not available: "
            + Os.current().openGlAdvice()
            + "; or write what needs none: an .html page to turn in any browser, an .svg or a model",
        cause);
  }
}
