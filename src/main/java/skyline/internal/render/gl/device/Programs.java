package skyline.internal.render.gl.device;

import skyline.internal.render.shading.Shader;

/** Programs, each built when first asked for. */
public final class Programs implements GlObject {
  /** A frame takes about ten, and each mix of lights and each number of texts has its own. */
  public static final int MOST = 96;

  private final GlCache<String, Program> built = new GlCache<>(MOST);

  /** The program, in use. */
  public Program use(Shader shader) {
    return built.get(shader.name(), name -> new Program(shader)).use();
  }

  @Override
  public void close() {
    built.close();
  }
}
