package skyline.internal.render.gl.device;

import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Programs, each built when first asked for. Variants come from defines rather than uniforms,
 * because a software rasteriser pays for both sides of every branch.
 */
public final class Programs implements AutoCloseable {
  private final Map<String, Program> built = new HashMap<>();

  /** The program, in use. */
  public Program use(String vertexFile, String fragmentFile, String... defines) {
    String key = vertexFile + fragmentFile + String.join(",", defines);
    return built
        .computeIfAbsent(key, unbuilt -> new Program(vertexFile, fragmentFile, List.of(defines)))
        .use();
  }

  @Override
  public void close() {
    built.values().forEach(Program::close);
  }
}
