package skyline.internal.render.gl;

import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;
import skyline.internal.render.gl.device.Area;
import skyline.internal.scene.Appearance;
import skyline.internal.scene.Camera;
import skyline.internal.scene.City;
import skyline.internal.scene.CityCorners;
import skyline.internal.scene.Column;

/**
 * Everything that decides one picture.
 *
 * @param turntableDegrees how far the floor's grid has turned along with the camera, which makes
 *     the city seem to turn on a floor that stays
 * @param highlighted the column under the pointer
 * @param keyLampShown gives even a directional key light a lamp, for while it is being moved
 */
public record Frame(
    City city,
    Appearance appearance,
    Camera camera,
    int width,
    int height,
    Quality quality,
    double turntableDegrees,
    @Nullable Column highlighted,
    boolean keyLampShown) {

  private static final double ROOM_FOR_RELIEF_MM = 3;

  /** What one pixel covers at the city's middle. */
  double pixelMm() {
    double depth = camera.project(0, 0, city.plinth().heightMm()).z;
    return camera.unproject(0, -1, depth).distance(camera.unproject(0, 1, depth)) / height;
  }

  /** The pixels that the city may cover. */
  Area cityArea() {
    Vector3f least = new Vector3f(1);
    Vector3f most = new Vector3f(-1);
    Vector3f seen = new Vector3f();
    float[] corners = CityCorners.corners(city);
    for (int i = 0; i < corners.length; i += 3) {
      camera.clipFromWorld().transformProject(corners[i], corners[i + 1], corners[i + 2], seen);
      least.min(seen);
      most.max(seen);
    }
    double margin = 2 + ROOM_FOR_RELIEF_MM / pixelMm();
    int left = (int) Math.max(0, (least.x + 1) / 2 * width - margin);
    int bottom = (int) Math.max(0, (least.y + 1) / 2 * height - margin);
    int right = (int) Math.min(width, (most.x + 1) / 2 * width + margin);
    int top = (int) Math.min(height, (most.y + 1) / 2 * height + margin);
    return new Area(left, bottom, right - left, top - bottom);
  }

  /** Part of this frame, as a frame of its own. */
  Frame tile(Area area) {
    Camera cropped =
        camera.cropped(
            2.0 * area.x() / width - 1,
            2.0 * area.y() / height - 1,
            2.0 * area.right() / width - 1,
            2.0 * area.top() / height - 1);
    return new Frame(
        city,
        appearance,
        cropped,
        area.width(),
        area.height(),
        quality,
        turntableDegrees,
        highlighted,
        keyLampShown);
  }

  /** The same view in fewer pixels. */
  Frame shrunk(double factor) {
    return new Frame(
        city,
        appearance,
        camera,
        (int) Math.ceil(width / factor),
        (int) Math.ceil(height / factor),
        quality,
        turntableDegrees,
        highlighted,
        keyLampShown);
  }

  /** An area's centre and half size, where the frame runs from -1 to 1. */
  double[] rectangle(Area area) {
    double halfWidth = (double) area.width() / width;
    double halfHeight = (double) area.height() / height;
    return new double[] {
      2.0 * area.x() / width - 1 + halfWidth,
      2.0 * area.y() / height - 1 + halfHeight,
      halfWidth,
      halfHeight
    };
  }
}
