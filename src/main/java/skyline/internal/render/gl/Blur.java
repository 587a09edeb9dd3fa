package skyline.internal.render.gl;

import static skyline.internal.scene.ShadingConstants.BLOOM_CORE;
import static skyline.internal.scene.ShadingConstants.BLUR_WIDENING;

import skyline.internal.render.gl.device.Framebuffer;
import skyline.internal.render.gl.device.Texture;
import skyline.internal.render.shading.Quality;
import skyline.internal.render.shading.Shader;

/** A blurred, smaller copy of a picture, made by passing it between framebuffers. */
final class Blur implements AutoCloseable {

  /** With fewer, the last would read the core that it writes to. */
  private static final int LEAST_BLOOM_PASSES = 4;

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
    latest = source;
    if (pixels > 1) {
      spare.bind(source.width(), source.height());
      pass(source, pixels / BLUR_WIDENING, false, 1);
      latest = spare;
    }
    result.bind(source.width(), source.height());
    pass(latest, pixels, false, 1);
    latest = result;
  }

  /** Takes what is bright in the source and spreads it that far, keeping a sharper core. */
  void bloom(Framebuffer source, double pixels) {
    int width = (source.width() + Quality.BLOOM_SHRINK - 1) / Quality.BLOOM_SHRINK;
    int height = (source.height() + Quality.BLOOM_SHRINK - 1) / Quality.BLOOM_SHRINK;
    result.bind(width, height);
    pass(source, 1, true, 1);
    double reach = pixels / Quality.BLOOM_SHRINK;
    int passes =
        Math.max(
            LEAST_BLOOM_PASSES, (int) Math.round(Math.log(reach) / Math.log(BLUR_WIDENING)) + 1);
    latest = result;
    for (int pass = 1; pass <= passes; pass++) {
      boolean last = pass == passes;
      Framebuffer target =
          last || pass == (passes + 1) / 2 ? core : latest == result ? spare : result;
      target.bind(width, height);
      pass(
          latest,
          0.8 * reach / Math.pow(BLUR_WIDENING, passes - pass),
          false,
          last ? 1 - BLOOM_CORE : 1);
      latest = target;
    }
  }

  /** Always blends, since a software rasteriser compiles a program anew for each blend state. */
  private void pass(Framebuffer source, double pixels, boolean onlyBright, double opacity) {
    quad.use(Shader.BLUR)
        .set("source", 0, source.texture())
        .set("spread", pixels / source.width(), pixels / source.height())
        .set("onlyBright", onlyBright ? 1 : 0);
    quad.drawMixed(opacity);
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
