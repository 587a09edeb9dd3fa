package skyline.internal.mesh;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import skyline.internal.geometry.MeshBuilder;

/**
 * The skin of a height field: roofs, and walls only where one cell stands above the next.
 *
 * <p>Two columns that meet only at a corner would share an edge among four faces. There the corner
 * is split in two and drawn apart, which joins the columns by a hair-thin bridge.
 */
record Terrain(HeightField field, MeshBuilder mesh) {
  /** How far a split corner moves along each axis, as a share of a cell. */
  private static final double BRIDGE_SHARE = 0.008;

  /** From a cell to its corners, counter-clockwise from the front left. */
  private static final int[][] CORNERS = {{-1, -1}, {1, -1}, {1, 1}, {-1, 1}};

  /**
   * A vertical line at a corner of a cell.
   *
   * @param roofs of the cells that meet there, lowest first; walls need a vertex at each
   * @param beyond the roof across the cell's edge from this post to the next
   */
  private record Post(double x, double y, float[] roofs, float beyond) {
    Post {
      Arrays.sort(roofs);
    }

    double[] at(float z) {
      return new double[] {x, y, z};
    }

    /** The next roof above {@code z}. */
    float above(float z) {
      int next = 0;
      while (roofs[next] <= z) {
        next++;
      }
      return roofs[next];
    }
  }

  /** The columns and the ground between them, open underneath; or the columns alone, closed. */
  void add(boolean columnsAlone) {
    for (int i = 0; i < field.cellsAlongX(); i++) {
      for (int j = 0; j < field.cellsAlongY(); j++) {
        if (!columnsAlone || field.roof(i, j) > field.ground()) {
          addCell(posts(i, j), field.roof(i, j), columnsAlone);
        }
      }
    }
  }

  private void addCell(List<Post> posts, float roof, boolean closed) {
    double[][] corners = new double[posts.size()][];
    for (int k = 0; k < corners.length; k++) {
      corners[k] = posts.get(k).at(roof);
      addWall(posts.get(k), posts.get((k + 1) % corners.length), roof);
    }
    mesh.fan(corners);
    if (closed) {
      for (int k = 0; k < corners.length; k++) {
        corners[corners.length - 1 - k] = posts.get(k).at(field.ground());
      }
      mesh.fan(corners);
    }
  }

  /** Climbs both posts like a ladder, so that no neighbour's corner lies in an edge's middle. */
  private void addWall(Post left, Post right, float roof) {
    float leftZ = left.beyond();
    float rightZ = left.beyond();
    while (leftZ < roof || rightZ < roof) {
      if (leftZ <= rightZ) {
        mesh.triangle(left.at(leftZ), right.at(rightZ), left.at(left.above(leftZ)));
        leftZ = left.above(leftZ);
      } else {
        mesh.triangle(left.at(leftZ), right.at(rightZ), right.at(right.above(rightZ)));
        rightZ = right.above(rightZ);
      }
    }
  }

  private List<Post> posts(int i, int j) {
    List<Post> posts = new ArrayList<>();
    double bridgeMm = BRIDGE_SHARE * (field.x(1) - field.x(0));
    float own = field.roof(i, j);
    for (int[] corner : CORNERS) {
      double x = field.x(i + Math.max(0, corner[0]));
      double y = field.y(j + Math.max(0, corner[1]));
      // Going round, the edge before this corner faces one neighbour and the edge after another.
      int beforeX = (corner[0] + corner[1]) / 2;
      int beforeY = (corner[1] - corner[0]) / 2;
      float before = field.roof(i + beforeX, j + beforeY);
      float after = field.roof(i - beforeY, j + beforeX);
      float opposite = field.roof(i + corner[0], j + corner[1]);
      double dx = bridgeMm * corner[0];
      double dy = bridgeMm * corner[1];
      if (Math.min(own, opposite) > Math.max(before, after)) {
        posts.add(new Post(x + dy, y - dx, new float[] {own, opposite, before}, opposite));
        posts.add(new Post(x - dy, y + dx, new float[] {own, opposite, after}, after));
      } else if (Math.min(before, after) > Math.max(own, opposite)) {
        posts.add(new Post(x - dx, y - dy, new float[] {own, before, after}, after));
      } else {
        posts.add(new Post(x, y, new float[] {own, before, after, opposite}, after));
      }
    }
    return posts;
  }
}
