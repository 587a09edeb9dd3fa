package skyline.internal.platform;

import static org.lwjgl.glfw.GLFW.GLFW_DONT_CARE;
import static org.lwjgl.glfw.GLFW.GLFW_ICONIFIED;
import static org.lwjgl.glfw.GLFW.GLFW_MOD_SHIFT;
import static org.lwjgl.glfw.GLFW.GLFW_MOUSE_BUTTON_LEFT;
import static org.lwjgl.glfw.GLFW.GLFW_PRESS;
import static org.lwjgl.glfw.GLFW.GLFW_RELEASE;
import static org.lwjgl.glfw.GLFW.GLFW_TRUE;
import static org.lwjgl.glfw.GLFW.glfwGetFramebufferSize;
import static org.lwjgl.glfw.GLFW.glfwGetPrimaryMonitor;
import static org.lwjgl.glfw.GLFW.glfwGetVideoMode;
import static org.lwjgl.glfw.GLFW.glfwGetWindowAttrib;
import static org.lwjgl.glfw.GLFW.glfwGetWindowContentScale;
import static org.lwjgl.glfw.GLFW.glfwGetWindowPos;
import static org.lwjgl.glfw.GLFW.glfwGetWindowSize;
import static org.lwjgl.glfw.GLFW.glfwMakeContextCurrent;
import static org.lwjgl.glfw.GLFW.glfwPollEvents;
import static org.lwjgl.glfw.GLFW.glfwSetCharCallback;
import static org.lwjgl.glfw.GLFW.glfwSetCursorEnterCallback;
import static org.lwjgl.glfw.GLFW.glfwSetCursorPosCallback;
import static org.lwjgl.glfw.GLFW.glfwSetFramebufferSizeCallback;
import static org.lwjgl.glfw.GLFW.glfwSetKeyCallback;
import static org.lwjgl.glfw.GLFW.glfwSetMouseButtonCallback;
import static org.lwjgl.glfw.GLFW.glfwSetScrollCallback;
import static org.lwjgl.glfw.GLFW.glfwSetWindowMonitor;
import static org.lwjgl.glfw.GLFW.glfwSetWindowRefreshCallback;
import static org.lwjgl.glfw.GLFW.glfwSetWindowShouldClose;
import static org.lwjgl.glfw.GLFW.glfwSwapBuffers;
import static org.lwjgl.glfw.GLFW.glfwSwapInterval;
import static org.lwjgl.glfw.GLFW.glfwWaitEvents;
import static org.lwjgl.glfw.GLFW.glfwWaitEventsTimeout;
import static org.lwjgl.glfw.GLFW.glfwWindowShouldClose;
import static org.lwjgl.system.MemoryUtil.NULL;

import org.jspecify.annotations.Nullable;
import org.lwjgl.glfw.GLFWVidMode;
import org.lwjgl.opengl.GL;
import skyline.internal.report.Failure;

/** A window and its context. Positions and sizes are in the framebuffer's pixels. */
public final class Window implements Context {
  /** What the user does to a window. */
  public interface Listener {
    void pointerMoved(double x, double y);

    void pointerLeft();

    /** The main button, or with {@code other} any other, or the main one with Shift. */
    void buttonChanged(boolean down, boolean other);

    void scrolled(double notches);

    /** A character as the keyboard's layout types it. */
    void typed(char character);

    /** A GLFW key code, when pressed or repeating. */
    void pressed(int key);

    /** The window was resized or uncovered. */
    void exposed();
  }

  private final long handle;
  private int @Nullable [] placeBeforeFullScreen;

  private Window(String title, int width, int height) {
    handle = Glfw.createHidden(title, width, height);
    glfwMakeContextCurrent(handle);
    GL.createCapabilities();
    glfwSwapInterval(1);
  }

  /** It is smaller than asked if the screen is. */
  public static Window open(String title, int width, int height) {
    Natives.beforeOpenGl();
    try {
      if (!Glfw.start()) {
        throw new Failure(
            "cannot open the display; write an .html page to turn in any browser, or a .png");
      }
      Window window = new Window(title, width, height);
      Glfw.show(window.handle);
      return window;
    } catch (LinkageError | IllegalStateException e) {
      throw Natives.noOpenGl(e);
    }
  }

