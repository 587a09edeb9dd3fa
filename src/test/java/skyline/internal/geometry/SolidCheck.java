package skyline.internal.geometry;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.joml.Vector3d;

/** Says whether triangles are closed, outward-facing shells, as a slicer would read them. */
public final class SolidCheck {
  private final Mesh mesh;
  private final int[] corners;
  private final Map<Long, Integer> triangleOfEdge = new HashMap<>();
  private final Set<String> faults = new TreeSet<>();

  public SolidCheck(Mesh mesh) {
    this.mesh = mesh;
    corners = Welded.of(mesh.positions()).indices();
    for (int i = 0; i < corners.length; i++) {
      if (triangleOfEdge.put(edge(corners[i], corners[next(i)]), i / 3) != null) {
        faults.add("an edge with more than two faces");
      }
    }
    for (int i = 0; i < corners.length; i++) {
      if (neighbour(i) < 0) {
        faults.add("an open edge");
      }
      if (point(next(i)).sub(point(i)).cross(point(next(next(i))).sub(point(i))).length() == 0) {
        faults.add("a triangle with no area");
      }
    }
    if (volume() <= 0) {
      faults.add("inside out");
    }
  }

  public Set<String> faults() {
    return faults;
  }

  public int shells() {
    boolean[] seen = new boolean[mesh.triangleCount()];
    Deque<Integer> todo = new ArrayDeque<>();
    int shells = 0;
    for (int start = 0; start < seen.length; start++) {
      shells += seen[start] ? 0 : 1;
      todo.push(start);
      while (!todo.isEmpty()) {
        int triangle = todo.pop();
        if (triangle >= 0 && !seen[triangle]) {
          seen[triangle] = true;
          for (int i = 0; i < 3; i++) {
            todo.push(neighbour(3 * triangle + i));
          }
        }
      }
    }
    return shells;
  }

  public double volume() {
    double volume = 0;
    for (int i = 0; i < corners.length; i += 3) {
      volume += point(i).dot(point(i + 1).cross(point(i + 2))) / 6;
    }
    return volume;
  }

  private int neighbour(int corner) {
    return triangleOfEdge.getOrDefault(edge(corners[next(corner)], corners[corner]), -1);
  }

  private long edge(int from, int to) {
    return (long) from * corners.length + to;
  }

  private Vector3d point(int corner) {
    float[] p = mesh.positions();
    return new Vector3d(p[3 * corner], p[3 * corner + 1], p[3 * corner + 2]);
  }

  private static int next(int corner) {
    return corner % 3 == 2 ? corner - 2 : corner + 1;
  }
}
