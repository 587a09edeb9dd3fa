package skyline.internal.render.shading;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One step of a frame. The page's data.js has the same types.
 *
 * @param mirrored whether the city is seen in the floor, so that its triangles wind the other way
 */
public record RenderPass(RenderTarget target, boolean mirrored, List<Draw> draws) {
  /** One draw, into colours that many times smaller than the frame. */
  RenderPass(String target, int shrink, Draw draw) {
    this(RenderTarget.shrunk(target, RenderTarget.Storage.COLOR, shrink), false, List.of(draw));
  }

  /**
   * One mesh through one program.
   *
   * @param surface null for a square
   * @param uniforms all but those that follow the camera, which whoever runs the pass adds
   * @param textures the name of a target or an image, by uniform
   * @param opacity how much of the result replaces what the target holds
   * @param over whether its colours are premultiplied, and laid over what is there
   */
  public record Draw(
      Shader shader,
      @Nullable Surface surface,
      Uniforms uniforms,
      Map<String, String> textures,
      Spread spread,
      double opacity,
      boolean over) {
    static Draw of(
        Shader shader, @Nullable Surface surface, Uniforms uniforms, Map<String, String> textures) {
      return new Draw(shader, surface, uniforms, textures, Spread.NONE, 1, false);
    }

    static Draw filling(Shader shader, Uniforms uniforms, Map<String, String> textures) {
      return of(shader, null, uniforms.set("rectangle", 0, 0, 1, 1), textures);
    }

    static Draw laidOver(Shader shader, Uniforms uniforms, Map<String, String> textures) {
      return new Draw(shader, null, uniforms, textures, Spread.NONE, 1, true);
    }

    Draw blurring(Spread reach, double share) {
      return new Draw(shader, surface, uniforms, textures, reach, share, false);
    }
  }

  /**
   * How far a blur reaches in the city, within limits in texels of the image that it reads.
   *
   * @param shrink how many times smaller than the frame that image is
   */
  public record Spread(double mm, double least, double most, int shrink) {
    static final Spread NONE = new Spread(0, 0, 0, 1);

    /** Where a pixel of the frame covers that much. */
    public double texels(double pixelMm) {
      return Math.max(least, Math.min(most, mm / (pixelMm * shrink)));
    }

    Spread over(double divisor) {
      return new Spread(mm / divisor, least / divisor, most / divisor, shrink);
    }
  }
}
