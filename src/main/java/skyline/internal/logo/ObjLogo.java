package skyline.internal.logo;

import de.javagl.obj.FloatTuple;
import de.javagl.obj.Obj;
import de.javagl.obj.ObjFace;
import de.javagl.obj.ObjReader;
import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.NoSuchElementException;
import org.joml.Vector3d;
import org.locationtech.jts.geom.Geometry;
import skyline.internal.geometry.Outline;
import skyline.internal.geometry.Regions;
import skyline.internal.geometry.Silhouette;
import skyline.internal.lettering.InputFile;
import skyline.internal.report.Reporter;

/** An OBJ model's silhouette, seen from its front. */
final class ObjLogo {
  private ObjLogo() {}

  static Outline read(InputFile file, Reporter reporter) {
    List<Vector3d> points;
    List<Vector3d[]> faces;
    try {
      Obj model = ObjReader.read(new StringReader(file.text()));
      points = points(model, file);
      faces = faces(model, points);
    } catch (IOException | IndexOutOfBoundsException | NoSuchElementException e) {
      throw file.unusable("a vertex or a face in it is broken; export it again as Wavefront OBJ");
    }
    if (faces.isEmpty()) {
      throw file.unusable("it has no faces; fill the shape and export it as a mesh");
    }
    ModelView view = ModelView.of(faces, points.get(0));
    Silhouette silhouette = new Silhouette();
    for (Vector3d[] face : faces) {
      double[] ring = new double[2 * face.length];
      for (int i = 0; i < face.length; i++) {
        ring[2 * i] = face[i].dot(view.right());
        ring[2 * i + 1] = face[i].dot(view.up());
      }
      silhouette.add(ring);
    }
    Geometry logo = Regions.fill(silhouette.drain(), Regions.FillRule.NON_ZERO);
    if (logo.isEmpty()) {
      throw file.unusable("its faces have no area");
    }
    if (Slab.isBlankRectangle(logo)) {
      file.warn(reporter, "comes out as a blank slab; cut its details right through it");
    }
    return Regions.outline(logo);
  }

  private static List<Vector3d> points(Obj model, InputFile file) {
    List<Vector3d> points = new ArrayList<>();
    for (int i = 0; i < model.getNumVertices(); i++) {
      FloatTuple vertex = model.getVertex(i);
      points.add(new Vector3d(vertex.getX(), vertex.getY(), vertex.getZ()));
      if (!points.get(i).isFinite()) {
        throw file.unusable("vertex " + (i + 1) + " is not a finite point");
      }
    }
    return points;
  }

  private static List<Vector3d[]> faces(Obj model, List<Vector3d> points) {
    List<Vector3d[]> faces = new ArrayList<>();
    for (int i = 0; i < model.getNumFaces(); i++) {
      ObjFace face = model.getFace(i);
      Vector3d[] corners = new Vector3d[face.getNumVertices()];
      Arrays.setAll(corners, corner -> points.get(face.getVertexIndex(corner)));
      if (corners.length >= 3) {
        faces.add(corners);
      }
    }
    return faces;
  }
}
