package skyline.internal.viewer;

import org.joml.Intersectionf;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;
import skyline.internal.scene.Camera;
import skyline.internal.scene.city.City;
import skyline.internal.scene.city.Column;

/** Finds the day under the pointer. */
final class Picker {
  private Picker() {}

  /** The nearest column or idle tile at (x, y) of the picture, from -1 to 1. */
  static @Nullable Column at(City city, Camera camera, double x, double y) {
    Vector3f origin = camera.unproject(x, y, -1);
    Vector3f direction = camera.unproject(x, y, 1).sub(origin);
    float half = (float) city.pitchMm() / 2;
    float base = (float) city.plinth().heightMm();
    Vector3f least = new Vector3f();
    Vector3f most = new Vector3f();
    Vector2f span = new Vector2f();
    Column nearest = null;
    float distance = Float.MAX_VALUE;
    for (Column column : city.columns()) {
      least.set(column.xMm() - half, column.yMm() - half, base);
      most.set(column.xMm() + half, column.yMm() + half, base + column.heightMm() + half / 50);
      if (Intersectionf.intersectRayAab(origin, direction, least, most, span)
          && span.x < distance) {
        distance = span.x;
        nearest = column;
      }
    }
    return nearest;
  }
}
