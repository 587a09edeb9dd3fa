package skyline.internal.render.svg;

import static skyline.internal.scene.appearance.ShadingConstants.BEAM_STRENGTH;
import static skyline.internal.scene.appearance.ShadingConstants.HALO_TIGHT;
import static skyline.internal.scene.appearance.ShadingConstants.HALO_TIGHT_FALLOFF;
import static skyline.internal.scene.appearance.ShadingConstants.HALO_WIDE;
import static skyline.internal.scene.appearance.ShadingConstants.HALO_WIDE_FALLOFF;

import org.joml.Vector3d;
import org.locationtech.jts.geom.Coordinate;
import skyline.internal.render.svg.markup.Defs;
import skyline.internal.render.svg.markup.Markup;
import skyline.internal.scene.appearance.Light;

/** The lamps that the lighting shows: a bulb, its halo and the start of its beam. */
final class LampLayer extends Layer {
  private static final String RADIAL =
      "<radialGradient id='{}' gradientUnits='userSpaceOnUse' cx='0' cy='0' r='{}'>{}</radialGradient>";

  LampLayer(Layer drawing) {
    super(drawing);
  }

  /** Those on the far side of the city, or those on the near side. */
  Markup draw(boolean behind) {
    Markup svg = new Markup();
    for (Light light : appearance.lighting().lamps()) {
      Vector3d place = new Vector3d(phong.stage.lampMm(light));
      Vector3d nearest =
          new Vector3d(place).min(top.at(1, 1).add(0, 0, city.heightMm() - groundMm)).max(foot.a());
      boolean covered = nearest.sub(place).dot(projection.toEye(place)) > 0;
      if (covered == behind && projection.depth(place) > 0) {
        svg.add(lamp(light, projection.point(place)));
      }
    }
    boolean none = svg.length() == 0 || appearance.backdrop().transparent();
    return none ? new Markup() : new BackdropLayer(this).awayFromBorder(svg, 0.35);
  }

  /** Drawn in bulbs from the lamp, with x along its beam. */
  private Markup lamp(Light light, Coordinate at) {
    Coordinate aim = projection.point(new Vector3d(phong.stage.toMm(light.target())));
    double degrees = Math.toDegrees(Math.atan2(aim.y - at.y, aim.x - at.x));
    double bulb = Light.BULB_IN_RADII * phong.stage.radiusMm() * mm;
    Markup svg =
        Markup.of("<g transform='translate({} {})rotate({})scale({})'>", at.x, at.y, degrees, bulb);
    double reach = light.kind() == Light.Kind.POINT ? Light.GLOW_IN_BULBS : Light.BEAM_IN_BULBS;
    if (light.kind() != Light.Kind.POINT) {
      double half = reach * Math.tan(Math.toRadians(Math.min(40, 0.65 * light.coneDegrees())));
      Markup stops = Defs.fade(light.color(), out -> BEAM_STRENGTH * (1 - out) * (1 - out));
      svg.add("<path fill='{}' filter='{}'", defs.url(RADIAL, reach, stops), defs.blur(2));
      svg.add(" d='m0 0 {} {}v{}z'/>", reach, -half, 2 * half);
    }
    Markup stops = Defs.stop(0.7 / reach, light.color().towards(WHITE, 0.85), 1);
    for (double bulbs = 1.1; bulbs < reach; bulbs *= 1.5) {
      double tight = HALO_TIGHT / (1 + HALO_TIGHT_FALLOFF * bulbs * bulbs);
      double glow = tight + HALO_WIDE / (1 + HALO_WIDE_FALLOFF * bulbs);
      stops.add(Defs.stop(bulbs / reach, light.color(), glow * Math.pow(1 - bulbs / reach, 2)));
    }
    String halo = defs.url(RADIAL, reach, stops.add(Defs.stop(1, light.color(), 0)));
    return svg.add("<circle r='{}' fill='{}'/></g>", reach, halo);
  }
}
