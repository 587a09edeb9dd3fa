package skyline.internal.render.gl;

import static skyline.internal.scene.appearance.ShadingConstants.CELL_MM;

import java.time.LocalDate;
import java.util.List;
import org.joml.Matrix4f;
import org.joml.Vector4f;
import org.jspecify.annotations.Nullable;
import skyline.internal.calendar.Amount;
import skyline.internal.calendar.DateRange;
import skyline.internal.picture.graphic.Graphic;
import skyline.internal.render.gl.device.Area;
import skyline.internal.render.gl.device.Framebuffer;
import skyline.internal.render.gl.device.Programs;
import skyline.internal.render.gl.device.VertexArray;
import skyline.internal.render.shading.PassOptions;
import skyline.internal.render.shading.Passes;
import skyline.internal.render.shading.RenderOptions;
import skyline.internal.scene.Camera;
import skyline.internal.scene.appearance.Appearance;
import skyline.internal.scene.city.City;
import skyline.internal.scene.city.Column;
import skyline.internal.scene.city.Plinth;

/**
 * Draws frames, for the viewer and for every picture alike. It can serve any number of scenes, in
 * any order: it keeps what the latest can use again, and no frame depends on the one before.
 */
public final class Renderer implements AutoCloseable {
  /** The warm-up's side. Not a power of two: llvmpipe compiles apart for such textures. */
  private static final int TINY = 24;

  private final Programs programs = new Programs();
  private final VertexArray square = VertexArray.square();
  private final PassRunner runner = new PassRunner(programs, square);
  private final GraphicPainter painter = new GraphicPainter(programs, square);
  private @Nullable Lit lit;

  /** The frame whose scenery has been drawn. */
  private @Nullable Frame scenery;

  /** The frame whose lighting has been drawn. */
  private record Lit(Frame frame, Passes passes) {}

  /**
   * Compiles the programs that draw the city, which can be done while the calendar loads. Those of
   * the backdrop must wait: they depend on where the text goes.
   */
  public void warmUp(Appearance appearance, RenderOptions options) {
    Frame frame = tinyFrame(appearance, options);
    Passes passes = light(frame);
    runner.run(List.of(passes.city(frame.optionsFor(passes))), frame);
  }

  /** Some drivers put off compiling a program until it draws. */
  private static Frame tinyFrame(Appearance appearance, RenderOptions options) {
    List<Column> day =
        List.of(
            new Column(
                DateRange.of(LocalDate.EPOCH), Amount.ZERO, List.of(), 0, 0, 0, 0, List.of()));
    Plinth plinth = new Plinth(9, 9, 5, 5, 2);
    City city =
        new City(
            "", plinth, day, false, day, List.of(), false, CELL_MM, 0, 1, List.of(), List.of());
    Matrix4f clipFromWorld = new Matrix4f().orthoSymmetric(TINY, TINY, -TINY, TINY);
    Camera above = new Camera(clipFromWorld, new Matrix4f(), new Vector4f(0, 0, 1, 0));
    RenderOptions cheap = new RenderOptions(options.quality().withMapsOf(TINY), options.style());
    return new Frame(city, appearance, above, TINY, TINY, cheap, 0, Emphasis.NONE, List.of());
  }

  /** Draws a whole frame. The result is bound, and holds until the next call. */
  public Framebuffer draw(Frame frame) {
    Passes passes = light(frame);
    PassOptions options = frame.optionsFor(passes);
    if (!passes.isLayered()) {
      return runner.run(passes.frame(options), frame);
    }
    Frame unturned = frame.unturned();
    if (scenery == null || !scenery.hasViewOf(unturned)) {
      scenery = null;
      runner.run(List.of(passes.scenery(options)), unturned);
      scenery = unturned;
    }
    return runner.run(passes.layeredFrame(options), frame);
  }

  /**
   * Starts a frame that is too large to draw at once. Its reflection and bloom are soft, so they
   * are drawn whole, from a copy at most {@code side} pixels wide, and leave no seams.
   */
  public void beginTiles(Frame frame, int side) {
    Frame small =
        frame.shrunk(Math.max(1, (double) Math.max(frame.width(), frame.height()) / side));
    Passes passes = light(small);
    PassOptions options = small.optionsFor(passes);
    runner.run(List.of(passes.city(options)), small);
    runner.run(passes.effects(options), small);
  }

  /** No other frame may be drawn between {@link #beginTiles} and a frame's last tile. */
  public Framebuffer drawTile(Frame frame, Area area) {
    Passes passes = light(frame);
    PassOptions options = frame.optionsFor(passes);
    runner.run(passes.city(options), frame, area);
    return runner.run(passes.picture(options), frame, area);
  }

  /** Paints on the bound target, which shows that area of a picture. */
  public void paint(Graphic graphic, Area area) {
    painter.paint(graphic, area);
  }

  private Passes light(Frame frame) {
    if (lit != null && lit.frame().isLitLike(frame)) {
      return lit.passes();
    }
    if (lit == null || !lit.frame().hasSceneOf(frame)) {
      scenery = null;
      runner.sweep();
      painter.sweep();
    }
    // Should the lighting fail halfway, it is right for neither frame.
    lit = null;
    lit = new Lit(frame, runner.light(frame));
    return lit.passes();
  }

  @Override
  public void close() {
    painter.close();
    runner.close();
    square.close();
    programs.close();
  }
}
