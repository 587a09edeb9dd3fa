package skyline.internal.output.page;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import skyline.internal.geometry.Mesh;
import skyline.internal.geometry.Welded;

/** The numbers that WebGL takes as they are, end to end. The JSON says where each array lies. */
final class Buffers {
  private final ByteArrayOutputStream all = new ByteArrayOutputStream();
  private final JsonGenerator json;

  Buffers(JsonGenerator json) {
    this.json = json;
  }

  /** A PackedMesh's fields. Steps between indices repeat, so they deflate well. */
  void writeFields(Mesh mesh) throws IOException {
    Welded welded = Welded.of(mesh.positions());
    int[] indices = welded.indices();
    float[] steps = new float[indices.length];
    for (int i = 0; i < steps.length; i++) {
      steps[i] = indices[i] - (i == 0 ? 0 : indices[i - 1]);
    }
    writeField("vertices", welded.vertices());
    writeField("steps", steps);
  }

  void writeField(String name, float[] floats) throws IOException {
    ByteBuffer bytes = ByteBuffer.allocate(Float.BYTES * floats.length);
    bytes.order(ByteOrder.LITTLE_ENDIAN).asFloatBuffer().put(floats);
    writeField(name, bytes.array());
  }

  /** Its length must be a multiple of 4, so that the floats after it are aligned. */
  void writeField(String name, byte[] bytes) throws IOException {
    json.writeFieldName(name);
    json.writeArray(new int[] {all.size(), bytes.length}, 0, 2);
    all.writeBytes(bytes);
  }

  byte[] bytes() {
    return all.toByteArray();
  }
}
