package skyline.internal.render.gl;

import java.util.Arrays;
import java.util.List;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.joml.Vector4fc;
import skyline.internal.render.gl.device.VertexArray;
import skyline.internal.scene.City;
import skyline.internal.scene.Column;
import skyline.internal.scene.Materials;
import skyline.internal.scene.Plinth;

/** Every column as a box with no bottom, and every idle day as a tile, in one draw call. */
final class ColumnMesh implements AutoCloseable {
  private static final int FLOATS_PER_VERTEX = 12;
  private static final double TILE_SHARE_OF_PITCH = 0.01;

  /** Counter-clockwise corners as x, y (-1 or 1) and z (0 or 1). The roof comes first. */
  private static final int[][] FACES = {
    {-1, -1, 1, 1, -1, 1, 1, 1, 1, -1, 1, 1},
    {-1, -1, 0, 1, -1, 0, 1, -1, 1, -1, -1, 1},
    {1, -1, 0, 1, 1, 0, 1, 1, 1, 1, -1, 1},
    {1, 1, 0, -1, 1, 0, -1, 1, 1, 1, 1, 1},
    {-1, 1, 0, -1, -1, 0, -1, -1, 1, -1, 1, 1},
  };

  private static final Vector3fc[] NORMALS = normals();
  private static final int[] QUAD = {0, 1, 2, 0, 2, 3};

  private final VertexArray vertices = new VertexArray(3, 3, 3, 3);
  private List<Column> columns = List.of();
  private Plinth plinth = new Plinth(0, 0, 0, 0, 0);
  private float half;
  private float[] data = new float[0];

  private static Vector3fc[] normals() {
    Vector3fc[] normals = new Vector3fc[FACES.length];
    for (int face = 0; face < FACES.length; face++) {
      int[] c = FACES[face];
      normals[face] =
          new Vector3f(c[3] - c[0], c[4] - c[1], c[5] - c[2])
              .cross(c[6] - c[0], c[7] - c[1], c[8] - c[2])
              .normalize();
    }
    return normals;
  }

  void build(City city, Materials materials) {
    columns = city.columns();
    plinth = city.plinth();
    data = new float[columns.size() * FACES.length * 4 * FLOATS_PER_VERTEX];
    half = (float) city.columnWidthMm() / 2;
    float base = (float) plinth.heightMm();
    int at = 0;
    for (Column column : columns) {
      float height = (float) Math.max(column.heightMm(), TILE_SHARE_OF_PITCH * city.pitchMm());
      float x = (float) column.xMm();
      float y = (float) column.yMm();
      float[] color = column.roof(materials.columns()).color().linear();
      float[] vertex = {0, 0, 0, 0, 0, 0, color[0], color[1], color[2], x, y, base + height};
      for (int face = 0; face < FACES.length; face++) {
        vertex[3] = NORMALS[face].x();
        vertex[4] = NORMALS[face].y();
        vertex[5] = NORMALS[face].z();
        for (int corner = 0; corner < 12; corner += 3) {
          vertex[0] = x + half * FACES[face][corner];
          vertex[1] = y + half * FACES[face][corner + 1];
          vertex[2] = base + height * FACES[face][corner + 2];
          System.arraycopy(vertex, 0, data, at, FLOATS_PER_VERTEX);
          at += FLOATS_PER_VERTEX;
        }
      }
    }
  }

  /**
   * Draws what can be seen from a viewpoint, nearest first, so that hidden pixels fail the depth
   * test before they are shaded.
   *
   * @param from a position with w = 1, or a direction with w = 0
   */
  void draw(Vector4fc from) {
    OcclusionCuller horizon = new OcclusionCuller(plinth, from);
    int[] order = new int[columns.size() * 3 * QUAD.length];
    int count = 0;
    for (long entry : nearestFirst(horizon)) {
      Column column = columns.get((int) entry);
      double towardsX = from.x() - from.w() * column.xMm();
      double towardsY = from.y() - from.w() * column.yMm();
      for (int face = 0; face < (column.heightMm() > 0 ? FACES.length : 1); face++) {
        int first = 4 * ((int) entry * FACES.length + face);
        if (face == 0
            || (NORMALS[face].x() * towardsX + NORMALS[face].y() * towardsY > from.w() * half
                && trimWall(first, horizon))) {
          for (int corner : QUAD) {
            order[count++] = first + corner;
          }
        }
      }
    }
    vertices.upload(data);
    vertices.select(Arrays.copyOf(order, count));
    vertices.draw();
  }

  /** The low half of each entry is a column's index. */
  private long[] nearestFirst(OcclusionCuller horizon) {
    long[] entries = new long[columns.size()];
    for (int i = 0; i < entries.length; i++) {
      Column column = columns.get(i);
      entries[i] =
          (long) (1e5 * horizon.distanceBeyondCentre(column.xMm(), column.yMm())) << 32 | i;
    }
    Arrays.sort(entries);
    return entries;
  }

  /** Lifts a wall's foot to where it comes into view, and says whether any of it does. */
  private boolean trimWall(int firstVertex, OcclusionCuller horizon) {
    int left = firstVertex * FLOATS_PER_VERTEX;
    int right = left + FLOATS_PER_VERTEX;
    float top = data[right + FLOATS_PER_VERTEX + 2];
    double hidden = horizon.hiddenUpTo(data[left], data[left + 1], data[right], data[right + 1]);
    if (hidden >= top) {
      return false;
    }
    data[left + 2] = (float) Math.max(plinth.heightMm(), hidden);
    data[right + 2] = data[left + 2];
    horizon.raise(data[left], data[left + 1], data[right], data[right + 1], top);
    return true;
  }

  @Override
  public void close() {
    vertices.close();
  }
}
