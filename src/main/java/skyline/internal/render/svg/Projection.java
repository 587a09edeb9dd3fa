package skyline.internal.render.svg;

import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector4d;
import org.joml.Vector4dc;
import org.locationtech.jts.geom.Coordinate;
import skyline.internal.picture.Picture;
import skyline.internal.scene.Camera;
import skyline.internal.scene.Column;

/**
 * From millimetres to the drawing's units, with x to the right and y down.
 *
 * @param eye the camera's place with w = 1, or the direction towards it with w = 0
 */
record Projection(Matrix4dc matrix, Vector4dc eye) {
  static Projection of(Picture picture, int pixel) {
    Camera camera = picture.camera();
    Matrix4d viewport =
        new Matrix4d()
            .scaling(pixel * picture.width() / 2.0, pixel * picture.height() / -2.0, 1)
            .translate(1, -1, 0);
    return new Projection(viewport.mul(camera.clipFromWorld()), new Vector4d(camera.eye()));
  }

  /** Projects every point to where the floor mirrors it. */
  Projection mirrored() {
    return new Projection(
        new Matrix4d(matrix).scale(1, 1, -1), new Vector4d(eye.x(), eye.y(), -eye.z(), eye.w()));
  }

  /** What perspective divides by: negative behind the camera, and 1 with no perspective. */
  double depth(Vector3dc point) {
    return point.dot(matrix.m03(), matrix.m13(), matrix.m23()) + matrix.m33();
  }

  Coordinate point(Vector3dc point) {
    Vector3d projected = matrix.transformProject(point, new Vector3d());
    return new Coordinate(projected.x, projected.y);
  }

  Coordinate[] points(Vector3dc... points) {
    Coordinate[] projected = new Coordinate[points.length];
    for (int i = 0; i < points.length; i++) {
      projected[i] = point(points[i]);
    }
    return projected;
  }

  Coordinate[] corners(Quad face) {
    return points(face.corners());
  }

  PathData path(Quad face) {
    return new PathData().ring(corners(face));
  }

  /** How long a millimetre is drawn that lies there, level and across the view. */
  double scale(Vector3dc at) {
    Vector3d across = new Vector3d(-eye.y(), eye.x(), 0).add(1e-9, 0, 0).normalize();
    return point(across.add(at)).distance(point(at));
  }

  Vector3d toEye(Vector3dc from) {
    return new Vector3d(eye.x(), eye.y(), eye.z()).fma(-eye.w(), from).normalize();
  }

  boolean faces(Quad face) {
    return toEye(face.a()).dot(face.normal()) > 1e-4;
  }

  boolean isAbove(double zMm) {
    return toEye(new Vector3d(0, 0, zMm)).z > 1e-4;
  }

  /** On a grid, a column can hide only those that are no nearer along either axis. */
  int nearestFirst(Column one, Column other) {
    int alongX = Double.compare(distance(0, one.xMm()), distance(0, other.xMm()));
    return alongX != 0 ? alongX : Double.compare(distance(1, one.yMm()), distance(1, other.yMm()));
  }

  private double distance(int axis, double mm) {
    return eye.w() == 0 ? -mm * Math.signum(eye.get(axis)) : Math.abs(mm - eye.get(axis));
  }
}
