package skyline.internal.render.svg;

import java.util.ArrayList;
import java.util.List;
import org.joml.Matrix4fc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector4fc;
import skyline.internal.geometry.Outline;
import skyline.internal.mesh.FaceFrame;
import skyline.internal.scene.Camera;

/** A shot's camera, seeing in the drawing's units: x to the right and y down. */
final class Lens {
  private final Matrix4fc clip;
  private final Vector4fc eye;
  private final double width;
  private final double height;
  private final double zSign;

  Lens(Camera camera, double width, double height) {
    this(camera.clipFromWorld(), camera.eye(), width, height, 1);
  }

  private Lens(Matrix4fc clip, Vector4fc eye, double width, double height, double zSign) {
    this.clip = clip;
    this.eye = eye;
    this.width = width;
    this.height = height;
    this.zSign = zSign;
  }

  /** Sees every point where the floor mirrors it. */
  Lens mirrored() {
    return new Lens(clip, eye, width, height, -zSign);
  }

  double width() {
    return width;
  }

  double height() {
    return height;
  }

  /** What perspective divides by: negative behind the camera, and 1 with no perspective. */
  double depth(double x, double y, double z) {
    return clip.m03() * x + clip.m13() * y + clip.m23() * z * zSign + clip.m33();
  }

  double[] see(double x, double y, double z) {
    double depth = depth(x, y, z);
    double right = clip.m00() * x + clip.m10() * y + clip.m20() * z * zSign + clip.m30();
    double up = clip.m01() * x + clip.m11() * y + clip.m21() * z * zSign + clip.m31();
    return new double[] {(1 + right / depth) * width / 2, (1 - up / depth) * height / 2};
  }

  /** The points as one ring: x0, y0, x1, y1 and so on. */
  double[] see(Vector3dc... points) {
    double[] ring = new double[2 * points.length];
    for (int i = 0; i < points.length; i++) {
      System.arraycopy(see(points[i].x(), points[i].y(), points[i].z()), 0, ring, 2 * i, 2);
    }
    return ring;
  }

  /** A level rectangle, from its centre and half its sides. */
  double[] rectangle(double x, double y, double z, double halfLength, double halfDepth) {
    return see(
        new Vector3d(x - halfLength, y - halfDepth, z),
        new Vector3d(x + halfLength, y - halfDepth, z),
        new Vector3d(x + halfLength, y + halfDepth, z),
        new Vector3d(x - halfLength, y + halfDepth, z));
  }

  /** An outline laid on a face of the plinth, standing {@code outMm} off it. */
  List<double[]> see(Outline outline, FaceFrame frame, double outMm) {
    List<double[]> rings = new ArrayList<>();
    for (double[] ring : outline.rings()) {
      double[] seen = new double[ring.length];
      for (int i = 0; i < ring.length; i += 2) {
        double[] point = frame.point(ring[i], ring[i + 1], outMm);
        System.arraycopy(see(point[0], point[1], point[2]), 0, seen, i, 2);
      }
      rings.add(seen);
    }
    return rings;
  }

  Vector3d toEye(Vector3dc from) {
    return new Vector3d(eye.x(), eye.y(), eye.z() * zSign).fma(-eye.w(), from).normalize();
  }

  boolean faces(Vector3dc point, Vector3dc normal) {
    return toEye(point).dot(normal) > 1e-4;
  }

  boolean isAbove(double zMm) {
    return faces(new Vector3d(0, 0, zMm), Side.UP);
  }

  /** Grows with the distance from the eye along the X (0) or the Y (1) axis. */
  double remoteness(int axis, double mm) {
    return eye.w() == 0 ? -mm * Math.signum(eye.get(axis)) : Math.abs(mm - eye.get(axis));
  }

  /** How long a millimetre that lies across the view is drawn there. */
  double unitsPerMm(Vector3dc at) {
    return Vector3d.length(clip.m00(), clip.m10(), clip.m20())
        * width
        / (2 * depth(at.x(), at.y(), at.z()));
  }

  /** Whether the ring's bounds reach into the picture. */
  boolean shows(double[] ring) {
    double[] box = Polygons.bounds(ring);
    return box[2] > 0 && box[0] < width && box[3] > 0 && box[1] < height;
  }
}
