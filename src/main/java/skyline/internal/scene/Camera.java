package skyline.internal.scene;

import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector3f;
import org.joml.Vector4fc;
import org.jspecify.annotations.Nullable;

/**
 * A viewpoint and the window that it looks through.
 *
 * @param eye the camera's place with w = 1, or the direction towards it with w = 0
 * @param unturned in an animation, the first frame's camera, from which this one has only gone
 *     round the city
 */
public record Camera(
    Matrix4fc clipFromWorld, Matrix4fc viewFromWorld, Vector4fc eye, @Nullable Camera unturned) {
  public Camera(Matrix4fc clipFromWorld, Matrix4fc viewFromWorld, Vector4fc eye) {
    this(clipFromWorld, viewFromWorld, eye, null);
  }

  public Camera turnedFrom(Camera start) {
    return new Camera(clipFromWorld, viewFromWorld, eye, start);
  }

  /** Where a point lands in the picture, from -1 to 1 rightwards and upwards. */
  public Vector3f project(double xMm, double yMm, double zMm) {
    return clipFromWorld.transformProject(new Vector3f((float) xMm, (float) yMm, (float) zMm));
  }

  /** The point seen at (x, y) of the picture, at a depth from -1 (near) to 1 (far). */
  public Vector3f unproject(double x, double y, double depth) {
    Matrix4f worldFromClip = clipFromWorld.invert(new Matrix4f());
    return worldFromClip.transformProject(new Vector3f((float) x, (float) y, (float) depth));
  }

  /** The same view with the given part of the picture, from -1 to 1, filling the frame. */
  public Camera cropped(double left, double bottom, double right, double top) {
    Matrix4f crop =
        new Matrix4f().ortho((float) left, (float) right, (float) bottom, (float) top, 1, -1);
    return new Camera(crop.mul(clipFromWorld), viewFromWorld, eye);
  }
}
