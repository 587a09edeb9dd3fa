package skyline.internal.render.svg;

import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import skyline.internal.scene.Light;
import skyline.internal.scene.Plinth;
import skyline.internal.scene.Rgb;

/** Light in the air: the bloom around bright columns, and the lamps. */
final class Glow {
  private static final int MOST_BLOOMING = 60;
  private static final int WEDGES = 7;

  private Glow() {}

  static Markup bloom(View view, Defs defs, List<Tower> towers) {
    double strength = view.appearance.backdrop().bloom();
    Streaks streaks = new Streaks();
    for (Tower tower : Streaks.tallest(towers, MOST_BLOOMING * view.years())) {
      Vector3d roof = new Vector3d(tower.roofColor().encoded());
      double vivid = Shading.brightest(roof) - 0.36 * roof.get(roof.minComponent());
      double share = 0.7 * Shading.smoothstep(0.42, 0.9, vivid);
      if (share > 0.05) {
        streaks.add(tower.hue(), view.lens.see(tower.axis(1 - share), tower.axis(1)));
      }
    }
    if (strength == 0 || streaks.isEmpty()) {
      return new Markup();
    }
    return new Markup()
        .open(
            "g",
            "class",
            Rise.FOLLOWS,
            "style",
            view.lightening(),
            "filter",
            defs.wideBlur(2.6 * view.unit),
            "opacity",
            0.5 * strength,
            "stroke-linecap",
            "round",
            "stroke-width",
            2.6 * view.unit)
        .raw(streaks.draw())
        .close("g");
  }

  /** The lamps on the far side of the city, or those on the near side. */
  static Markup lamps(View view, Defs defs, boolean behind) {
    Markup svg = new Markup();
    for (PlacedLight beam : view.shading.beams) {
      if (beam.isLamp() && beam.light.intensity() > 0 && isBehind(view, beam.place) == behind) {
        lamp(view, defs, beam, svg);
      }
    }
    return svg;
  }

  private static void lamp(View view, Defs defs, PlacedLight beam, Markup svg) {
    Lens lens = view.lens;
    double[] at = lens.see(beam.place);
    double toBorder =
        Math.min(Math.min(at[0], lens.width() - at[0]), Math.min(at[1], lens.height() - at[1]));
    double bulb = Light.BULB_IN_RADII * view.stage.radiusMm() * view.unit / view.unitMm;
    // The glow stops short of the border, which keeps the page's colour.
    double radius = Math.min(Light.GLOW_IN_BULBS * bulb, toBorder - view.pixel);
    if (radius < 4 * bulb || lens.depth(beam.place.x(), beam.place.y(), beam.place.z()) <= 0) {
      return;
    }
    Rgb color = beam.light.color();
    double inside =
        Shading.smoothstep(0, 0.15 * lens.width(), Math.min(at[0], lens.width() - at[0]))
            * Shading.smoothstep(0, 0.18 * lens.height(), Math.min(at[1], lens.height() - at[1]));
    if (beam.light.kind() == Light.Kind.SPOT) {
      shaft(view, defs, beam, Light.BEAM_IN_BULBS * bulb, svg);
    }
    List<Defs.Stop> stops = new ArrayList<>();
    stops.add(new Defs.Stop(0.65 * bulb / radius, color.towards(View.WHITE, 0.85), 1));
    for (double bulbs = 1.1; bulbs * bulb < 0.8 * radius; bulbs *= 1.7) {
      double reach = 1 - bulbs * bulb / radius;
      double glow = 0.75 / (1 + 0.22 * bulbs * bulbs) + 0.4 / (1 + 0.3 * bulbs);
      stops.add(new Defs.Stop(1 - reach, color, Math.min(1, 1.1 * reach * reach * glow)));
    }
    stops.add(new Defs.Stop(1, color, 0));
    String paint = defs.gradient("radialGradient", stops);
    svg.add(
        "circle",
        "cx",
        at[0],
        "cy",
        at[1],
        "r",
        radius,
        "fill",
        paint,
        "opacity",
        Math.min(1, 4 * inside));
  }

  /** The start of a spot light's beam: wedges within wedges, which add up to a soft edge. */
  private static void shaft(View view, Defs defs, PlacedLight beam, double length, Markup svg) {
    double[] aim = view.lens.see(beam.place, beam.target);
    double x = aim[0];
    double y = aim[1];
    double angle = Math.atan2(aim[3] - y, aim[2] - x);
    double cone = Math.toRadians(Math.min(45, beam.light.coneDegrees()));
    List<Defs.Stop> stops = Defs.fading(beam.light.color(), 0.3 / WEDGES, 1, 0.56, 0.25, 0.06, 0);
    String paint = defs.radial(new double[] {x, y, x + length, y, x, y + length}, 0, stops);
    svg.open("g", "fill", paint);
    for (int wedge = 1; wedge <= WEDGES; wedge++) {
      double half = cone * (0.15 + 0.75 * wedge / WEDGES);
      double far = length / Math.cos(half);
      double[] ring = {
        x,
        y,
        x + far * Math.cos(angle - half),
        y + far * Math.sin(angle - half),
        x + far * Math.cos(angle + half),
        y + far * Math.sin(angle + half)
      };
      double[] box = Polygons.bounds(ring);
      if (box[0] > 0 && box[1] > 0 && box[2] < view.lens.width() && box[3] < view.lens.height()) {
        svg.path(PathData.of(ring));
      }
    }
    svg.close("g");
  }

  private static boolean isBehind(View view, Vector3dc lamp) {
    Plinth plinth = view.city.plinth();
    Vector3d most =
        new Vector3d(plinth.topLengthMm() / 2, plinth.topDepthMm() / 2, view.city.heightMm());
    Vector3d toCity = new Vector3d(lamp).min(most).max(new Vector3d(-most.x, -most.y, 0)).sub(lamp);
    return toCity.dot(view.lens.toEye(lamp)) > 0;
  }
}
