package skyline.internal.render.svg;

import java.util.Arrays;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector4f;
import org.joml.Vector4fc;
import org.locationtech.jts.geom.Coordinate;
import skyline.internal.picture.Picture;
import skyline.internal.render.svg.markup.PathData;
import skyline.internal.scene.Camera;
import skyline.internal.scene.city.Column;

/**
 * From millimetres to the drawing's units, with x to the right and y down.
 *
 * @param eye the camera's place with w = 1, or the direction towards it with w = 0
 */
record SvgProjection(Matrix4fc matrix, Vector4fc eye) {
  static SvgProjection of(Picture picture, int pixel) {
    Camera camera = picture.camera();
    float half = pixel / 2f;
    Matrix4f viewport = new Matrix4f().scaling(half * picture.width(), -half * picture.height(), 1);
    return new SvgProjection(
        viewport.translate(1, -1, 0).mul(camera.clipFromWorld()), camera.eye());
  }

  /** Projects every point to where the floor mirrors it. */
  SvgProjection mirrored() {
    Vector4f below = new Vector4f(eye).mul(1, 1, -1, 1);
    return new SvgProjection(new Matrix4f(matrix).scale(1, 1, -1), below);
  }

  /** What perspective divides by: negative behind the camera, and 1 with no perspective. */
  double depth(Vector3dc point) {
    return point.dot(matrix.m03(), matrix.m13(), matrix.m23()) + matrix.m33();
  }

  Coordinate point(Vector3dc point) {
    Vector3d projected = point.mulProject(matrix, new Vector3d());
    return new Coordinate(projected.x, projected.y);
  }

  Coordinate[] points(Vector3dc... points) {
    Coordinate[] projected = new Coordinate[points.length];
    Arrays.setAll(projected, i -> point(points[i]));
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
