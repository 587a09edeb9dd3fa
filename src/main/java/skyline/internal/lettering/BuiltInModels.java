package skyline.internal.lettering;

import de.javagl.obj.FloatTuple;
import de.javagl.obj.Obj;
import de.javagl.obj.ObjFace;
import de.javagl.obj.ObjReader;
import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import skyline.internal.geometry.Outline;
import skyline.internal.geometry.Silhouette;
import skyline.internal.resource.Resources;

/** Reads the Blender exports that are packed into the jar. */
public final class BuiltInModels {
  private BuiltInModels() {}

  /** The outline of the model's front faces, which are those wholly in front of Z = 0. */
  public static Outline front(String name) {
    Obj model;
    try {
      model = ObjReader.read(new StringReader(Resources.text("models/" + name)));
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
