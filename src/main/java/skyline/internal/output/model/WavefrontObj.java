package skyline.internal.output.model;

import static java.nio.charset.StandardCharsets.UTF_8;

import de.javagl.obj.Mtl;
import de.javagl.obj.MtlWriter;
import de.javagl.obj.Mtls;
import de.javagl.obj.Obj;
import de.javagl.obj.ObjWriter;
import de.javagl.obj.Objs;
import java.io.IOException;
import java.io.OutputStream;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.regex.Pattern;
import skyline.internal.geometry.Welded;
import skyline.internal.scene.Scene;
import skyline.internal.scene.appearance.Material;

/** OBJ with its MTL: an object and a material for each piece, in millimetres with Y up. */
public final class WavefrontObj {
  private static final int WITH_HIGHLIGHTS = 2;
  private static final Pattern GROUP = Pattern.compile("^g (\\S+) *$", Pattern.MULTILINE);

  private WavefrontObj() {}

  public static void write(Scene scene, String mtlFileName, OutputStream obj, OutputStream mtl)
      throws IOException {
    Obj model = Objs.create();
    model.setMtlFileNames(List.of(mtlFileName));
    List<Mtl> materials = new ArrayList<>();
    for (NamedMesh piece : NamedMesh.of(scene, 1)) {
      add(piece, model);
      materials.add(material(piece));
    }
    obj.write(("# " + scene.city().title() + ", by Skyline. Millimetres, Y up.\n").getBytes(UTF_8));
    StringWriter grouped = new StringWriter();
    ObjWriter.write(model, grouped);
    // ObjWriter names only groups, and Blender parts a file only at its objects.
    obj.write(GROUP.matcher(grouped.getBuffer()).replaceAll("o $1\ng $1").getBytes(UTF_8));
    StringWriter mtlText = new StringWriter();
    MtlWriter.write(materials, mtlText);
    mtl.write(mtlText.toString().getBytes(UTF_8));
  }

  private static void add(NamedMesh piece, Obj model) {
    Welded points = Welded.of(piece.mesh().positions());
    Welded normals = Welded.of(piece.mesh().normals());
    int firstPoint = model.getNumVertices();
    int firstNormal = model.getNumNormals();
    float[] p = points.vertices();
    for (int i = 0; i < p.length; i += 3) {
      model.addVertex(p[i], p[i + 1], p[i + 2]);
    }
    float[] n = normals.vertices();
    for (int i = 0; i < n.length; i += 3) {
      model.addNormal(n[i], n[i + 1], n[i + 2]);
    }
    model.setActiveGroupNames(Collections.singleton(piece.name()));
    model.setActiveMaterialGroupName(piece.name());
    for (int i = 0; i < points.indices().length; i += 3) {
      model.addFace(corners(points, i, firstPoint), null, corners(normals, i, firstNormal));
    }
  }

  private static int[] corners(Welded welded, int at, int first) {
    int[] indices = welded.indices();
    return new int[] {first + indices[at], first + indices[at + 1], first + indices[at + 2]};
  }

  /** In linear light, as Blender reads and writes it. */
  private static Mtl material(NamedMesh piece) {
    Material material = piece.material();
    float[] color = material.color().linear();
    float[] emission = piece.emission();
    float specular = (float) material.specular();
    Mtl mtl = Mtls.create(piece.name());
    mtl.setKd(color[0], color[1], color[2]);
    mtl.setKs(specular, specular, specular);
    mtl.setKe(emission[0], emission[1], emission[2]);
    mtl.setNs((float) material.shininess());
    mtl.setIllum(WITH_HIGHLIGHTS);
    return mtl;
  }
}
