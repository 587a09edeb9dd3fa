package skyline.internal.render.gl.device;

import static org.lwjgl.opengl.GL33C.GL_ARRAY_BUFFER;
import static org.lwjgl.opengl.GL33C.GL_ELEMENT_ARRAY_BUFFER;
import static org.lwjgl.opengl.GL33C.GL_FLOAT;
import static org.lwjgl.opengl.GL33C.GL_STATIC_DRAW;
import static org.lwjgl.opengl.GL33C.GL_STREAM_DRAW;
import static org.lwjgl.opengl.GL33C.GL_TRIANGLES;
import static org.lwjgl.opengl.GL33C.GL_UNSIGNED_INT;
import static org.lwjgl.opengl.GL33C.glBindBuffer;
import static org.lwjgl.opengl.GL33C.glBindVertexArray;
import static org.lwjgl.opengl.GL33C.glBufferData;
import static org.lwjgl.opengl.GL33C.glDeleteBuffers;
import static org.lwjgl.opengl.GL33C.glDeleteVertexArrays;
import static org.lwjgl.opengl.GL33C.glDrawArrays;
import static org.lwjgl.opengl.GL33C.glDrawElements;
import static org.lwjgl.opengl.GL33C.glEnableVertexAttribArray;
import static org.lwjgl.opengl.GL33C.glGenBuffers;
import static org.lwjgl.opengl.GL33C.glGenVertexArrays;
import static org.lwjgl.opengl.GL33C.glVertexAttribPointer;

import java.nio.FloatBuffer;

/** Triangles whose attributes are floats, interleaved. */
public final class VertexArray implements GlObject {
  private static final int[] QUAD = {0, 1, 2, 0, 2, 3};

  private final int handle = glGenVertexArrays();
  private final int vertices = glGenBuffers();
  private final int indices = glGenBuffers();
  private final int floatsPerVertex;
  private int count;
  private boolean quads;
  private int quadsIndexed;

  /** Takes the number of floats in each attribute, by location. */
  public VertexArray(int... attributeSizes) {
    int floats = 0;
    for (int size : attributeSizes) {
      floats += size;
    }
    floatsPerVertex = floats;
    glBindVertexArray(handle);
    glBindBuffer(GL_ARRAY_BUFFER, vertices);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, indices);
    long offset = 0;
    for (int location = 0; location < attributeSizes.length; location++) {
      glEnableVertexAttribArray(location);
      glVertexAttribPointer(
          location, attributeSizes[location], GL_FLOAT, false, floats * Float.BYTES, offset);
      offset += (long) attributeSizes[location] * Float.BYTES;
    }
  }

  /** Two triangles from (-1, -1) to (1, 1). */
  public static VertexArray square() {
    VertexArray square = new VertexArray(2);
    square.upload(new float[] {-1, -1, 1, -1, 1, 1, -1, -1, 1, 1, -1, 1});
    return square;
  }

  /** Takes three vertices for each triangle. */
  public void upload(float[] data) {
    glBindBuffer(GL_ARRAY_BUFFER, vertices);
    glBufferData(GL_ARRAY_BUFFER, data, GL_STATIC_DRAW);
    count = data.length / floatsPerVertex;
    quads = false;
  }

  /** Takes four vertices for each quadrilateral, for one drawing. */
  public void uploadQuads(FloatBuffer data) {
    glBindBuffer(GL_ARRAY_BUFFER, vertices);
    glBufferData(GL_ARRAY_BUFFER, data, GL_STREAM_DRAW);
    int given = data.remaining() / floatsPerVertex / 4;
    if (given > quadsIndexed) {
      quadsIndexed = 2 * given;
      int[] order = new int[QUAD.length * quadsIndexed];
      for (int i = 0; i < order.length; i++) {
        order[i] = i / QUAD.length * 4 + QUAD[i % QUAD.length];
      }
      glBindVertexArray(handle);
      glBufferData(GL_ELEMENT_ARRAY_BUFFER, order, GL_STATIC_DRAW);
    }
    count = QUAD.length * given;
    quads = true;
  }

  public void draw() {
    glBindVertexArray(handle);
    if (quads) {
      glDrawElements(GL_TRIANGLES, count, GL_UNSIGNED_INT, 0);
    } else {
      glDrawArrays(GL_TRIANGLES, 0, count);
    }
  }

  @Override
  public void close() {
    glDeleteVertexArrays(handle);
    glDeleteBuffers(vertices);
    glDeleteBuffers(indices);
  }
}
