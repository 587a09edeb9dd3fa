package skyline.internal.render.svg;

import static skyline.internal.scene.appearance.ShadingConstants.FLOOR_FALLOFF;
import static skyline.internal.scene.appearance.ShadingConstants.GRID_FALLOFF;
import static skyline.internal.scene.appearance.ShadingConstants.MOST_GRID_LINES;
import static skyline.internal.scene.appearance.ShadingConstants.POOL_SATURATION;
import static skyline.internal.scene.appearance.ShadingConstants.POOL_STRENGTH;

import java.util.function.DoubleUnaryOperator;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.LineSegment;
import skyline.internal.render.svg.markup.Defs;
import skyline.internal.render.svg.markup.Markup;
import skyline.internal.render.svg.markup.PathData;
import skyline.internal.scene.appearance.Light;
import skyline.internal.scene.appearance.Tint;
import skyline.internal.scene.city.Stage;

/** The floor's tint, the pools of lamplight on it, and its grid. */
final class FloorLayer extends Layer {
  private static final Vector3dc ORIGIN = new Vector3d();

  private final double reachMm = phong.stage.floorReachMm();

  /** Along the floor, away from the camera, even from overhead. */
  private final Vector3dc away =
      projection.toEye(ORIGIN).mul(-1, -1, 0).add(0, 1e-6, 0).normalize();

  FloorLayer(Layer drawing) {
    super(drawing);
  }

  Markup tint() {
    return Markup.of(PAGE, fading(appearance.backdrop().floor(), FLOOR_FALLOFF));
  }

  Markup pools() {
    Markup svg = new Markup();
    for (PlacedLight light : phong.lights) {
      if (light.isLamp()) {
        svg.add(PAGE, pool(light));
      }
    }
    return svg;
  }

  private String pool(PlacedLight lamp) {
    boolean spot = lamp.light.kind() == Light.Kind.SPOT;
    Vector3d centre = spot ? lamp.shadowOf(lamp.target, 0) : new Vector3d(lamp.place).mul(1, 1, 0);
    double cone = 1.2 * Math.tan(Math.toRadians(Math.min(60, lamp.light.coneDegrees())));
    double radius = spot ? cone * centre.distance(lamp.place) : 2 * lamp.rangeMm + lamp.place.z();
    double fade = 1 - Phong.smoothstep(0, 1, centre.length() / reachMm);
    double strength = POOL_STRENGTH * fade * addedLight();
    DoubleUnaryOperator opacity =
        out -> {
          Vector3d point = new Vector3d(centre).add(out * radius, 0, 0);
          double facing = Math.max(0, lamp.toLight(point).z);
          double light = Phong.brightest(lamp.color) * lamp.reaching(point) * facing;
          return strength * (1 - out * out) * light / (1 + POOL_SATURATION * light);
        };
    return disc(centre, radius, Defs.fade(lamp.light.color(), opacity));
  }

  Markup grid() {
    double spacing = Math.max(Stage.GRID_CELLS * city.pitchMm(), reachMm / MOST_GRID_LINES);
    double reach = inFront(ORIGIN, reachMm);
    PathData lines = new PathData();
    for (double at = spacing / 2; at < 0.8 * reach; at += spacing) {
      double half = Math.sqrt(reach * reach - at * at);
      for (double off : new double[] {-at, at}) {
        lines.line(projection.points(new Vector3d(off, -half, 0), new Vector3d(off, half, 0)));
        lines.line(projection.points(new Vector3d(-half, off, 0), new Vector3d(half, off, 0)));
      }
    }
    // Lines only a few widths apart would merge into a sheet.
    double thick = Math.max(pixel, width / 1800);
    double shown = Phong.smoothstep(2, 12, spacing * mm * projection.toEye(ORIGIN).z / thick);
    String paint = fading(appearance.backdrop().grid().times(shown), GRID_FALLOFF);
    // The plinth's image hides the grid.
    PathData image = PathData.hull(projection.corners(foot), projection.mirrored().corners(top));
    String outside = "<clipPath id='{}'><path clip-rule='evenodd' d='{}M0 0H{}V{}H0'/></clipPath>";
    String clip = defs.url(outside, image, width, height);
    return new Markup()
        .path(lines, "stroke='{}' stroke-width='{}' clip-path='{}'", paint, thick, clip);
  }

  private String fading(Tint tint, double power) {
    Markup stops = Defs.fade(tint.color(), out -> tint.strength() * Math.pow(1 - out * out, power));
    return disc(ORIGIN, reachMm, stops);
  }

  /** A round gradient on the floor. In perspective it is an ellipse with its focus off centre. */
  private String disc(Vector3dc centre, double wantedMm, Markup stops) {
    double radius = inFront(centre, wantedMm);
    Vector3d far = new Vector3d(centre).fma(radius, away);
    Coordinate back = projection.point(far);
    Coordinate front = projection.point(new Vector3d(centre).fma(-radius, away));
    Coordinate middle = LineSegment.midPoint(back, front);
    double focus = projection.depth(far) / projection.depth(centre) - 1;
    double across = radius * projection.scale(centre) / Math.sqrt(1 - focus * focus);
    Coordinate[] axes = {middle, new Coordinate(middle.x + across, middle.y), back};
    return radius > 0 && front.y - back.y > 1 ? defs.radial(axes, focus, stops) : "none";
  }

  /** The radius, or less if a circle that large would come too near the camera's plane. */
  private double inFront(Vector3dc centre, double radiusMm) {
    double slope = projection.depth(away) - projection.depth(ORIGIN);
    return Math.min(radiusMm, 0.8 * projection.depth(centre) / Math.max(slope, 1e-9));
  }
}
