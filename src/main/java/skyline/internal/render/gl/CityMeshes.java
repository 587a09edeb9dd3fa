package skyline.internal.render.gl;

import org.jspecify.annotations.Nullable;
import skyline.internal.geometry.Mesh;
import skyline.internal.mesh.Surfaces;
import skyline.internal.render.gl.device.VertexArray;
import skyline.internal.scene.City;
import skyline.internal.scene.Materials;

/** A city's triangles on the graphics card, rebuilt only where the city or its colours change. */
final class CityMeshes implements AutoCloseable {
  final VertexArray plinth = new VertexArray(3, 3);
  final VertexArray lettering = new VertexArray(3, 3);
  final VertexArray monthMarks = new VertexArray(3, 3);
  final ColumnMesh columns = new ColumnMesh();

  private @Nullable City city;
  private @Nullable Materials materials;

  /** Returns whether the city is another than before. */
  @SuppressWarnings("ReferenceEquality") // Values are immutable, and comparing them is slow.
  boolean show(City shown, Materials colors) {
    if (city == null
        || city.inscriptions() != shown.inscriptions()
        || city.plinth() != shown.plinth()) {
      upload(plinth, Surfaces.plinth(shown));
      upload(lettering, Surfaces.lettering(shown));
      upload(monthMarks, Surfaces.monthMarks(shown));
    }
    boolean changed = city != shown;
    if (changed || materials != colors) {
      columns.build(shown, colors);
    }
    city = shown;
    materials = colors;
    return changed;
  }

  static void upload(VertexArray target, Mesh mesh) {
    float[] positions = mesh.positions();
    float[] normals = mesh.normals();
    float[] vertices = new float[2 * positions.length];
    for (int i = 0; i < positions.length; i += 3) {
      System.arraycopy(positions, i, vertices, 2 * i, 3);
      System.arraycopy(normals, i, vertices, 2 * i + 3, 3);
    }
    target.upload(vertices);
  }

  @Override
  public void close() {
    plinth.close();
    lettering.close();
    monthMarks.close();
    columns.close();
  }
}
