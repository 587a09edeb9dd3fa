package skyline.internal.render.svg;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import skyline.internal.scene.Backdrop;
import skyline.internal.scene.Light;
import skyline.internal.scene.Rgb;
import skyline.internal.scene.Stage;
import skyline.internal.scene.Tint;

/** The sky, the floor with its grid and pools of light, and the fade to the page. */
final class Surroundings {
  private static final int POOL_STOPS = 7;

  private final View view;
  private final Defs defs;
  private final Backdrop backdrop;
  private final double reachMm;
  private final Markup svg = new Markup();

  private Surroundings(View view, Defs defs) {
    this.view = view;
    this.defs = defs;
    backdrop = view.appearance.backdrop();
    reachMm = view.stage.floorReachMm();
  }

  static Markup draw(View view, Defs defs) {
    Surroundings layer = new Surroundings(view, defs);
    layer.svg.path(view.frame(), "fill", layer.backdrop.page());
    layer.sky();
    if (view.lens.isAbove(0)) {
      layer.floor();
    }
    return layer.svg;
  }

  /** Bands of a colour that is solid at the border and clear further in, as frame.glsl has it. */
  static Markup border(View view, Defs defs, Rgb color) {
    double width = view.lens.width();
    double height = view.lens.height();
    double[] across = {width / 2, 0, width, 0, width / 2, height};
    double[] down = {0, height / 2, 0, height, width, height / 2};
    PathData sides = view.frame().ring(cutOut(0.16 * width, 0, 0.84 * width, height));
    PathData ends = view.frame().ring(cutOut(0, 0.19 * height, width, 0.81 * height));
    return new Markup()
        .path(sides, "fill", fade(defs, across, color, 0.3))
        .path(ends, "fill", fade(defs, down, color, 0.36));
  }

  /** Clear pixels cost as much to paint as any, on every frame of the rise. */
  private static double[] cutOut(double left, double top, double right, double bottom) {
    return new double[] {left, top, left, bottom, right, bottom, right, top};
  }

  private static String fade(Defs defs, double[] frame, Rgb color, double share) {
    List<Defs.Stop> stops = new ArrayList<>();
    for (double step : new double[] {0, 0.2, 0.8, 1}) {
      double offset = 0.99 - share * (1 - step);
      stops.add(new Defs.Stop(offset, color, Shading.smoothstep(0, 1, step)));
    }
    return defs.gradient(
        "linearGradient",
        stops,
        "gradientUnits",
        "userSpaceOnUse",
        "x2",
        1,
        "spreadMethod",
        "reflect",
        "gradientTransform",
        Markup.onto(frame));
  }

  private void sky() {
    double width = view.lens.width();
    double height = view.lens.height();
    double x = width / 2;
    double y = 0.44 * height;
    double[] haze = {x, y, x + x / 0.85, y, x, y + height / 1.9};
    Tint sky = backdrop.sky();
    List<Defs.Stop> stops = Defs.fading(sky.color(), sky.strength(), 1, 0.92, 0.71, 0.41, 0.13, 0);
    svg.path(view.frame(), "fill", defs.radial(haze, 0, stops));
    Random random = new Random(1);
    for (int magnitude = 1; magnitude <= 2 && backdrop.stars() > 0; magnitude++) {
      PathData stars = new PathData();
      for (int i = 0; i < 20 / magnitude; i++) {
        double starX = random.nextDouble() * width;
        double starY = random.nextDouble() * height * (0.1 + 0.3 * Math.abs(starX / x - 1));
        stars.line(starX, starY, starX, starY);
      }
      svg.path(
          stars,
          "stroke",
          View.WHITE,
          "stroke-linecap",
          "round",
          "stroke-width",
          Math.max(width, height) / 750,
          "stroke-opacity",
          0.28 * magnitude * backdrop.stars());
    }
  }

  private void floor() {
    Tint floor = backdrop.floor();
    List<Defs.Stop> stops =
        Defs.fading(floor.color(), floor.strength(), 1, 0.97, 0.71, 0.33, 0.07, 0.004, 0);
    svg.path(view.frame(), "fill", disc(new Vector3d(), reachMm, stops));
    for (PlacedLight beam : view.shading.beams) {
      if (beam.isLamp()) {
        pool(beam);
      }
    }
    grid();
  }

