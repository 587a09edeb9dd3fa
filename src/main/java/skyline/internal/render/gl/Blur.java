package skyline.internal.render.gl;

import skyline.internal.render.gl.device.Framebuffer;
import skyline.internal.render.gl.device.Program;
import skyline.internal.render.gl.device.Texture;

/** A blurred, smaller copy of a picture, made by passing it between framebuffers. */
final class Blur implements AutoCloseable {
  /** From one pass to the next. At 2, the passes would add up to a box with a visible edge. */
  private static final double WIDENING = 1.45;

  private final Quad quad;
  private final Framebuffer result = new Framebuffer(Framebuffer.Kind.COLOR);
  private final Framebuffer spare = new Framebuffer(Framebuffer.Kind.COLOR);
  private final Framebuffer core = new Framebuffer(Framebuffer.Kind.COLOR);
  private Framebuffer latest = result;

  Blur(Quad quad) {
    this.quad = quad;
  }

  /** Takes a slightly softened copy of the source. */
  void soften(Framebuffer source, double pixels) {
    result.bind(source.width(), source.height());
    pass(quad.use("blur.frag"), source, pixels);
  }

  /** Takes what is bright in the source, at a quarter of its size, and spreads it that far. */
  void bloom(Framebuffer source, double pixels) {
    int width = (source.width() + 3) / 4;
    int height = (source.height() + 3) / 4;
    result.bind(width, height);
    pass(quad.use("blur.frag", "BRIGHT"), source, 1);
    int passes = Math.max(2, (int) Math.round(Math.log(pixels / 4) / Math.log(WIDENING)) + 1);
    Framebuffer previous = result;
    for (int pass = 1; pass <= passes; pass++) {
      Framebuffer target = pass == (passes + 1) / 2 ? core : previous == result ? spare : result;
      target.bind(width, height);
      Program program =
          pass < passes
              ? quad.use("blur.frag")
              : quad.use("blur.frag", "CORE").set("core", 1, core.texture());
      pass(program, previous, 0.8 * pixels / 4 / Math.pow(WIDENING, passes - pass));
      previous = target;
    }
    latest = previous;
  }

  private void pass(Program program, Framebuffer source, double pixels) {
    program
        .set("source", 0, source.texture())
        .set("spread", pixels / source.width(), pixels / source.height());
    quad.draw();
  }

  Texture texture() {
    return latest.texture();
  }

  @Override
  public void close() {
    result.close();
    spare.close();
    core.close();
  }
}
