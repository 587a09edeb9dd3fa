package skyline.internal.output.model;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import skyline.internal.geometry.Mesh;
import skyline.internal.mesh.Solids;
import skyline.internal.scene.city.City;

/** Binary STL: one solid, in millimetres, standing on Z = 0. */
public final class Stl {
  /** The header's text. */
  public static final String TITLE = "Skyline, in millimetres";

  private static final int HEADER_BYTES = 80;
  private static final int TRIANGLE_BYTES = 50;

  private Stl() {}

  public static void write(City city, OutputStream out) throws IOException {
    Mesh solid = Solids.whole(city);
    ByteBuffer chunk = ByteBuffer.allocate(1 << 16).order(ByteOrder.LITTLE_ENDIAN);
    chunk.put(TITLE.getBytes(StandardCharsets.US_ASCII));
    chunk.position(HEADER_BYTES).putInt(solid.triangleCount());
    float[] positions = solid.positions();
    for (int triangle = 0; triangle < solid.triangleCount(); triangle++) {
      if (chunk.remaining() < TRIANGLE_BYTES) {
        out.write(chunk.array(), 0, chunk.position());
        chunk.clear();
      }
      for (float component : solid.normal(triangle)) {
        chunk.putFloat(component);
      }
      for (int i = 0; i < 9; i++) {
        chunk.putFloat(positions[9 * triangle + i]);
      }
      chunk.putShort((short) 0);
    }
    out.write(chunk.array(), 0, chunk.position());
  }
}
