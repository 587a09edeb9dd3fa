package skyline.text;

import de.javagl.obj.FloatTuple;
import de.javagl.obj.Obj;
import de.javagl.obj.ObjFace;
import de.javagl.obj.ObjReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3d;
import skyline.mesh.Outline;
import skyline.mesh.Regions;
import skyline.mesh.Silhouette;

/** An OBJ model's silhouette, seen from its front. */
final class ObjLogo {
  private ObjLogo() {}

  static Outline read(Artwork file) {
    List<Vector3d[]> faces = faces(file);
    if (faces.isEmpty()) {
      throw file.unusable("it has no faces; fill the shape and export it as a mesh");
    }
    Vector3d front = ModelFront.of(faces);
    Vector3d right = ModelFront.upFor(front).cross(front).normalize();
    Vector3d up = new Vector3d(front).cross(right);
    Silhouette silhouette = new Silhouette();
    for (Vector3d[] face : faces) {
      double[] ring = new double[2 * face.length];
      for (int i = 0; i < face.length; i++) {
        ring[2 * i] = face[i].dot(right);
        ring[2 * i + 1] = face[i].dot(up);
      }
      silhouette.add(ring);
    }
    Outline logo = Regions.outline(Regions.fill(silhouette.drain(), Regions.FillRule.NON_ZERO));
    if (logo.isEmpty()) {
      throw file.unusable("its faces have no area");
    }
    return logo;
  }

  private static List<Vector3d[]> faces(Artwork file) {
    ByteArrayInputStream bytes = new ByteArrayInputStream(file.bytes());
    try {
      Obj model = ObjReader.read(new InputStreamReader(bytes, StandardCharsets.UTF_8));
      Vector3d[] points = new Vector3d[model.getNumVertices()];
      for (int i = 0; i < points.length; i++) {
        FloatTuple vertex = model.getVertex(i);
        points[i] = new Vector3d(vertex.getX(), vertex.getY(), vertex.getZ());
        if (!points[i].isFinite()) {
          throw file.unusable("vertex " + (i + 1) + " is not a finite point");
        }
      }
      List<Vector3d[]> faces = new ArrayList<>();
      for (int i = 0; i < model.getNumFaces(); i++) {
        ObjFace face = model.getFace(i);
        Vector3d[] corners = new Vector3d[face.getNumVertices()];
        for (int corner = 0; corner < corners.length; corner++) {
          corners[corner] = points[face.getVertexIndex(corner)];
        }
        if (corners.length >= 3) {
          faces.add(corners);
        }
      }
      return faces;
    } catch (IOException | IndexOutOfBoundsException e) {
      throw file.unusable("a vertex or a face in it is broken; export it again as Wavefront OBJ");
    }
  }
}
