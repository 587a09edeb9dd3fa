package skyline.internal.render.gl.device;

import java.util.HashMap;
import java.util.Map;
import skyline.internal.render.shading.Shader;

/** Programs, each built when first asked for. */
public final class Programs implements AutoCloseable {
  private final Map<String, Program> built = new HashMap<>();

  /** The program, in use. */
  public Program use(Shader shader) {
    return built.computeIfAbsent(shader.name(), unbuilt -> new Program(shader)).use();
  }

  @Override
  public void close() {
    built.values().forEach(Program::close);
  }
}
