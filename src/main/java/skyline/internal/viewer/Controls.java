package skyline.internal.viewer;

import static org.lwjgl.glfw.GLFW.GLFW_KEY_DOWN;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_ESCAPE;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_F11;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_LEFT;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_RIGHT;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_UP;

import org.joml.Vector2f;
import skyline.internal.calendar.Wording;
import skyline.internal.platform.Window;
import skyline.internal.report.Failure;
import skyline.internal.viewer.ViewerState.Redraw;

/** What each key and each move of the pointer does. */
final class Controls implements Window.Listener {
  private static final double DEGREES_PER_POINT = 0.3;
  private static final double LIGHT_STEP_DEGREES = 6;
  private static final double LIGHT_STEP_UP = 0.08;

  /** A hand may slip this far in a click. */
  private static final double CLICK_POINTS = 4;

  private final Window window;
  private final ViewerState state;
  private final ViewerExports exports;
  private final Viewer viewer;
  private final Vector2f pressedAt = new Vector2f();
  private boolean moved;
  private boolean dragging;
  private boolean panning;

  Controls(Window window, ViewerState state, ViewerExports exports, Viewer viewer) {
    this.window = window;
    this.state = state;
    this.exports = exports;
    this.viewer = viewer;
  }

  @Override
  public void pointerMoved(double x, double y) {
    double right = x - state.pointer.x;
    double down = y - state.pointer.y;
    state.pointer.set(x, y);
    state.pointing = !dragging;
    moved |= pressedAt.distance(state.pointer) > CLICK_POINTS * window.density();
    state.changed(Redraw.PANELS);
    if (dragging && panning) {
      state.orbit.pan(2 * right / window.width(), -2 * down / window.height());
      state.changed(Redraw.MOTION);
    } else if (dragging) {
      double scale = DEGREES_PER_POINT / window.density();
      state.orbit.drag(-right * scale, down * scale);
    }
  }

  @Override
  public void pointerLeft() {
    state.pointing = false;
    state.changed(Redraw.PANELS);
  }

  @Override
  public void buttonChanged(boolean down, boolean other) {
    dragging = down;
    panning = other;
    if (down) {
      pressedAt.set(state.pointer);
      moved = false;
      state.orbit.grab();
    } else {
      state.orbit.release();
      if (!moved && !other) {
        state.selection.click(state.pick(window.width(), window.height()));
        state.changed(Redraw.DETAIL);
      }
    }
  }

  @Override
  public void scrolled(double notches) {
    Vector2f at = state.pointer;
    zoom(notches, 2 * at.x / window.width() - 1, 1 - 2 * at.y / window.height());
  }

  private void zoom(double notches, double x, double y) {
    state.orbit.zoom(notches, x, y);
    state.changed(Redraw.MOTION);
  }

  @Override
  public void typed(char character) {
    try {
      command(Character.toLowerCase(character));
    } catch (Failure e) {
      state.notice(Wording.oneLine(String.valueOf(e.getMessage()), 120));
    }
    state.changed(Redraw.PANELS);
  }

  private void command(char key) {
    switch (key) {
      case 't' -> {
        state.themeSelection.nextTheme();
        state.notice("Theme: " + state.themeSelection.appearance().name());
        state.changed(Redraw.DETAIL);
      }
      case 'l' -> {
        state.notice("Lights: " + state.themeSelection.nextLights());
        state.changed(Redraw.DETAIL);
      }
      case ' ' -> state.orbit.toggleSpin();
      case 'b' -> state.flyToBestDay();
      case '[' -> state.step(-1);
      case ']' -> state.step(1);
      case 'g' -> state.growAgain();
      case 'r' -> state.reset();
      case 'f' -> window.toggleFullScreen();
      case 'p' -> state.notice(exports.savePicture(viewer.snapshot()));
      case 's' -> state.notice(exports.saveModel());
      case 'c' -> state.notice(exports.printCommand(state, window.width(), window.height()));
      case 'i' -> state.hud.toggleStatistics();
      case 'h', '?' -> state.hud.toggleKeys();
      case '+', '=' -> zoom(1, 0, 0);
      case '-' -> zoom(-1, 0, 0);
      case 'q' -> window.requestClose();
      default -> {}
    }
  }

  @Override
  public void pressed(int key) {
    switch (key) {
      case GLFW_KEY_ESCAPE -> window.requestClose();
      case GLFW_KEY_F11 -> window.toggleFullScreen();
      case GLFW_KEY_LEFT -> state.moveLight(-LIGHT_STEP_DEGREES, 0);
      case GLFW_KEY_RIGHT -> state.moveLight(LIGHT_STEP_DEGREES, 0);
      case GLFW_KEY_UP -> state.moveLight(0, LIGHT_STEP_UP);
      case GLFW_KEY_DOWN -> state.moveLight(0, -LIGHT_STEP_UP);
      default -> {}
    }
  }

  @Override
  public void exposed() {
    viewer.redraw();
    state.changed(Redraw.DETAIL);
  }
}
