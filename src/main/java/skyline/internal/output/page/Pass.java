package skyline.internal.output.page;

import java.util.List;
import java.util.Map;
import skyline.internal.render.shading.Shader;
import skyline.internal.render.shading.Uniforms;

/**
 * One step of a frame: a target is cleared and drawn into. data.js has the same types.
 *
 * @param once whether the result holds from any camera
 * @param mirrored whether the triangles wind the other way
 */
record Pass(Target target, boolean once, boolean mirrored, List<Draw> draws) {
  /** What a target stores. */
  enum Kind {
    COLOR,
    DEPTH,
    MULTISAMPLED,
    SHADOW,
    CANVAS
  }

  /** Of that size, or else {@code shrink} times smaller than the canvas. */
  record Target(String name, Kind kind, int width, int height, int shrink) {
    static Target shrunk(String name, Kind kind, int shrink) {
      return new Target(name, kind, 0, 0, shrink);
    }
  }

  /**
   * One mesh through one program.
   *
   * @param color linear; of a mesh that has no instances
   * @param uniforms all but those that renderer.js works out from the camera
   * @param textures the name of a target or an image, by uniform
   * @param over whether its colours are premultiplied, and laid over what is there
   */
  record Draw(
      Shader shader,
      String mesh,
      float[] color,
      Uniforms uniforms,
      Map<String, String> textures,
      Blur blur,
      boolean over) {}

  /**
   * A reach in the city, which becomes one in pixels as the camera zooms.
   *
   * @param opacity how much of the result replaces what the target holds
   */
  record Blur(double mm, double leastPixels, double mostPixels, double opacity) {
    static final Blur NONE = new Blur(0, 0, 0, 1);
  }
}