  private void pool(PlacedLight beam) {
    Vector3d centre = new Vector3d(beam.place.x(), beam.place.y(), 0);
    double radius = Math.min(0.6 * reachMm, 2 * beam.rangeMm + beam.place.z());
    if (beam.light.kind() == Light.Kind.SPOT) {
      centre = beam.shadowOf(beam.target, 0, view.stage.radiusMm());
      double cone = Math.toRadians(Math.min(60, beam.light.coneDegrees()));
      radius = Math.min(radius, 1.2 * Math.tan(cone) * centre.distance(beam.place));
    }
    double fade = 1 - Shading.smoothstep(0.1, 1, centre.length() / reachMm);
    double[] opacities = new double[POOL_STOPS];
    for (int i = 0; i < POOL_STOPS - 1; i++) {
      double share = i / (POOL_STOPS - 1.0);
      Vector3d point = new Vector3d(centre).add(0, share * radius, 0);
      double light =
          Shading.brightest(beam.color) * beam.reaching(point) * Math.max(0, beam.toLight(point).z);
      opacities[i] = 0.24 * fade * light / (1 + 0.5 * light) * (1 - share * share);
    }
    if (opacities[0] > 0.01) {
      Vector3d color = new Vector3d(beam.color).div(Shading.brightest(beam.color));
      Rgb added = Rgb.ofLinear(color.x, color.y, color.z);
      String paint = disc(centre, radius, Defs.fading(added, 1, opacities));
      svg.path(around(centre, radius), "fill", paint, "style", view.lightening());
    }
  }

  /** A square on the floor that holds a disc. */
  private PathData around(Vector3dc centre, double radiusMm) {
    Vector3d way = awayFromEye().mul(Math.max(0, inFront(centre, radiusMm)));
    Vector3dc[] corners = new Vector3dc[4];
    for (int i = 0; i < corners.length; i++) {
      corners[i] = new Vector3d(centre).add(way.x + way.y, way.y - way.x, 0);
      way.set(-way.y, way.x, 0);
    }
    return PathData.of(view.lens.see(corners));
  }

  private void grid() {
    double spacing = Math.max(Stage.GRID_CELLS * view.city.pitchMm(), reachMm / 24);
    double reach = inFront(new Vector3d(), reachMm);
    PathData lines = new PathData();
    for (double at = spacing / 2; at < 0.9 * reach; at += spacing) {
      double half = Math.sqrt(reach * reach - at * at);
      for (int sign = -1; sign <= 1; sign += 2) {
        double off = sign * at;
        lines.line(view.lens.see(new Vector3d(off, -half, 0), new Vector3d(off, half, 0)));
        lines.line(view.lens.see(new Vector3d(-half, off, 0), new Vector3d(half, off, 0)));
      }
    }
    double width = Math.max(view.pixel, view.lens.height() / 1100);
    // Lines only a few pixels apart would merge into a sheet.
    double apart = spacing / view.unitMm * view.unit * view.lens.toEye(new Vector3d()).z;
    double strength = backdrop.grid().strength() * Shading.smoothstep(2, 12, apart / width);
    List<Defs.Stop> stops =
        Defs.fading(backdrop.grid().color(), strength, 1, 0.88, 0.59, 0.26, 0.05, 0);
    svg.path(lines, "stroke", disc(new Vector3d(), reach, stops), "stroke-width", width);
  }

  /** A round gradient on the floor. In perspective it is an ellipse with its focus off centre. */
  private String disc(Vector3dc centre, double wantedMm, List<Defs.Stop> stops) {
    Lens lens = view.lens;
    double radius = inFront(centre, wantedMm);
    Vector3d way = awayFromEye().mul(radius);
    Vector3d far = new Vector3d(centre).add(way);
    double[] seen =
        lens.see(
            far, new Vector3d(centre).sub(way), centre, new Vector3d(centre).add(way.y, -way.x, 0));
    double focus = lens.depth(far.x, far.y, 0) / lens.depth(centre.x(), centre.y(), 0) - 1;
    double widening = 1 / Math.sqrt(1 - focus * focus);
    double x = (seen[0] + seen[2]) / 2;
    double y = (seen[1] + seen[3]) / 2;
    double[] ellipse = {
      x, y, x + widening * (seen[6] - seen[4]), y + widening * (seen[7] - seen[5]), seen[0], seen[1]
    };
    return radius > 0 && Polygons.area(ellipse) > 1 ? defs.radial(ellipse, focus, stops) : "none";
  }

  /** The radius, or less if a circle that large would come too near the camera's plane. */
  private double inFront(Vector3dc centre, double radiusMm) {
    Vector3d way = awayFromEye();
    double slope = view.lens.depth(way.x, way.y, 0) - view.lens.depth(0, 0, 0);
    double depth = view.lens.depth(centre.x(), centre.y(), 0);
    return Math.min(radiusMm, 0.8 * depth / Math.max(slope, 1e-9));
  }

  private Vector3d awayFromEye() {
    Vector3d way = view.lens.toEye(new Vector3d()).mul(-1, -1, 0);
    return way.length() < 1e-4 ? new Vector3d(0, 1, 0) : way.normalize();
  }
}
