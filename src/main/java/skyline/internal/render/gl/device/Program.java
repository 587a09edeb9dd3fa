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
import static org.lwjgl.opengl.GL33C.glUniform1f;
import static org.lwjgl.opengl.GL33C.glUniform1i;
import static org.lwjgl.opengl.GL33C.glUniform2f;
import static org.lwjgl.opengl.GL33C.glUniform3f;
import static org.lwjgl.opengl.GL33C.glUniform4f;
import static org.lwjgl.opengl.GL33C.glUniformMatrix3fv;
import static org.lwjgl.opengl.GL33C.glUniformMatrix4fv;
import static org.lwjgl.opengl.GL33C.glUseProgram;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.joml.Matrix3fc;
import org.joml.Matrix4fc;
import org.joml.Vector3fc;
import org.joml.Vector4fc;
import skyline.internal.report.Failure;

/** A linked vertex and fragment shader. Setting a uniform that it does not use does nothing. */
public final class Program implements AutoCloseable {
  private final int handle = glCreateProgram();
  private final Map<String, Integer> locations = new HashMap<>();

  public Program(String vertexFile, String fragmentFile, List<String> defines) {
    attach(GL_VERTEX_SHADER, new ShaderSource(vertexFile, defines));
    attach(GL_FRAGMENT_SHADER, new ShaderSource(fragmentFile, defines));
    glLinkProgram(handle);
    if (glGetProgrami(handle, GL_LINK_STATUS) == GL_FALSE) {
      throw rejected(fragmentFile, glGetProgramInfoLog(handle));
    }
  }

  private void attach(int type, ShaderSource source) {
    int shader = glCreateShader(type);
    glShaderSource(shader, source.text());
    glCompileShader(shader);
    if (glGetShaderi(shader, GL_COMPILE_STATUS) == GL_FALSE) {
      throw rejected(source.files().toString(), glGetShaderInfoLog(shader));
    }
    glAttachShader(handle, shader);
    glDeleteShader(shader);
  }

  private static Failure rejected(String files, String log) {
    return new Failure("the graphics driver rejects " + files + "; try updating it: " + log);
  }

  public Program use() {
    glUseProgram(handle);
    return this;
  }

  /** Sets a float, vec2, vec3 or vec4. */
  public Program set(String name, double... values) {
    int at = location(name);
    switch (values.length) {
      case 1 -> glUniform1f(at, (float) values[0]);
      case 2 -> glUniform2f(at, (float) values[0], (float) values[1]);
      case 3 -> glUniform3f(at, (float) values[0], (float) values[1], (float) values[2]);
      default ->
          glUniform4f(
              at, (float) values[0], (float) values[1], (float) values[2], (float) values[3]);
    }
    return this;
  }

  public Program set(String name, float[] vec3) {
    return set(name, vec3[0], vec3[1], vec3[2]);
  }

  public Program set(String name, float[] xyz, double w) {
    return set(name, xyz[0], xyz[1], xyz[2], w);
  }

  public Program set(String name, Vector3fc vector) {
    return set(name, vector.x(), vector.y(), vector.z());
  }

  public Program set(String name, Vector4fc vector) {
    return set(name, vector.x(), vector.y(), vector.z(), vector.w());
  }

  public Program set(String name, Matrix3fc matrix) {
    glUniformMatrix3fv(location(name), false, matrix.get(new float[9]));
    return this;
  }

  public Program set(String name, Matrix4fc matrix) {
    glUniformMatrix4fv(location(name), false, matrix.get(new float[16]));
    return this;
  }

  public Program set(String name, int unit, Texture texture) {
    texture.bind(unit);
    glUniform1i(location(name), unit);
    return this;
  }

  private int location(String name) {
    return locations.computeIfAbsent(name, unknown -> glGetUniformLocation(handle, unknown));
  }

  @Override
  public void close() {
    glDeleteProgram(handle);
  }
}
