package skyline.internal.render.svg;

import static skyline.internal.scene.ShadingConstants.FLOOR_FALLOFF;
import static skyline.internal.scene.ShadingConstants.GRID_FALLOFF;
import static skyline.internal.scene.ShadingConstants.POOL_SATURATION;
import static skyline.internal.scene.ShadingConstants.POOL_STRENGTH;

import java.util.function.DoubleUnaryOperator;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Triangle;
import skyline.internal.scene.Light;
import skyline.internal.scene.Rgb;
import skyline.internal.scene.Stage;
import skyline.internal.scene.Tint;

/** The floor's tint, the pools of lamplight on it, and its grid. */
final class FloorLayer {
  private static final int MOST_GRID_LINES = 24;

  private final DrawContext context;
  private final Projection projection;
  private final double reachMm;

  /** Along the floor, away from the camera. */
  private final Vector3dc away;

  FloorLayer(DrawContext context) {
    this.context = context;
    projection = context.projection;
    reachMm = context.stage.floorReachMm();
    away = projection.toEye(new Vector3d()).mul(-1, -1, 0).add(0, 1e-6, 0).normalize();
  }

  Markup tint() {
    Tint floor = context.appearance.backdrop().floor();
    return Markup.of(
        BackdropLayer.PAGE, disc(new Vector3d(), reachMm, falling(floor, FLOOR_FALLOFF)));
  }

  Markup pools() {
    Markup svg = new Markup();
    for (PlacedLight light : context.phong.lights) {
      if (light.isLamp() && light.light.intensity() > 0) {
        svg.add(BackdropLayer.PAGE, pool(light));
      }
    }
    return svg;
  }

  private String pool(PlacedLight light) {
    boolean spot = light.light.kind() == Light.Kind.SPOT;
    Vector3d centre =
        spot
            ? light.shadowOf(light.target, 0, context.stage.radiusMm())
            : new Vector3d(light.place).mul(1, 1, 0);
    double cone = 1.2 * Math.tan(Math.toRadians(Math.min(60, light.light.coneDegrees())));
    double radius =
        spot ? cone * centre.distance(light.place) : 2 * light.rangeMm + light.place.z();
    double peak = Phong.brightest(light.color);
    // In floor.frag the light is added to colours as they are stored, so its hue is its linear one.
    Rgb hue = new Rgb(0);
    for (int i = 0; i < 3; i++) {
      hue = new Rgb(hue.packed() << 8 | (int) (255 * Math.pow(light.color.get(i) / peak, 0.7)));
    }
    DoubleUnaryOperator opacity =
        out -> {
          Vector3d point = new Vector3d(centre).add(out * radius, 0, 0);
          double falling = peak * light.reaching(point) * Math.max(0, light.toLight(point).z);
          double fade = (1 - Phong.smoothstep(0.1, 1, centre.length() / reachMm)) * (1 - out * out);
          return POOL_STRENGTH
              * context.addedLight()
              * fade
              * falling
              / (1 + POOL_SATURATION * falling);
        };
    return disc(centre, radius, Defs.fade(hue, opacity));
  }

  Markup grid() {
    double spacing = Math.max(Stage.GRID_CELLS * context.city.pitchMm(), reachMm / MOST_GRID_LINES);
    double reach = inFront(new Vector3d(), reachMm);
    PathData lines = new PathData();
    for (double at = spacing / 2; at < 0.8 * reach; at += spacing) {
      double half = Math.sqrt(reach * reach - at * at);
      for (double off : new double[] {-at, at}) {
        lines.line(projection.points(new Vector3d(off, -half, 0), new Vector3d(off, half, 0)));
        lines.line(projection.points(new Vector3d(-half, off, 0), new Vector3d(half, off, 0)));
      }
    }
    double width = Math.max(context.pixel, context.width / 1800);
    // Lines only a few pixels apart would merge into a sheet.
    double apart =
        spacing / context.city.unitMm() * context.unit * projection.toEye(new Vector3d()).z;
    Tint grid = context.appearance.backdrop().grid().times(Phong.smoothstep(2, 12, apart / width));
    String paint = disc(new Vector3d(), reach, falling(grid, GRID_FALLOFF));
    // The plinth's image hides the grid.
    PathData image =
        new PathData()
            .hull(
                projection.points(Quad.foot(context.city.plinth()).corners()),
                projection.mirrored().points(Quad.top(context.city.plinth()).corners()));
    String outside = "<clipPath id='{}'><path clip-rule='evenodd' d='{}M0 0H{}V{}H0'/></clipPath>";
    String clip = context.defs.url(outside, image, context.width, context.height);
    return Markup.of(
        "<path clip-path='{}' stroke='{}' stroke-width='{}' d='{}'/>", clip, paint, width, lines);
  }

  private static Markup falling(Tint tint, double power) {
    return Defs.fade(tint.color(), out -> tint.strength() * Math.pow(1 - out * out, power));
  }

  /** A round gradient on the floor. In perspective it is an ellipse with its focus off centre. */
  private String disc(Vector3dc centre, double wantedMm, Markup stops) {
    double radius = inFront(centre, wantedMm);
    Vector3d far = new Vector3d(centre).fma(radius, away);
    Vector3d aside = new Vector3d(away).cross(Phong.UP).mul(radius).add(centre);
    Coordinate[] at =
        projection.points(far, new Vector3d(centre).fma(-radius, away), centre, aside);
    double focus = projection.depth(far) / projection.depth(centre) - 1;
    double widening = 1 / Math.sqrt(1 - focus * focus);
    Coordinate middle = new Coordinate((at[0].x + at[1].x) / 2, (at[0].y + at[1].y) / 2);
    Coordinate side =
        new Coordinate(
            middle.x + widening * (at[3].x - at[2].x), middle.y + widening * (at[3].y - at[2].y));
    boolean seen = radius > 0 && Triangle.area(middle, side, at[0]) > 1;
    return seen
        ? context.defs.radial(new Coordinate[] {middle, side, at[0]}, focus, stops)
        : "none";
  }

  /** The radius, or less if a circle that large would come too near the camera's plane. */
  private double inFront(Vector3dc centre, double radiusMm) {
    double slope = projection.depth(away) - projection.depth(new Vector3d());
    return Math.min(radiusMm, 0.8 * projection.depth(centre) / Math.max(slope, 1e-9));
  }
}
