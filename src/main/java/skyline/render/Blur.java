package skyline.render;

import skyline.gl.Framebuffer;
import skyline.gl.Program;
import skyline.gl.Texture;

/** A blurred, smaller copy of a picture, made by passing it between two framebuffers. */
final class Blur implements AutoCloseable {
  private final Quad quad;
  private Framebuffer result = new Framebuffer(Framebuffer.Kind.COLOR);
  private Framebuffer spare = new Framebuffer(Framebuffer.Kind.COLOR);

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
    int passes = Math.max(1, (int) Math.round(Math.log(pixels / 4) / Math.log(2)) + 1);
    for (int left = passes - 1; left >= 0; left--) {
      Framebuffer previous = result;
      result = spare;
      spare = previous;
      result.bind(width, height);
      pass(quad.use("blur.frag", "CORE").set("kept", 0.27), previous, pixels / 4 / (1 << left));
    }
  }

  private void pass(Program program, Framebuffer source, double pixels) {
    program
        .set("source", 0, source.texture())
        .set("spread", pixels / source.width(), pixels / source.height());
    quad.draw();
  }

  Texture texture() {
    return result.texture();
  }

  @Override
  public void close() {
    result.close();
    spare.close();
  }
}
