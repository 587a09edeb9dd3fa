package skyline.internal.lettering;

import static java.nio.charset.StandardCharsets.UTF_8;

import de.javagl.obj.FloatTuple;
import de.javagl.obj.Obj;
import de.javagl.obj.ObjFace;
import de.javagl.obj.ObjReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.Objects;
import skyline.internal.geometry.Outline;
import skyline.internal.geometry.Silhouette;

/** Reads the Blender exports and glyph tables that are packed into the jar. */
public final class BuiltInModels {
  private BuiltInModels() {}

  static String text(String name) {
    return new String(bytes(name), UTF_8);
  }

  static byte[] bytes(String name) {
    // Asking the module skips a search through all of the JDK's own.
    try (InputStream in = BuiltInModels.class.getModule().getResourceAsStream("/models/" + name)) {
      return Objects.requireNonNull(in, name).readAllBytes();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The outline of the model's front faces, which are those wholly in front of Z = 0. */
  public static Outline front(String name) {
    Obj model;
    try {
      model = ObjReader.read(new StringReader(text(name)));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    Silhouette front = new Silhouette();
    for (int i = 0; i < model.getNumFaces(); i++) {
      ObjFace face = model.getFace(i);
      double[] ring = new double[2 * face.getNumVertices()];
      boolean inFront = true;
      for (int corner = 0; inFront && corner < face.getNumVertices(); corner++) {
        FloatTuple vertex = model.getVertex(face.getVertexIndex(corner));
        ring[2 * corner] = vertex.getX();
        ring[2 * corner + 1] = vertex.getY();
        inFront = vertex.getZ() > 0;
      }
      if (inFront) {
        front.add(ring);
      }
    }
    return front.drain();
  }
}
