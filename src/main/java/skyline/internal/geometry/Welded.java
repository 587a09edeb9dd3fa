package skyline.internal.geometry;

import java.util.Arrays;

/**
 * Triangles' corners with the equal ones merged.
 *
 * @param vertices {@code stride} floats for each distinct corner
 * @param indices a vertex for each corner, three to a triangle
 */
public record Welded(float[] vertices, int stride, int[] indices) {
  /** Merges corners that agree in every attribute. Each attribute has three floats a corner. */
  public static Welded of(float[]... attributes) {
    int stride = 3 * attributes.length;
    int[] indices = new int[attributes[0].length / 3];
    float[] vertices = new float[stride * indices.length];
    // A hash table of vertex numbers plus one: a map's keys would take ten times the memory.
    int[] table = new int[4 * Integer.highestOneBit(indices.length + 1)];
    float[] corner = new float[stride];
    int count = 0;
    for (int i = 0; i < indices.length; i++) {
      for (int a = 0; a < attributes.length; a++) {
        System.arraycopy(attributes[a], 3 * i, corner, 3 * a, 3);
      }
      int slot = Long.hashCode(Arrays.hashCode(corner) * 0x9E3779B97F4A7C15L) & (table.length - 1);
      while (table[slot] != 0
          && !Arrays.equals(
              corner, 0, stride, vertices, (table[slot] - 1) * stride, table[slot] * stride)) {
        slot = (slot + 1) & (table.length - 1);
      }
      if (table[slot] == 0) {
        System.arraycopy(corner, 0, vertices, count * stride, stride);
        table[slot] = ++count;
      }
      indices[i] = table[slot] - 1;
    }
    return new Welded(Arrays.copyOf(vertices, count * stride), stride, indices);
  }

  public int vertexCount() {
    return vertices.length / stride;
  }

  /** One of the attributes, as three floats for each vertex. */
  public float[] attribute(int index) {
    float[] values = new float[3 * vertexCount()];
    for (int vertex = 0; vertex < vertexCount(); vertex++) {
      System.arraycopy(vertices, vertex * stride + 3 * index, values, 3 * vertex, 3);
    }
    return values;
  }
}
