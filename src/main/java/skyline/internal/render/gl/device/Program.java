package skyline.internal.render.gl.device;

import static org.lwjgl.opengl.GL33C.GL_COMPILE_STATUS;
import static org.lwjgl.opengl.GL33C.GL_FALSE;
import static org.lwjgl.opengl.GL33C.GL_FRAGMENT_SHADER;
import static org.lwjgl.opengl.GL33C.GL_LINK_STATUS;
import static org.lwjgl.opengl.GL33C.GL_VERTEX_SHADER;
import static org.lwjgl.opengl.GL33C.glAttachShader;
import static org.lwjgl.opengl.GL33C.glCompileShader;
import static org.lwjgl.opengl.GL33C.glCreateProgram;
import static org.lwjgl.opengl.GL33C.glCreateShader;
import static org.lwjgl.opengl.GL33C.glDeleteProgram;
import static org.lwjgl.opengl.GL33C.glDeleteShader;
import static org.lwjgl.opengl.GL33C.glGetProgramInfoLog;
import static org.lwjgl.opengl.GL33C.glGetProgrami;
import static org.lwjgl.opengl.GL33C.glGetShaderInfoLog;
import static org.lwjgl.opengl.GL33C.glGetShaderi;
import static org.lwjgl.opengl.GL33C.glGetUniformLocation;
import static org.lwjgl.opengl.GL33C.glLinkProgram;
import static org.lwjgl.opengl.GL33C.glShaderSource;
import static org.lwjgl.opengl.GL33C.glUniform1fv;
import static org.lwjgl.opengl.GL33C.glUniform1i;
import static org.lwjgl.opengl.GL33C.glUniform2fv;
import static org.lwjgl.opengl.GL33C.glUniform3fv;
import static org.lwjgl.opengl.GL33C.glUniform4fv;
import static org.lwjgl.opengl.GL33C.glUniformMatrix3fv;
import static org.lwjgl.opengl.GL33C.glUniformMatrix4fv;
import static org.lwjgl.opengl.GL33C.glUseProgram;

import java.util.HashMap;
import java.util.Map;
import skyline.internal.render.shading.Shader;
import skyline.internal.render.shading.ShaderSource;
import skyline.internal.render.shading.Uniforms;
import skyline.internal.report.Failure;

/** A linked vertex and fragment shader. */
public final class Program implements GlObject {
  private final int handle = glCreateProgram();
  private final ShaderSource vertex;
  private final ShaderSource fragment;
  private final Map<String, Integer> locations = new HashMap<>();

  Program(Shader shader) {
    vertex = shader.vertexSource();
    fragment = shader.fragmentSource();
    attach(GL_VERTEX_SHADER, vertex);
    attach(GL_FRAGMENT_SHADER, fragment);
    glLinkProgram(handle);
    if (glGetProgrami(handle, GL_LINK_STATUS) == GL_FALSE) {
      throw rejected(shader.fragmentFile(), glGetProgramInfoLog(handle));
    }
  }

  private void attach(int type, ShaderSource source) {
    int shader = glCreateShader(type);
    glShaderSource(shader, source.text(ShaderSource.Dialect.OPENGL));
    glCompileShader(shader);
    glAttachShader(handle, shader);
    // It now lasts as long as the program.
    glDeleteShader(shader);
    if (glGetShaderi(shader, GL_COMPILE_STATUS) == GL_FALSE) {
      throw rejected(source.files().toString(), glGetShaderInfoLog(shader));
    }
  }

  private Failure rejected(String files, String log) {
    close();
    return new Failure("the graphics driver rejects " + files + "; try updating it: " + log);
  }

  public Program use() {
    glUseProgram(handle);
    return this;
  }

  public Program set(Uniforms uniforms) {
    for (String name : uniforms.values().keySet()) {
      requireDeclared(name);
    }
    return offer(uniforms);
  }

  /** Sets those that it has. */
  public Program offer(Uniforms uniforms) {
    for (Map.Entry<String, float[]> uniform : uniforms.values().entrySet()) {
      int at = location(uniform.getKey());
      float[] value = uniform.getValue();
      switch (value.length) {
        case 1 -> glUniform1fv(at, value);
        case 2 -> glUniform2fv(at, value);
        case 3 -> glUniform3fv(at, value);
        case 4 -> glUniform4fv(at, value);
        case 9 -> glUniformMatrix3fv(at, false, value);
        default -> glUniformMatrix4fv(at, false, value);
      }
    }
    return this;
  }

  /** Sets a float, vec2, vec3 or vec4. */
  public Program set(String name, double... values) {
    return set(new Uniforms().set(name, values));
  }

  public Program set(String name, int unit, Texture texture) {
    requireDeclared(name);
    texture.bind(unit);
    glUniform1i(location(name), unit);
    return this;
  }

  private void requireDeclared(String name) {
    if (location(name) < 0 && !vertex.declares(name) && !fragment.declares(name)) {
      throw new IllegalArgumentException(fragment.files().get(0) + " has no uniform " + name);
    }
  }

  /** A uniform that this variant does not use has the location -1, which OpenGL ignores. */
  private int location(String name) {
    return locations.computeIfAbsent(name, unknown -> glGetUniformLocation(handle, name));
  }

  @Override
  public void close() {
    glDeleteProgram(handle);
  }
}
