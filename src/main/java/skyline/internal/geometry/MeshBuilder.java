package skyline.internal.geometry;

import java.util.Arrays;

/** Collects triangles. A point is x, y and z, and corners run counter-clockwise from outside. */
public final class MeshBuilder {
  private float[] positions = new float[9 * 64];
  private int size;

  public void triangle(double[] a, double[] b, double[] c) {
    if (size == positions.length) {
      positions = Arrays.copyOf(positions, 2 * size);
    }
    corner(a);
    corner(b);
    corner(c);
  }

  /** A convex polygon, or any whose first corner sees all the others. */
  public void fan(double[]... corners) {
    for (int i = 2; i < corners.length; i++) {
      triangle(corners[0], corners[i - 1], corners[i]);
    }
  }

  public Mesh build() {
    return new Mesh(Arrays.copyOf(positions, size));
  }

  private void corner(double[] point) {
    // Adding zero turns -0.0 into 0.0: slicers match corners by their bytes.
    positions[size++] = (float) point[0] + 0f;
    positions[size++] = (float) point[1] + 0f;
    positions[size++] = (float) point[2] + 0f;
  }
}
