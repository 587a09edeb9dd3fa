package skyline.internal.render.shading;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.lang.reflect.Field;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import skyline.internal.scene.ShadingConstants;

/**
 * One file of shaders/, read once.
 *
 * @param uniforms those that it declares, in any variant
 * @param constants the shading constants that it names, with their values
 */
record ShaderFile(List<String> lines, Set<String> uniforms, Map<String, String> constants) {
  private static final String UNIFORM = "uniform ";
  private static final Map<String, ShaderFile> READ = new ConcurrentHashMap<>();

  static ShaderFile named(String name) {
    return READ.computeIfAbsent(name, ShaderFile::read);
  }

  private static ShaderFile read(String name) {
    try (InputStream in = ShaderFile.class.getResourceAsStream("/shaders/" + name)) {
      String text = new String(requireNonNull(in, name).readAllBytes(), UTF_8);
      List<String> lines = List.of(text.split("\n", -1));
      return new ShaderFile(lines, uniforms(lines), constants(text));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static Set<String> uniforms(List<String> lines) {
    Set<String> uniforms = new HashSet<>();
    for (String line : lines) {
      if (line.startsWith(UNIFORM)) {
        int typeEnd = line.indexOf(' ', UNIFORM.length());
        uniforms.add(withoutIndex(line.substring(typeEnd + 1, line.indexOf(';'))));
      }
    }
    return Set.copyOf(uniforms);
  }

  static String withoutIndex(String uniform) {
    int bracket = uniform.indexOf('[');
    return bracket < 0 ? uniform : uniform.substring(0, bracket);
  }

  private static Map<String, String> constants(String text) {
    Map<String, String> constants = new HashMap<>();
    try {
      for (Field field : ShadingConstants.class.getFields()) {
        if (text.contains(field.getName())) {
          constants.put(field.getName(), String.valueOf(field.getDouble(null)));
        }
      }
    } catch (IllegalAccessException e) {
      throw new LinkageError("the shading constants are public", e);
    }
    return Map.copyOf(constants);
  }
}
