package skyline.internal.scene;

import java.util.List;
import org.joml.Matrix4f;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.joml.Vector4f;
import skyline.internal.scene.city.City;
import skyline.internal.scene.city.CityCorners;
import skyline.internal.scene.city.Plinth;

/**
 * Fits a city in a frame. The camera keeps its distance and only its window is moved and sized, as
 * with a view camera, so the fit is exact and the perspective is the same at any size.
 */
public final class Framing {
  public static final double DISTANCE_IN_RADII = 3.6;
  public static final double FILL_ACROSS = 0.88;
  public static final double FILL_UP = 0.84;

  private final Vector3f centre;
  private final float radius;
  private final double aspect;
  private final double windowX;
  private final double windowY;
  private final double windowHeight;

  /** One framing that holds for all the poses, with the city in the middle. */
  public Framing(City city, List<Pose> poses, double aspect) {
    Plinth plinth = city.plinth();
    this.aspect = aspect;
    float height = (float) city.heightMm();
    centre = new Vector3f(0, 0, height / 2);
    radius =
        Vector3f.length((float) plinth.footLengthMm(), (float) plinth.footDepthMm(), height) / 2;
    Vector2f least = new Vector2f(Float.MAX_VALUE);
    Vector2f most = new Vector2f(-Float.MAX_VALUE);
    float[] corners = CityCorners.corners(city);
    Vector3f point = new Vector3f();
    Vector2f seen = new Vector2f();
    for (Pose pose : poses) {
      Matrix4f view = viewFromWorld(pose);
      for (int i = 0; i < corners.length; i += 3) {
        view.transformPosition(corners[i], corners[i + 1], corners[i + 2], point);
        seen.set(point.x, point.y).div(pose.orthographic() ? distance() : -point.z);
        least.min(seen);
        most.max(seen);
      }
    }
    windowHeight =
        Math.max((most.x - least.x) / FILL_ACROSS / aspect, (most.y - least.y) / FILL_UP);
    windowX = (least.x + most.x) / 2;
    windowY = (least.y + most.y) / 2;
  }

  private Framing(Framing other, double windowX, double windowY, double windowHeight) {
    centre = other.centre;
    radius = other.radius;
    aspect = other.aspect;
    this.windowX = windowX;
    this.windowY = windowY;
    this.windowHeight = windowHeight;
  }

  /** With its picture scaled about the bottom left corner, then moved by heights of the frame. */
  public Framing placed(double scale, double right, double up) {
    double height = windowHeight / scale;
    double x = windowX + (height - windowHeight) * aspect / 2 - right * height;
    double y = windowY + (height - windowHeight) / 2 - up * height;
    return new Framing(this, x, y, height);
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
        .translate(-centre.x, -centre.y, -centre.z);
  }
}
