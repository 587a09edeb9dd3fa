package skyline.internal.viewer;

import static org.lwjgl.glfw.GLFW.glfwGetTime;

import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleConsumer;
import skyline.internal.image.PixelRows;
import skyline.internal.picture.graphic.Graphic;
import skyline.internal.platform.Window;
import skyline.internal.render.gl.Frame;
import skyline.internal.render.gl.Renderer;
import skyline.internal.render.gl.device.Area;
import skyline.internal.render.gl.device.Framebuffer;
import skyline.internal.render.offscreen.Bands;
import skyline.internal.render.shading.Quality;
import skyline.internal.viewer.ViewerState.Redraw;

/** Opens the window and draws until it is closed. */
public final class Viewer {
  /** Holds the rate down where the driver does not wait for the screen. */
  private static final double SHORTEST_FRAME_SECONDS = 1 / 120.0;

  private static final int SNAPSHOT_SCALE = 2;

  private final Window window;
  private final Renderer renderer;
  private final ViewerState state;
  private final AdaptiveQuality quality = new AdaptiveQuality();
  private Framebuffer picture;
  private double drawnAspect;

  private Viewer(Window window, Renderer renderer, ViewerState state) {
    this.window = window;
    this.renderer = renderer;
    this.state = state;
    // Drawing once at the best quality compiles its shaders before anything moves.
    state.orbit.resize(aspect());
    picture = draw(Quality.STILL, 1);
  }

  /** Calls {@code onMovingFrame} with the seconds that each frame in motion took. */
  public static void run(
      ViewerOptions options, ViewerExports exports, DoubleConsumer onMovingFrame) {
    ViewerState state = new ViewerState(options);
    String title = state.city().title() + " - Skyline";
    try (Window window = Window.open(title, options.size().width(), options.size().height());
        Renderer renderer = new Renderer()) {
      Viewer viewer = new Viewer(window, renderer, state);
      window.listen(new Controls(window, state, exports, viewer));
      viewer.loop(onMovingFrame);
    }
  }

  private void loop(DoubleConsumer onMovingFrame) {
    double before = glfwGetTime();
    while (!window.isClosing()) {
      double start = glfwGetTime();
      Redraw change =
          state.advance(Math.max(1e-4, start - before), window.width(), window.height());
      present(change);
      double took = glfwGetTime() - start;
      if (change == Redraw.MOTION) {
        quality.frameTook(took);
        onMovingFrame.accept(took);
      }
      double idle = window.isMinimized() ? Double.POSITIVE_INFINITY : state.idleSeconds();
      window.awaitInput(Math.max(idle, SHORTEST_FRAME_SECONDS - took));
      // Time spent asleep must not count against what the user has only now started.
      before = Double.isInfinite(idle) ? glfwGetTime() - SHORTEST_FRAME_SECONDS : start;
    }
  }

  private void present(Redraw change) {
    switch (change) {
      case NONE -> {
        return;
      }
      case PANELS -> {}
      case SETTLED -> picture = draw(Quality.STILL, 1);
      case DETAIL -> picture = draw(Quality.MOTION, 1);
      case MOTION -> picture = draw(quality.quality(), quality.scale());
    }
    picture.copyToWindow(window.width(), window.height());
    Area whole = new Area(0, 0, window.width(), window.height());
    Hud.Screen screen = state.screen(window.width(), window.height(), window.density());
    for (Graphic panel : state.hud.all(screen, state.selection, state.pointer)) {
      renderer.paint(panel, whole);
    }
    window.present();
  }

  /** On Windows and macOS the loop stands still for as long as the window is being resized. */
  void redraw() {
    state.orbit.resize(aspect());
    present(aspect() == drawnAspect ? Redraw.PANELS : Redraw.MOTION);
  }

  private double aspect() {
    return (double) window.width() / window.height();
  }

  private Framebuffer draw(Quality level, double scale) {
    drawnAspect = aspect();
    int width = (int) Math.ceil(scale * window.width());
    return renderer.draw(state.frame(width, (int) Math.ceil(scale * window.height()), level));
  }

  List<PixelRows> snapshot() {
    int width = SNAPSHOT_SCALE * window.width();
    int height = SNAPSHOT_SCALE * window.height();
    Frame frame = state.still(width, height);
    Hud.Screen screen = state.screen(width, height, SNAPSHOT_SCALE * window.density());
    List<Graphic> panels = state.hud.aboutCity(screen, state.selection.pinned());
    Bands bands = new Bands(width, height);
    List<PixelRows> rows = new ArrayList<>();
    for (int band = 0; band < bands.count(); band++) {
      rows.add(bands.draw(renderer, frame, panels, band));
    }
    // The snapshot has taken the place of the window's picture.
    picture = draw(Quality.STILL, 1);
    return rows;
  }
}
