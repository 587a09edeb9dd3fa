package skyline.internal.render.svg;

import java.util.Arrays;

/** A coarse map of which face shows where, so that the file's bytes go to what can be seen. */
final class VisibilityBuffer {
  private static final double CELLS_ALONG = 640;

  private final double cell;
  private final int width;
  private final int height;

  /** Each holds a face's number, from 1, or 0 where there is none. */
  private final int[] cells;

  private int faces;

  VisibilityBuffer(View view) {
    cell = Math.max(view.pixel, Math.max(view.lens.width(), view.lens.height()) / CELLS_ALONG);
    width = (int) Math.ceil(view.lens.width() / cell);
    height = (int) Math.ceil(view.lens.height() / cell);
    cells = new int[width * height];
  }

  /** Lays a convex face over those before it, and returns its number. */
  int paint(double[] ring) {
    faces++;
    double[] box = Polygons.bounds(ring);
    int end = nearest(box[3], height);
    for (int row = nearest(box[1], height); row < end; row++) {
      paintRow(ring, row);
    }
    return faces;
  }

  private void paintRow(double[] ring, int row) {
    double y = (row + 0.5) * cell;
    int left = width;
    int right = 0;
    for (int a = ring.length - 2, b = 0; b < ring.length; a = b, b += 2) {
      if ((ring[a + 1] < y) != (ring[b + 1] < y)) {
        double share = (y - ring[a + 1]) / (ring[b + 1] - ring[a + 1]);
        int x = nearest(ring[a] + share * (ring[b] - ring[a]), width);
        left = Math.min(left, x);
        right = Math.max(right, x);
      }
    }
    Arrays.fill(cells, row * width + Math.min(left, right), row * width + right, faces);
  }

  /** How many cells each face shows in, by its number. */
  int[] areas() {
    int[] areas = new int[faces + 1];
    for (int face : cells) {
      areas[face]++;
    }
    return areas;
  }

  boolean shows(int face, double[] point) {
    double x = point[0] / cell;
    double y = point[1] / cell;
    return x >= 0
        && y >= 0
        && x < width
        && y < height
        && cells[((int) y) * width + (int) x] == face;
  }

  private int nearest(double place, int most) {
    return Math.max(0, Math.min(most, (int) (place / cell + 0.5)));
  }
}
