package skyline.internal.geometry;

/**
 * Triangles, counter-clockwise seen from outside.
 *
 * @param positions nine floats a triangle: x, y and z of each corner
 */
public record Mesh(float[] positions) {
  public int triangleCount() {
    return positions.length / 9;
  }

  /** Each triangle's normal at each of its corners, laid out like the positions. Not cached. */
  public float[] normals() {
    float[] normals = new float[positions.length];
    for (int triangle = 0; triangle < triangleCount(); triangle++) {
      float[] normal = normal(triangle);
      for (int corner = 0; corner < 3; corner++) {
        System.arraycopy(normal, 0, normals, 9 * triangle + 3 * corner, 3);
      }
    }
    return normals;
  }

  /** The cross product of two of the triangle's edges, of unit length. */
  public float[] normal(int triangle) {
    int at = 9 * triangle;
    double ux = (double) positions[at + 3] - positions[at];
    double uy = (double) positions[at + 4] - positions[at + 1];
    double uz = (double) positions[at + 5] - positions[at + 2];
    double vx = (double) positions[at + 6] - positions[at];
    double vy = (double) positions[at + 7] - positions[at + 1];
    double vz = (double) positions[at + 8] - positions[at + 2];
    double x = uy * vz - uz * vy;
    double y = uz * vx - ux * vz;
    double z = ux * vy - uy * vx;
    double length = Math.sqrt(x * x + y * y + z * z);
    return length == 0
        ? new float[] {0, 0, 1}
        : new float[] {(float) (x / length), (float) (y / length), (float) (z / length)};
  }
}
