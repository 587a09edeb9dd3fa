package skyline.internal.render.gl;

import skyline.internal.render.gl.device.Framebuffer;
import skyline.internal.render.gl.device.Program;
import skyline.internal.render.gl.device.Texture;

/** The floor's light and shade, worked out once so that each frame only looks it up. */
final class FloorMap implements AutoCloseable {

  private static final int LEAST_SHADOW_SAMPLES = 4;

  private final Framebuffer map = new Framebuffer(Framebuffer.Kind.COLOR);

  void draw(Quad quad, ShadowMap shadows, Frame frame) {
    map.bind(frame.quality().floorMapSize(), frame.quality().floorMapSize());
    Program program = quad.use(frame.shaders().floor()).set(frame.uniforms().floor());
    shadows.bindTo(program, Math.max(LEAST_SHADOW_SAMPLES, frame.quality().shadows().samples()));
    quad.draw();
  }

  Texture texture() {
    return map.texture();
  }

  @Override
  public void close() {
    map.close();
  }
}
