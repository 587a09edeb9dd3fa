package skyline.internal.render.shading;

import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import skyline.internal.resource.Resources;
import skyline.internal.scene.appearance.ShadingConstants;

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

  private static final String UNIFORM = "uniform ";
  private static final String INCLUDE = "#include \"";

  private final List<String> defines;
  private final List<String> files = new ArrayList<>();
  private final Set<String> uniforms = new HashSet<>();

  private final StringBuilder body = new StringBuilder();

  ShaderSource(String file, List<String> defines) {
    append(file);
    this.defines = new ArrayList<>(defines);
    this.defines.addAll(constants());
  }

  private void append(String file) {
    int number = files.size();
    files.add(file);
    // A driver's errors then give the real line, and the file's place in files().
    body.append("#line 1 ").append(number).append('\n');
    String[] lines = Resources.text("shaders/" + file).split("\n", -1);
    for (int i = 0; i < lines.length; i++) {
      String line = lines[i];
      if (line.startsWith(INCLUDE)) {
        append(line.substring(INCLUDE.length(), line.lastIndexOf('"')));
        body.append("#line ").append(i + 2).append(' ').append(number).append('\n');
      } else {
        body.append(line).append('\n');
      }
      if (line.startsWith(UNIFORM)) {
        int typeEnd = line.indexOf(' ', UNIFORM.length());
        uniforms.add(withoutIndex(line.substring(typeEnd + 1, line.indexOf(';'))));
      }
    }
  }

  private static String withoutIndex(String uniform) {
    int bracket = uniform.indexOf('[');
    return bracket < 0 ? uniform : uniform.substring(0, bracket);
  }

  /** The shading constants that it names, each with its value. */
  private Set<String> constants() {
    String text = body.toString();
    Set<String> constants = new TreeSet<>();
    try {
      for (Field field : ShadingConstants.class.getFields()) {
        if (text.contains(field.getName())) {
          constants.add(field.getName() + " " + field.getDouble(null));
        }
      }
    } catch (IllegalAccessException e) {
      throw new LinkageError("the shading constants are public", e);
    }
    return constants;
  }

  public String text(Dialect dialect) {
    StringBuilder text = new StringBuilder(dialect.header);
    for (String define : defines) {
      text.append("#define ").append(define).append('\n');
    }
    return text.append(body).toString();
  }

  /** Whether any variant has that uniform, or that element of an array. */
  public boolean declares(String uniform) {
    return uniforms.contains(withoutIndex(uniform));
  }

  public List<String> files() {
    return files;
  }
}
