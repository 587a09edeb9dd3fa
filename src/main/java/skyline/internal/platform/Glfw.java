package skyline.internal.platform;

import static org.lwjgl.system.MemoryUtil.NULL;

import org.lwjgl.glfw.Callbacks;
import org.lwjgl.glfw.GLFW;

/**
 * Makes and destroys GLFW's windows, for one thread at a time. GLFW is never terminated, since that
 * would also close the windows of other threads, and those of a host program.
 */
final class Glfw {
  private Glfw() {}

  /** Whether a display could be opened. Once it has been, this does nothing more. */
  static synchronized boolean start() {
    if (Os.current() != Os.LINUX) {
      return GLFW.glfwInit();
    }
    // Left to choose, GLFW prefers Wayland, where it crashes with some of NVIDIA's drivers.
    return startOn(GLFW.GLFW_PLATFORM_X11, "DISPLAY")
        || startOn(GLFW.GLFW_PLATFORM_WAYLAND, "WAYLAND_DISPLAY");
  }

  private static boolean startOn(int platform, String displayVariable) {
    if (!Os.isSet(System.getenv(), displayVariable)) {
      return false;
    }
    GLFW.glfwInitHint(GLFW.GLFW_PLATFORM, platform);
    return GLFW.glfwInit();
  }

  /** A window with an OpenGL 3.3 core context. Its size grows with the monitor's scale. */
  static synchronized long createHidden(String title, int width, int height) {
    GLFW.glfwDefaultWindowHints();
    GLFW.glfwWindowHint(GLFW.GLFW_CONTEXT_VERSION_MAJOR, 3);
    GLFW.glfwWindowHint(GLFW.GLFW_CONTEXT_VERSION_MINOR, 3);
    GLFW.glfwWindowHint(GLFW.GLFW_OPENGL_PROFILE, GLFW.GLFW_OPENGL_CORE_PROFILE);
    GLFW.glfwWindowHint(GLFW.GLFW_OPENGL_FORWARD_COMPAT, GLFW.GLFW_TRUE);
    GLFW.glfwWindowHint(GLFW.GLFW_DEPTH_BITS, 0);
    GLFW.glfwWindowHint(GLFW.GLFW_STENCIL_BITS, 0);
    GLFW.glfwWindowHint(GLFW.GLFW_SCALE_TO_MONITOR, GLFW.GLFW_TRUE);
    GLFW.glfwWindowHint(GLFW.GLFW_VISIBLE, GLFW.GLFW_FALSE);
    long window = GLFW.glfwCreateWindow(width, height, title, NULL, NULL);
    GLFW.glfwDefaultWindowHints();
    if (window == NULL) {
      throw new IllegalStateException("GLFW error " + Integer.toHexString(GLFW.glfwGetError(null)));
    }
    return window;
  }

  static synchronized void show(long window) {
    long monitor = GLFW.glfwGetPrimaryMonitor();
    if (monitor != NULL) {
      fitWorkArea(window, monitor);
    }
    GLFW.glfwShowWindow(window);
  }

  /** Shrinks a window that would overflow the screen, keeping its shape, and centres it. */
  private static void fitWorkArea(long window, long monitor) {
    int[][] area = new int[4][1];
    int[][] frame = new int[4][1];
    int[][] size = new int[2][1];
    GLFW.glfwGetMonitorWorkarea(monitor, area[0], area[1], area[2], area[3]);
    GLFW.glfwGetWindowFrameSize(window, frame[0], frame[1], frame[2], frame[3]);
    GLFW.glfwGetWindowSize(window, size[0], size[1]);
    int roomAcross = area[2][0] - frame[0][0] - frame[2][0];
    int roomDown = area[3][0] - frame[1][0] - frame[3][0];
    double scale = Math.min((double) roomAcross / size[0][0], (double) roomDown / size[1][0]);
    if (scale > 0 && scale < 1) {
      int width = (int) Math.round(size[0][0] * scale);
      int height = (int) Math.round(size[1][0] * scale);
      GLFW.glfwSetWindowSize(window, width, height);
      GLFW.glfwSetWindowPos(
          window,
          area[0][0] + frame[0][0] + (roomAcross - width) / 2,
          area[1][0] + frame[1][0] + (roomDown - height) / 2);
    }
  }

  static synchronized void destroy(long window) {
    Callbacks.glfwFreeCallbacks(window);
    GLFW.glfwDestroyWindow(window);
    if (GLFW.glfwGetPlatform() == GLFW.GLFW_PLATFORM_WAYLAND) {
      // Only this sends the compositor the news.
      GLFW.glfwPollEvents();
    }
  }
}
