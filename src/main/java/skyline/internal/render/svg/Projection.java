package skyline.internal.render.svg;

import java.util.ArrayList;
import java.util.List;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector4d;
import org.joml.Vector4dc;
import org.locationtech.jts.geom.Coordinate;
import skyline.internal.geometry.Outline;
import skyline.internal.mesh.FaceFrame;
import skyline.internal.scene.Camera;

/**
 * From millimetres to the drawing's units, with x to the right and y down.
 *
 * @param eye the camera's place with w = 1, or the direction towards it with w = 0
 */
record Projection(Matrix4dc matrix, Vector4dc eye) {
  static Projection of(Camera camera, double width, double height) {
    Matrix4d viewport = new Matrix4d().scaling(width / 2, -height / 2, 1).translate(1, -1, 0);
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

  /** An outline laid on a face of the plinth, standing {@code outMm} off it. */
  List<Coordinate[]> rings(Outline outline, FaceFrame frame, double outMm) {
    List<Coordinate[]> rings = new ArrayList<>();
    for (double[] flat : outline.rings()) {
      Coordinate[] ring = new Coordinate[flat.length / 2];
      for (int i = 0; i < ring.length; i++) {
        ring[i] = point(new Vector3d(frame.point(flat[2 * i], flat[2 * i + 1], outMm)));
      }
      rings.add(ring);
    }
    return rings;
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

  /** Grows with the distance from the eye along the X (0) or the Y (1) axis. */
  double distanceAlong(int axis, double mm) {
    return eye.w() == 0 ? -mm * Math.signum(eye.get(axis)) : Math.abs(mm - eye.get(axis));
  }
}
