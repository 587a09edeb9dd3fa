package skyline.internal.viewer;

import static org.lwjgl.glfw.GLFW.glfwGetTime;

import java.util.function.DoubleConsumer;
import skyline.internal.image.PixelRows;
import skyline.internal.picture.Graphic;
import skyline.internal.platform.Window;
import skyline.internal.render.gl.Renderer;
import skyline.internal.render.gl.device.Area;
import skyline.internal.render.gl.device.Framebuffer;
import skyline.internal.render.shading.Quality;

/** Opens the window and draws until it is closed. */
public final class Viewer {
  /** Holds the rate down where the driver does not wait for the screen. */
  private static final double SHORTEST_FRAME_SECONDS = 1 / 120.0;

  private final Window window;
  private final Renderer renderer;
  private final ViewerState show;
  private final AdaptiveQuality pace = new AdaptiveQuality();
  private Framebuffer picture;

  private Viewer(Window window, Renderer renderer, ViewerState show) {
    this.window = window;
    this.renderer = renderer;
    this.show = show;
    // Drawing once at the best quality compiles its shaders before anything moves.
    show.orbit.resize((double) window.width() / window.height());
    picture = draw(Quality.STILL, 1);
  }

  /** Calls {@code onMovingFrame} with the seconds that each frame in motion took. */
  public static void run(
      ViewerOptions exhibit, ViewerExports keeper, DoubleConsumer onMovingFrame) {
    ViewerState show = new ViewerState(exhibit);
    try (Window window =
            Window.open(
                show.themeSelection.scene().city().title() + " - Skyline",
                exhibit.width(),
                exhibit.height());
        Renderer renderer = new Renderer()) {
      Viewer viewer = new Viewer(window, renderer, show);
      window.listen(new Controls(window, show, keeper, viewer::snapshot));
      viewer.loop(onMovingFrame);
    }
  }

  private void loop(DoubleConsumer onMovingFrame) {
    double before = glfwGetTime();
    while (!window.isClosing()) {
      double start = glfwGetTime();
      ViewerState.Change change =
          show.advance(Math.max(1e-4, start - before), window.width(), window.height());
      present(change);
      double took = glfwGetTime() - start;
      if (change == ViewerState.Change.MOTION) {
        pace.frameTook(took);
        onMovingFrame.accept(took);
      }
      double idle = window.isMinimized() ? Double.POSITIVE_INFINITY : show.idleSeconds();
      window.awaitInput(Math.max(idle, SHORTEST_FRAME_SECONDS - took));
      // Time spent asleep must not count against what the user has only now started.
      before = Double.isInfinite(idle) ? glfwGetTime() - SHORTEST_FRAME_SECONDS : start;
    }
  }

  private void present(ViewerState.Change change) {
    switch (change) {
      case NONE -> {
        return;
      }
      case CARDS -> {}
      case SETTLED -> picture = draw(Quality.STILL, 1);
      case DETAIL -> picture = draw(Quality.MOTION, 1);
      case MOTION -> picture = draw(pace.quality(), pace.scale());
    }
    picture.copyToWindow(window.width(), window.height());
    Area whole = new Area(0, 0, window.width(), window.height());
    for (Graphic card :
        show.hud.graphics(
            show.themeSelection.appearance().backdrop(),
            window,
            show.highlighted(),
            show.pointer)) {
      renderer.paint(card, whole);
    }
    window.present();
  }

  private Framebuffer draw(Quality quality, double scale) {
    return renderer.draw(
        show.frame(
            (int) Math.ceil(scale * window.width()),
            (int) Math.ceil(scale * window.height()),
            quality));
  }

  private PixelRows snapshot() {
    PixelRows rows =
        new PixelRows(
            window.width(), window.height(), new byte[4 * window.width() * window.height()]);
    renderer.draw(show.still(rows.width(), rows.height())).read(rows.rgba(), rows.width(), 0);
    show.changed(ViewerState.Change.SETTLED);
    return rows;
  }
}
