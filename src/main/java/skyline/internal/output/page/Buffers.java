package skyline.internal.output.page;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import skyline.internal.geometry.Mesh;
import skyline.internal.geometry.Welded;

/** The numbers that WebGL takes as they are, end to end. The JSON says where each array lies. */
final class Buffers {
  private final ByteArrayOutputStream all = new ByteArrayOutputStream();

  /** Puts a PackedMesh's fields. Steps between indices repeat, so they deflate well. */
  JsonObject pack(Mesh mesh, JsonObject packed) {
    Welded welded = Welded.of(mesh.positions());
    int[] indices = welded.indices();
    float[] steps = new float[indices.length];
    for (int i = 0; i < steps.length; i++) {
      steps[i] = indices[i] - (i == 0 ? 0 : indices[i - 1]);
    }
    return packed.put("vertices", add(welded.vertices())).put("steps", add(steps));
  }

  List<Integer> add(float[] floats) {
    ByteBuffer bytes = ByteBuffer.allocate(Float.BYTES * floats.length);
    bytes.order(ByteOrder.LITTLE_ENDIAN).asFloatBuffer().put(floats);
    return add(bytes.array());
  }

  /** Gives its start and length. That must be a multiple of 4, so that later floats are aligned. */
  List<Integer> add(byte[] bytes) {
    all.writeBytes(bytes);
    return List.of(all.size() - bytes.length, bytes.length);
  }

  byte[] bytes() {
    return all.toByteArray();
  }
}
