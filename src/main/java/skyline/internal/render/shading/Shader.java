package skyline.internal.render.shading;

import java.util.List;

/**
 * A variant of a program in shaders/. Variants come from defines rather than uniforms, because a
 * software rasteriser pays for both sides of every branch.
 *
 * @param defines each a name, or a name and a value
 */
public record Shader(String vertexFile, String fragmentFile, List<String> defines) {
  /** Writes a shadow map. */
  public static final Shader DEPTH = new Shader("depth.vert", "depth.frag", List.of());

  public static final Shader BLUR = onQuad("blur.frag", List.of());

  public static final Shader GRAPHIC = onQuad("graphic.frag", List.of());

  /** Lays the city over an animation's {@link Shaders#ground} and {@link Shaders#scenery}. */
  public static final Shader LAYERS = onQuad("layers.frag", List.of());

  /** The one program that WebGL cannot run. */
  public static Shader resolve(int samples) {
    return onQuad("resolve.frag", List.of("SAMPLES " + samples));
  }

  static Shader onQuad(String fragmentFile, List<String> defines) {
    return new Shader("quad.vert", fragmentFile, defines);
  }

  public ShaderSource vertexSource() {
    return new ShaderSource(vertexFile, defines);
  }

  public ShaderSource fragmentSource() {
    return new ShaderSource(fragmentFile, defines);
  }

  /** Tells variants apart. Quicker at start-up than a record's own hash code. */
  public String name() {
    return vertexFile + " " + fragmentFile + " " + defines;
  }
}
