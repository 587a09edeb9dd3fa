package skyline.internal.scene;

import java.util.List;
import org.joml.Matrix4f;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.joml.Vector4f;
import skyline.internal.scene.city.City;
import skyline.internal.scene.city.Plinth;

/**
 * Fits a city in a frame. The camera keeps its distance and only its window is moved and sized, as
 * with a view camera, so the fit is exact and the perspective is the same at any size.
 */
public record Framing(
    Vector3fc centre,
    float radius,
    double aspect,
    double windowX,
    double windowY,
    double windowHeight) {
  public static final double DISTANCE_IN_RADII = 3.6;
  public static final double FILL_ACROSS = 0.88;
  public static final double FILL_UP = 0.84;

  /** One framing that holds for all the poses, with the city in the middle. */
  public static Framing of(City city, List<Pose> poses, double aspect) {
    Plinth plinth = city.plinth();
    float height = (float) city.heightMm();
    float radius =
        Vector3f.length((float) plinth.footLengthMm(), (float) plinth.footDepthMm(), height) / 2;
    Framing unsized = new Framing(new Vector3f(0, 0, height / 2), radius, aspect, 0, 0, 1);

    Vector2f least = new Vector2f(Float.MAX_VALUE);
    Vector2f most = new Vector2f(-Float.MAX_VALUE);
    float[] corners = city.corners();
    Vector3f point = new Vector3f();
    Vector2f seen = new Vector2f();
    for (Pose pose : poses) {
      Matrix4f view = unsized.viewFromWorld(pose);
      for (int i = 0; i < corners.length; i += 3) {
        view.transformPosition(corners[i], corners[i + 1], corners[i + 2], point);
        seen.set(point.x, point.y).div(pose.orthographic() ? unsized.distance() : -point.z);
        least.min(seen);
        most.max(seen);
      }
    }
    double high = Math.max((most.x - least.x) / FILL_ACROSS / aspect, (most.y - least.y) / FILL_UP);
    return unsized.withWindow((least.x + most.x) / 2, (least.y + most.y) / 2, high);
  }

  private Framing withWindow(double x, double y, double height) {
    return new Framing(centre, radius, aspect, x, y, height);
  }

  /** With its picture scaled about the bottom left corner, then moved by heights of the frame. */
  public Framing placed(double scale, double right, double up) {
    double height = windowHeight / scale;
    double x = windowX + (height - windowHeight) * aspect / 2 - right * height;
    double y = windowY + (height - windowHeight) / 2 - up * height;
    return withWindow(x, y, height);
  }

  /** The share of the frame's height that a millimetre takes at the city's middle, at zoom 1. */
  public double heightsPerMm() {
    return 1 / (windowHeight * distance());
  }

  public Camera camera(Pose pose) {
    float near = distance() - 2.5f * radius;
    float far = distance() + 2.5f * radius;
    double scale = pose.orthographic() ? distance() : near;
    double x = windowX + pose.panX() * windowHeight;
    double y = windowY + pose.panY() * windowHeight;
    double half = windowHeight / 2 / pose.zoom();
    float left = (float) (scale * (x - half * aspect));
    float right = (float) (scale * (x + half * aspect));
    float bottom = (float) (scale * (y - half));
    float top = (float) (scale * (y + half));
    Matrix4f view = viewFromWorld(pose);
    if (pose.orthographic()) {
      Matrix4f clip = new Matrix4f().ortho(left, right, bottom, top, near, far).mul(view);
      return new Camera(clip, view, new Vector4f(view.positiveZ(new Vector3f()), 0));
    }
    Matrix4f clip = new Matrix4f().frustum(left, right, bottom, top, near, far).mul(view);
    return new Camera(clip, view, new Vector4f(view.originAffine(new Vector3f()), 1));
  }

  /** The pose that shows under this framing what {@code pose} shows under {@code other}. */
  public Pose matching(Framing other, Pose pose) {
    return pose.framedAt(
        pose.zoom() * windowHeight / other.windowHeight,
        (other.windowX + pose.panX() * other.windowHeight - windowX) / windowHeight,
        (other.windowY + pose.panY() * other.windowHeight - windowY) / windowHeight);
  }

  private float distance() {
    return (float) DISTANCE_IN_RADII * radius;
  }

  private Matrix4f viewFromWorld(Pose pose) {
    return new Matrix4f()
        .translate(0, 0, -distance())
        .rotateX((float) Math.toRadians(pose.pitchDegrees() - 90))
        .rotateZ((float) Math.toRadians(-pose.yawDegrees() % 360))
        .translate(-centre.x(), -centre.y(), -centre.z());
  }
}
