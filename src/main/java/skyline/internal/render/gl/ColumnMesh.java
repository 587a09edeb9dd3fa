package skyline.internal.render.gl;

import java.nio.FloatBuffer;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.joml.Vector4fc;
import org.lwjgl.system.MemoryUtil;
import skyline.internal.render.gl.device.VertexArray;
import skyline.internal.render.shading.ColumnBox;
import skyline.internal.scene.appearance.Materials;
import skyline.internal.scene.appearance.Rgb;
import skyline.internal.scene.city.BoxFace;
import skyline.internal.scene.city.City;
import skyline.internal.scene.city.Column;
import skyline.internal.scene.city.OcclusionCuller;
import skyline.internal.scene.city.Plinth;

/**
 * The faces of the columns that can be seen from a viewpoint, in one draw call. They go nearest
 * first, so that hidden pixels fail the depth test before they are shaded.
 */
final class ColumnMesh implements AutoCloseable {

  private static final int FLOATS_PER_FACE = 4 * CityMeshes.FLOATS_PER_VERTEX;

  private final VertexArray vertices = CityMeshes.newVertexArray();
  private final float[] quad = new float[FLOATS_PER_FACE];
  private FloatBuffer faces = MemoryUtil.memAllocFloat(FLOATS_PER_FACE);
  private Plinth plinth = new Plinth(0, 0, 0, 0, 0);
  private List<Column> columns = List.of();
  private List<ColumnBox> boxes = List.of();
  private float[][] colors = {};

  /** Column i has the boxes from firstBox[i] up to firstBox[i + 1]. */
  private int[] firstBox = {0};

  private float half;

  void build(City city, Materials materials) {
    plinth = city.plinth();
    columns = city.columns();
    boxes = ColumnBox.of(city);
    half = (float) city.columnWidthMm() / 2;
    colors = new float[boxes.size()][];
    firstBox = new int[columns.size() + 1];
    Map<Integer, float[]> linear = new HashMap<>();
    for (int i = 0; i < boxes.size(); i++) {
      Rgb color = boxes.get(i).color(materials);
      colors[i] = linear.computeIfAbsent(color.packed(), packed -> color.linear());
      firstBox[boxes.get(i).column() + 1] = i + 1;
    }
    // A viewpoint sees at most two walls of a box, and its roof.
    faces = MemoryUtil.memRealloc(faces.clear(), (3 * boxes.size() + 1) * FLOATS_PER_FACE);
  }

  /** The viewpoint is a position with w = 1, or a direction with w = 0. */
  void draw(Vector4fc from, Emphasis emphasis) {
    OcclusionCuller culler = new OcclusionCuller(plinth, from);
    faces.clear();
    for (long entry : nearestFirst(culler)) {
      addColumn((int) entry, from, culler, emphasis);
    }
    vertices.uploadQuads(faces.flip());
    vertices.draw();
  }

  /** The low half of each entry is a column's index. */
  private long[] nearestFirst(OcclusionCuller culler) {
    long[] entries = new long[columns.size()];
    for (int i = 0; i < entries.length; i++) {
      Column column = columns.get(i);
      entries[i] = (long) (1e5 * culler.distanceBeyondCentre(column.xMm(), column.yMm())) << 32 | i;
    }
    Arrays.sort(entries);
    return entries;
  }

  private void addColumn(int index, Vector4fc from, OcclusionCuller culler, Emphasis emphasis) {
    int last = firstBox[index + 1] - 1;
    ColumnBox top = boxes.get(last);
    if (from.z() > from.w() * top.roof() && !culler.hidesRoof(top.x(), top.y(), half, top.roof())) {
      addFace(BoxFace.TOP, last, top.bottom(), emphasis);
    }
    if (top.material() == null) {
      return;
    }
    float towardsX = from.x() - from.w() * top.x();
    float towardsY = from.y() - from.w() * top.y();
    for (BoxFace wall : BoxFace.WALLS) {
      if (wall.normal().x() * towardsX + wall.normal().y() * towardsY > from.w() * half) {
        float x0 = top.x() + half * wall.corner(0).x();
        float y0 = top.y() + half * wall.corner(0).y();
        float x1 = top.x() + half * wall.corner(1).x();
        float y1 = top.y() + half * wall.corner(1).y();
        float hidden = (float) culler.hiddenUpTo(x0, y0, x1, y1);
        for (int box = last; box >= firstBox[index] && boxes.get(box).top() > hidden; box--) {
          addFace(wall, box, Math.max(hidden, boxes.get(box).bottom()), emphasis);
        }
        if (hidden < top.roof()) {
          culler.raise(x0, y0, x1, y1, top.roof());
        }
      }
    }
  }

  private void addFace(BoxFace face, int index, float bottom, Emphasis emphasis) {
    ColumnBox box = boxes.get(index);
    float stress = (float) emphasis.of(columns.get(box.column()), box.material());
    float[] color = colors[index];
    for (int corner = 0, at = 0; corner < 4; corner++) {
      quad[at++] = half * face.corner(corner).x();
      quad[at++] = half * face.corner(corner).y();
      quad[at++] = face.corner(corner).z();
      quad[at++] = face.normal().x();
      quad[at++] = face.normal().y();
      quad[at++] = face.normal().z();
      quad[at++] = box.x();
      quad[at++] = box.y();
      quad[at++] = bottom;
      quad[at++] = box.top();
      quad[at++] = color[0];
      quad[at++] = color[1];
      quad[at++] = color[2];
      quad[at++] = box.roof();
      quad[at++] = stress;
    }
    faces.put(quad);
  }

  @Override
  public void close() {
    vertices.close();
    MemoryUtil.memFree(faces);
  }
}
