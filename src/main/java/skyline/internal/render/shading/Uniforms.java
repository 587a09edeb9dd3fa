package skyline.internal.render.shading;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import org.joml.Matrix3fc;
import org.joml.Matrix4fc;
import org.joml.Vector3fc;
import org.joml.Vector4fc;

/** Values for uniforms, by name: 1 to 4 floats, or the 9 or 16 of a matrix, column by column. */
public final class Uniforms {
  private final Map<String, float[]> values = new LinkedHashMap<>();

  /** In the order in which they were set. */
  public Map<String, float[]> values() {
    return Collections.unmodifiableMap(values);
  }

  public Uniforms set(String name, double... components) {
    float[] floats = new float[components.length];
    for (int i = 0; i < floats.length; i++) {
      floats[i] = (float) components[i];
    }
    return set(name, floats);
  }

  public Uniforms set(String name, float[] components) {
    values.put(name, components);
    return this;
  }

  public Uniforms set(String name, float[] xyz, double w) {
    return set(name, xyz[0], xyz[1], xyz[2], w);
  }

  public Uniforms set(String name, Vector3fc xyz, double w) {
    return set(name, xyz.x(), xyz.y(), xyz.z(), w);
  }

  public Uniforms set(String name, Vector4fc vector) {
    return set(name, vector.x(), vector.y(), vector.z(), vector.w());
  }

  public Uniforms set(String name, Matrix3fc matrix) {
    return set(name, matrix.get(new float[9]));
  }

  public Uniforms set(String name, Matrix4fc matrix) {
    return set(name, matrix.get(new float[16]));
  }

  public Uniforms setAll(Uniforms others) {
    values.putAll(others.values);
    return this;
  }
}
