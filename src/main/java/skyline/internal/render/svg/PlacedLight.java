package skyline.internal.render.svg;

import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector4f;
import skyline.internal.scene.appearance.Light;
import skyline.internal.scene.city.Stage;

/** A light placed on its stage, as lights.glsl has it. */
final class PlacedLight {
  final Light light;

  /** In millimetres; for a directional light, the direction towards it. */
  final Vector3dc place;

  final Vector3dc target;
  final double rangeMm;

  /** Linear, at full intensity. */
  final Vector3dc color;

  private final double longestShadowMm;
  private final Vector3dc axis;
  private final double coneEnd;
  private final double coneCore;

  PlacedLight(Light light, Stage stage) {
    this.light = light;
    Vector4f placed = stage.place(light);
    place = new Vector3d(placed.x, placed.y, placed.z);
    target = new Vector3d(stage.toMm(light.target()));
    rangeMm = light.range() * stage.radiusMm();
    color = Phong.linear(light.color()).mul(light.intensity());
    longestShadowMm = 0.75 * stage.radiusMm();
    axis = new Vector3d(target).sub(place).normalize();
    coneEnd = Math.cos(Math.toRadians(light.coneDegrees()));
    coneCore = Math.cos(Math.toRadians(light.coneDegrees()) * Light.CONE_CORE);
  }

  /** Whether the light has a place, where it can be seen. */
  boolean isLamp() {
    return light.kind() != Light.Kind.DIRECTIONAL;
  }

  Vector3d toLight(Vector3dc from) {
    return isLamp() ? new Vector3d(place).sub(from).normalize() : new Vector3d(place);
  }

  /** The share of the light that reaches a point. */
  double reaching(Vector3dc point) {
    if (!isLamp()) {
      return 1;
    }
    boolean spot = light.kind() == Light.Kind.SPOT;
    double inCone = spot ? Phong.smoothstep(coneEnd, coneCore, -toLight(point).dot(axis)) : 1;
    return inCone / (1 + place.distanceSquared(point) / (rangeMm * rangeMm));
  }

  /** Where a point's shadow falls on the level {@code zMm}, within reach of the city. */
  Vector3d shadowOf(Vector3dc point, double zMm) {
    Vector3d way = toLight(point);
    double travel = Math.min(longestShadowMm, (point.z() - zMm) / Math.max(way.z, 1e-3));
    return new Vector3d(point.x() - travel * way.x, point.y() - travel * way.y, zMm);
  }
}
