package skyline.internal.render.gl;

import static org.lwjgl.opengl.GL33C.GL_COLOR_BUFFER_BIT;
import static org.lwjgl.opengl.GL33C.glClear;

import skyline.internal.picture.Graphic;
import skyline.internal.render.gl.device.Area;
import skyline.internal.render.gl.device.Framebuffer;
import skyline.internal.render.gl.device.Program;
import skyline.internal.render.gl.device.Programs;
import skyline.internal.scene.Appearance;
import skyline.internal.scene.Backdrop;

/**
 * Draws frames, for the viewer and for every picture alike. The city is drawn alone, with
 * multisampling; all around it is worked out per pixel in one pass, which needs none.
 */
public final class Renderer implements AutoCloseable {
  private static final double BLOOM_MM = 3.2;
  private static final double MIRROR_BLUR_MM = 0.2;

  private final Programs programs = new Programs();
  private final Quad quad = new Quad(programs);
  private final CityPass cityPass = new CityPass(programs);
  private final FloorMap floor = new FloorMap();
  private final Scenery scenery = new Scenery();
  private final Blur mirrorBlur = new Blur(quad);
  private final Blur bloom = new Blur(quad);
  private final Framebuffer samples = new Framebuffer(Framebuffer.Kind.MULTISAMPLED);
  private final Framebuffer city = new Framebuffer(Framebuffer.Kind.COLOR_AND_DEPTH);
  private final Framebuffer mirror = new Framebuffer(Framebuffer.Kind.COLOR_AND_DEPTH);
  private final Framebuffer picture = new Framebuffer(Framebuffer.Kind.COLOR);
  private final GraphicPainter painter = new GraphicPainter(quad);

  /** Builds the programs that a look needs, so that it can be done while the calendar loads. */
  public void warmUp(Appearance appearance, Quality quality) {
    for (Surface surface : Surface.values()) {
      surface.program(programs, appearance, quality, false);
      if (appearance.backdrop().reflection() > 0 && !appearance.backdrop().transparent()) {
        surface.program(programs, appearance, quality, true);
      }
    }
    backdropProgram(appearance.backdrop(), quality, keepsScenery(appearance.backdrop(), quality));
  }

  /** Draws a whole frame. The result is bound, and holds until the next call. */
  public Framebuffer draw(Frame frame) {
    drawEffects(frame);
    return compose(frame, new Area(0, 0, frame.width(), frame.height()));
  }

  /**
   * Starts a frame that is too large to draw at once. Its reflection and bloom are soft, so they
   * are drawn whole, from a copy at most {@code side} pixels wide, and leave no seams.
   */
  public void beginTiles(Frame frame, int side) {
    drawEffects(frame.shrunk(Math.max(1, (double) Math.max(frame.width(), frame.height()) / side)));
  }

  public Framebuffer drawTile(Frame frame, Area area) {
    drawCity(frame.tile(area));
    return compose(frame, area);
  }

  /** Paints on the bound target, which shows that area of a picture. */
  public void paint(Graphic graphic, Area area) {
    painter.paint(graphic, area);
  }

  private void drawEffects(Frame frame) {
    if (cityPass.prepare(frame)) {
      floor.draw(quad, cityPass.shadows(), frame);
    }
    drawCity(frame);
    Backdrop backdrop = frame.appearance().backdrop();
    if (backdrop.transparent()) {
      return;
    }
    if (backdrop.reflection() > 0) {
      Frame small = frame.shrunk(frame.quality() == Quality.STILL ? 2 : 3);
      mirror.bind(small.width(), small.height());
      cityPass.draw(small, true);
      mirrorBlur.soften(
          mirror,
          Math.max(0.6, Math.min(1.2, MIRROR_BLUR_MM * frame.city().unitMm() / small.pixelMm())));
    }
    if (blooms(backdrop, frame.quality())) {
      bloom.bloom(city, BLOOM_MM * frame.city().unitMm() / frame.pixelMm());
    }
  }

  private void drawCity(Frame frame) {
    boolean antialiased = frame.quality().antialiased();
    (antialiased ? samples : city).bind(frame.width(), frame.height());
    cityPass.draw(frame, false);
    if (antialiased) {
      city.bind(frame.width(), frame.height());
      glClear(GL_COLOR_BUFFER_BIT);
      samples.copyToTarget(frame.cityArea());
    }
  }

  private Framebuffer compose(Frame frame, Area area) {
    Backdrop backdrop = frame.appearance().backdrop();
    boolean kept =
        keepsScenery(backdrop, frame.quality())
            && area.equals(new Area(0, 0, frame.width(), frame.height()));
    if (kept) {
      scenery.keep(quad, floor, frame);
    }
    picture.bind(area.width(), area.height());
    Program program = backdropProgram(backdrop, frame.quality(), kept);
    Scenery.setUniforms(program, frame);
    floor.bindTo(program, frame);
    program
        .set("city", 0, city.texture())
        .set("mirrorImage", 2, mirrorBlur.texture())
        .set("bloomImage", 3, bloom.texture())
        .set("keptScenery", 4, scenery.texture())
        .set("tile", frame.rectangle(area))
        .set(
            "reflection",
            frame.camera().eye().z() > 0
                ? backdrop.reflection() * (frame.quality().hasWideGlows() ? 1 : 0.6)
                : 0)
        .set("bloom", backdrop.bloom());
    quad.draw();
    if (!backdrop.transparent()) {
      Lamps.draw(quad, frame.tile(area), frame.rectangle(area), city.texture());
    }
    return picture;
  }

  private static boolean blooms(Backdrop backdrop, Quality quality) {
    return backdrop.bloom() > 0 && quality.hasWideGlows();
  }

  private static boolean keepsScenery(Backdrop backdrop, Quality quality) {
    return quality == Quality.FEW_COLORS && !backdrop.transparent();
  }

  private Program backdropProgram(Backdrop backdrop, Quality quality, boolean kept) {
    if (backdrop.transparent()) {
      return quad.use("backdrop.frag", "TRANSPARENT");
    }
    return quad.use(
        "backdrop.frag",
        kept ? "KEPT" : Scenery.define(backdrop),
        backdrop.reflection() > 0 ? "MIRROR" : "NO_MIRROR",
        blooms(backdrop, quality) ? "BLOOM" : "NO_BLOOM");
  }

  @Override
  public void close() {
    painter.close();
    picture.close();
    mirror.close();
    city.close();
    samples.close();
    bloom.close();
    mirrorBlur.close();
    scenery.close();
    floor.close();
    cityPass.close();
    quad.close();
    programs.close();
  }
}
