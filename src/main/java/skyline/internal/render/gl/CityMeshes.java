package skyline.internal.render.gl;

import static java.util.Objects.requireNonNull;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.joml.Vector4fc;
import org.jspecify.annotations.Nullable;
import skyline.internal.geometry.Mesh;
import skyline.internal.render.gl.device.VertexArray;
import skyline.internal.render.shading.Surface;
import skyline.internal.scene.appearance.Materials;
import skyline.internal.scene.appearance.Rgb;
import skyline.internal.scene.city.City;

/** A city's triangles on the graphics card, rebuilt only where the city or its colours change. */
final class CityMeshes implements AutoCloseable {
  /** The attributes of vertex.glsl. All meshes have all, so that one vertex program serves. */
  private static final int[] ATTRIBUTES = {3, 3, 4, 4, 1};

  static final int FLOATS_PER_VERTEX = 15;

  private final Map<Surface, VertexArray> fixed = new EnumMap<>(Surface.class);
  private final ColumnMesh columns = new ColumnMesh();
  private @Nullable City city;
  private @Nullable Materials materials;

  CityMeshes() {
    for (Surface surface : List.of(Surface.LETTERING, Surface.MARKS, Surface.PLINTH)) {
      fixed.put(surface, newVertexArray());
    }
  }

  static VertexArray newVertexArray() {
    return new VertexArray(ATTRIBUTES);
  }

  @SuppressWarnings("ReferenceEquality") // Values are immutable, and comparing them is slow.
  void show(City shown, Materials colors) {
    if (city == null
        || materials != colors
        || city.inscriptions() != shown.inscriptions()
        || city.marks() != shown.marks()
        || city.plinth() != shown.plinth()) {
      for (Map.Entry<Surface, VertexArray> entry : fixed.entrySet()) {
        Surface surface = entry.getKey();
        entry.getValue().upload(vertices(surface.mesh(shown), surface.material(colors).color()));
      }
    }
    if (city != shown || materials != colors) {
      columns.build(shown, colors);
    }
    city = shown;
    materials = colors;
  }

  static float[] vertices(Mesh mesh, Rgb color) {
    float[] positions = mesh.positions();
    float[] normals = mesh.normals();
    float[] linear = color.linear();
    float[] shared = {0, 0, 0, 1, linear[0], linear[1], linear[2], 0, 0};
    float[] vertices = new float[positions.length / 3 * FLOATS_PER_VERTEX];
    for (int i = 0, at = 0; i < positions.length; i += 3, at += FLOATS_PER_VERTEX) {
      System.arraycopy(positions, i, vertices, at, 3);
      System.arraycopy(normals, i, vertices, at + 3, 3);
      System.arraycopy(shared, 0, vertices, at + 6, shared.length);
    }
    return vertices;
  }

  /** The viewpoint is a position with w = 1, or a direction with w = 0. */
  void draw(Surface surface, Vector4fc from, Emphasis emphasis) {
    if (surface == Surface.COLUMNS) {
      columns.draw(from, emphasis);
    } else {
      requireNonNull(fixed.get(surface)).draw();
    }
  }

  @Override
  public void close() {
    for (VertexArray vertices : fixed.values()) {
      vertices.close();
    }
    columns.close();
  }
}
