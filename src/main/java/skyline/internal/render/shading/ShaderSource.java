package skyline.internal.render.shading;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** A file of shaders/, with its defines, the shading constants that it names, and its includes. */
public final class ShaderSource {
  /** The languages that the shaders are written in the overlap of. */
  public enum Dialect {
    OPENGL("#version 330 core\n"),
    WEBGL(
        """
        #version 300 es
        precision highp float;
        precision highp int;
        precision highp sampler2D;
        precision highp sampler2DShadow;
        """);

    private final String header;

    Dialect(String header) {
      this.header = header;
    }
  }

  private static final String INCLUDE = "#include \"";

  private final List<String> defines;
  private final List<String> files = new ArrayList<>();
  private final Set<String> uniforms = new HashSet<>();
  private final Map<String, String> constants = new TreeMap<>();
  private final StringBuilder body = new StringBuilder();

  ShaderSource(String file, List<String> defines) {
    this.defines = defines;
    append(file);
  }

  private void append(String file) {
    ShaderFile read = ShaderFile.named(file);
    uniforms.addAll(read.uniforms());
    constants.putAll(read.constants());
    int number = files.size();
    files.add(file);
    // A driver's errors then give the real line, and the file's place in files().
    body.append("#line 1 ").append(number).append('\n');
    for (int i = 0; i < read.lines().size(); i++) {
      String line = read.lines().get(i);
      if (line.startsWith(INCLUDE)) {
        append(line.substring(INCLUDE.length(), line.lastIndexOf('"')));
        body.append("#line ").append(i + 2).append(' ').append(number).append('\n');
      } else {
        body.append(line).append('\n');
      }
    }
  }

  public String text(Dialect dialect) {
    StringBuilder text = new StringBuilder(dialect.header);
    for (String define : defines) {
      text.append("#define ").append(define).append('\n');
    }
    for (Map.Entry<String, String> constant : constants.entrySet()) {
      text.append("#define ").append(constant.getKey());
      text.append(' ').append(constant.getValue()).append('\n');
    }
    return text.append(body).toString();
  }

  /** Whether any variant has that uniform, or that element of an array. */
  public boolean declares(String uniform) {
    return uniforms.contains(ShaderFile.withoutIndex(uniform));
  }

  public List<String> files() {
    return files;
  }
}
