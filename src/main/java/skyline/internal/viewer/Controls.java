package skyline.internal.viewer;

import static org.lwjgl.glfw.GLFW.GLFW_KEY_DOWN;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_ESCAPE;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_F11;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_LEFT;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_RIGHT;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_UP;

import java.util.function.Supplier;
import skyline.internal.image.PixelRows;
import skyline.internal.platform.Window;
import skyline.internal.report.Failure;

/** What each key and each move of the pointer does. */
final class Controls implements Window.Listener {
  private static final double DEGREES_PER_POINT = 0.3;
  private static final double LIGHT_STEP_DEGREES = 6;
  private static final double LIGHT_STEP_UP = 0.08;

  private final Window window;
  private final ViewerState show;
  private final ViewerExports keeper;
  private final Supplier<PixelRows> snapshot;
  private boolean dragging;
  private boolean panning;

  Controls(Window window, ViewerState show, ViewerExports keeper, Supplier<PixelRows> snapshot) {
    this.window = window;
    this.show = show;
    this.keeper = keeper;
    this.snapshot = snapshot;
  }

  @Override
  public void pointerMoved(double x, double y) {
    double right = x - show.pointer.x;
    double down = y - show.pointer.y;
    show.pointer.set(x, y);
    show.pointing = !dragging;
    show.changed(ViewerState.Change.CARDS);
    if (dragging && panning) {
      show.orbit.pan(2 * right / window.width(), -2 * down / window.height());
      show.changed(ViewerState.Change.MOTION);
    } else if (dragging) {
      double scale = DEGREES_PER_POINT / window.density();
      show.orbit.drag(-right * scale, down * scale);
    }
  }

  @Override
  public void pointerLeft() {
    show.pointing = false;
    show.changed(ViewerState.Change.CARDS);
  }

  @Override
  public void buttonChanged(boolean down, boolean other) {
    dragging = down;
    panning = other;
    if (down) {
      show.orbit.grab();
    } else {
      show.orbit.release();
    }
  }

  @Override
  public void scrolled(double notches) {
    zoom(
        notches, 2 * show.pointer.x / window.width() - 1, 1 - 2 * show.pointer.y / window.height());
  }

  private void zoom(double notches, double x, double y) {
    show.orbit.zoom(notches, x, y);
    show.changed(ViewerState.Change.MOTION);
  }

  @Override
  public void typed(char character) {
    try {
      command(Character.toLowerCase(character));
    } catch (Failure e) {
      show.notice(String.valueOf(e.getMessage()));
    }
    show.changed(ViewerState.Change.CARDS);
  }

  private void command(char key) {
    switch (key) {
      case 't' -> {
        show.themeSelection.nextTheme();
        show.notice("Theme: " + show.themeSelection.appearance().name());
        show.changed(ViewerState.Change.DETAIL);
      }
      case 'l' -> {
        show.notice("Lights: " + show.themeSelection.nextLights());
        show.changed(ViewerState.Change.DETAIL);
      }
      case ' ' -> show.orbit.toggleSpin();
      case 'g' -> show.growAgain();
      case 'r' -> show.reset();
      case 'f' -> window.toggleFullScreen();
      case 'p' -> show.notice(keeper.savePicture(snapshot.get()));
      case 's' -> show.notice(keeper.saveModel());
      case 'c' ->
          show.notice(
              keeper.printCommand(
                  show.themeSelection.themeArgument(),
                  show.themeSelection.style(),
                  show.orbit.poseForStill(),
                  window.width(),
                  window.height()));
      case 'i' -> show.hud.toggleStatistics();
      case 'h', '?' -> show.hud.toggleKeys();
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
      case GLFW_KEY_LEFT -> show.moveLight(-LIGHT_STEP_DEGREES, 0);
      case GLFW_KEY_RIGHT -> show.moveLight(LIGHT_STEP_DEGREES, 0);
      case GLFW_KEY_UP -> show.moveLight(0, LIGHT_STEP_UP);
      case GLFW_KEY_DOWN -> show.moveLight(0, -LIGHT_STEP_UP);
      default -> {}
    }
  }

  @Override
  public void exposed() {
    show.changed(ViewerState.Change.DETAIL);
  }
}