  static Window hidden() {
    if (!Glfw.start()) {
      throw new IllegalStateException("GLFW cannot open the display");
    }
    return new Window("Skyline", 16, 16);
  }

  @SuppressWarnings("resource") // close() frees the callbacks.
  public void listen(Listener listener) {
    glfwSetCursorPosCallback(
        handle,
        (window, x, y) -> {
          int[] points = new int[1];
          glfwGetWindowSize(handle, points, null);
          // On Retina and Wayland the pointer moves in points, which are larger than pixels.
          double scale = (double) width() / Math.max(1, points[0]);
          listener.pointerMoved(x * scale, y * scale);
        });
    glfwSetCursorEnterCallback(
        handle,
        (window, entered) -> {
          if (!entered) {
            listener.pointerLeft();
          }
        });
    glfwSetMouseButtonCallback(
        handle,
        (window, button, action, mods) ->
            listener.buttonChanged(
                action == GLFW_PRESS,
                button != GLFW_MOUSE_BUTTON_LEFT || (mods & GLFW_MOD_SHIFT) != 0));
    glfwSetScrollCallback(handle, (window, across, notches) -> listener.scrolled(notches));
    glfwSetCharCallback(handle, (window, codePoint) -> listener.typed((char) codePoint));
    glfwSetKeyCallback(
        handle,
        (window, key, scancode, action, mods) -> {
          if (action != GLFW_RELEASE) {
            listener.pressed(key);
          }
        });
    glfwSetFramebufferSizeCallback(handle, (window, width, height) -> listener.exposed());
    glfwSetWindowRefreshCallback(handle, window -> listener.exposed());
  }

  public int width() {
    int[] width = new int[1];
    glfwGetFramebufferSize(handle, width, null);
    return Math.max(1, width[0]);
  }

  public int height() {
    int[] height = new int[1];
    glfwGetFramebufferSize(handle, null, height);
    return Math.max(1, height[0]);
  }

  /** Pixels to a point of text: 2 on a Retina display. */
  public double density() {
    float[] scale = new float[1];
    glfwGetWindowContentScale(handle, scale, null);
    return Math.max(1, scale[0]);
  }

  public boolean isMinimized() {
    return glfwGetWindowAttrib(handle, GLFW_ICONIFIED) == GLFW_TRUE;
  }

  public void toggleFullScreen() {
    int[] place = placeBeforeFullScreen;
    if (place != null) {
      glfwSetWindowMonitor(handle, NULL, place[0], place[1], place[2], place[3], GLFW_DONT_CARE);
      placeBeforeFullScreen = null;
      return;
    }
    long monitor = glfwGetPrimaryMonitor();
    GLFWVidMode mode = monitor == NULL ? null : glfwGetVideoMode(monitor);
    if (mode != null) {
      int[][] was = new int[4][1];
      glfwGetWindowPos(handle, was[0], was[1]);
      glfwGetWindowSize(handle, was[2], was[3]);
      placeBeforeFullScreen = new int[] {was[0][0], was[1][0], was[2][0], was[3][0]};
      glfwSetWindowMonitor(handle, monitor, 0, 0, mode.width(), mode.height(), GLFW_DONT_CARE);
    }
  }

  public void present() {
    glfwSwapBuffers(handle);
  }

  /** Passes on what the user did, sleeping up to that long (or for ever) until there is some. */
  public void awaitInput(double seconds) {
    if (seconds <= 0) {
      glfwPollEvents();
    } else if (Double.isInfinite(seconds)) {
      glfwWaitEvents();
    } else {
      glfwWaitEventsTimeout(seconds);
    }
  }

  public void requestClose() {
    glfwSetWindowShouldClose(handle, true);
  }

  public boolean isClosing() {
    return glfwWindowShouldClose(handle);
  }

  @Override
  public void close() {
    GL.setCapabilities(null);
    Glfw.destroy(handle);
  }
}
