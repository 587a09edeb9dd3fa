package skyline.internal.render.svg;

import static skyline.internal.scene.ShadingConstants.BEAM_STRENGTH;
import static skyline.internal.scene.ShadingConstants.BLOOM_FROM;
import static skyline.internal.scene.ShadingConstants.BLOOM_FULL;
import static skyline.internal.scene.ShadingConstants.BLOOM_MM;
import static skyline.internal.scene.ShadingConstants.BLOOM_OVER_CITY;
import static skyline.internal.scene.ShadingConstants.BLOOM_WHITE;
import static skyline.internal.scene.ShadingConstants.HALO_TIGHT;
import static skyline.internal.scene.ShadingConstants.HALO_TIGHT_FALLOFF;
import static skyline.internal.scene.ShadingConstants.HALO_WIDE;
import static skyline.internal.scene.ShadingConstants.HALO_WIDE_FALLOFF;

import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.locationtech.jts.geom.Coordinate;
import skyline.internal.scene.Backdrop;
import skyline.internal.scene.Light;
import skyline.internal.scene.Plinth;
import skyline.internal.scene.Rgb;

/** Light in the air: the bloom around bright columns, and the lamps. */
final class GlowLayer {
  private static final int MOST_BLOOMING = 90;

  private GlowLayer() {}

  /** A blurred stroke down the bright part of each of the tallest columns. */
  static Markup bloom(DrawContext context, List<ShadedColumn> columns) {
    double strength = context.appearance.backdrop().bloom();
    if (strength == 0 || context.appearance.backdrop().transparent()) {
      return new Markup();
    }
    Strokes strokes = new Strokes();
    for (ShadedColumn column : ShadedColumn.tallest(columns, MOST_BLOOMING * context.years())) {
      double share = 0.7 * blooming(column.roofColor);
      if (share > 0.1) {
        strokes.add(
            column.material.color(),
            context.projection.points(column.axis(1 - share), column.axis(1)));
      }
    }
    return Markup.of("<g class='{}'", RiseAnimation.FOLLOWS)
        .add(
            " filter='{}' opacity='{}'",
            context.defs.wideBlur(0.8 * BLOOM_MM * context.unit),
            strength / 2 * context.addedLight())
        .add(
            " stroke-linecap='round' stroke-width='{}'>{}</g>",
            2.6 * context.unit,
            strokes.markup());
  }

  /** A column's colour with the bloom that falls back on it, which saves a second blur. */
  static Rgb bloomed(Backdrop backdrop, Rgb color) {
    double glow = backdrop.transparent() ? 0 : BLOOM_OVER_CITY * backdrop.bloom() * blooming(color);
    int screened = 0;
    for (float channel : color.encoded()) {
      screened = screened << 8 | Math.round(255 * channel * (2 - channel));
    }
    return color.towards(new Rgb(screened), glow);
  }

  private static double blooming(Rgb color) {
    Vector3d channels = new Vector3d(color.encoded());
    double vivid = Phong.brightest(channels) - BLOOM_WHITE * channels.get(channels.minComponent());
    return Phong.smoothstep(BLOOM_FROM, BLOOM_FULL, vivid);
  }

  /** The lamps on the far side of the city, or those on the near side. */
  static Markup lamps(DrawContext context, boolean behind) {
    Markup svg = new Markup();
    for (Light light : context.appearance.lighting().lamps()) {
      Vector3d place = new Vector3d(context.stage.lampMm(light));
      boolean seen =
          !context.appearance.backdrop().transparent() && context.projection.depth(place) > 0;
      if (seen && isBehind(context, place) == behind) {
        svg.add(lamp(context, light, context.projection.point(place)));
      }
    }
    return svg;
  }

  /** Drawn in bulbs from the lamp, with x along its beam. */
  private static Markup lamp(DrawContext context, Light light, Coordinate at) {
    double bulb =
        Light.BULB_IN_RADII * context.stage.radiusMm() / context.city.unitMm() * context.unit;
    Coordinate aim = context.projection.point(new Vector3d(context.stage.toMm(light.target())));
    double degrees = Math.toDegrees(Math.atan2(aim.y - at.y, aim.x - at.x));
    Markup svg = Markup.of("<g mask='{}'>", context.defs.mask(BackdropLayer.vignette(context, 4)));
    svg.add("<g transform='translate({} {})rotate({})scale({})'>", at.x, at.y, degrees, bulb);
    double reach = light.kind() == Light.Kind.POINT ? Light.GLOW_IN_BULBS : Light.BEAM_IN_BULBS;
    String radial =
        "<radialGradient id='{}' gradientUnits='userSpaceOnUse' cx='0' cy='0' r='{}'>{}</radialGradient>";
    if (light.kind() != Light.Kind.POINT) {
      double half = reach * Math.tan(Math.toRadians(Math.min(60, 0.65 * light.coneDegrees())));
      Markup stops = Defs.fade(light.color(), out -> BEAM_STRENGTH * (1 - out) * (1 - out));
      svg.add(
          "<path fill='{}' filter='{}'",
          context.defs.url(radial, reach, stops),
          context.defs.blur(2));
      svg.add(" d='m0 0 {} {}v{}z'/>", reach, -half, 2 * half);
    }
    Markup stops = Defs.stop(0.7 / reach, light.color().towards(new Rgb(0xffffff), 0.85), 1);
    for (double bulbs = 1.1; bulbs < reach; bulbs *= 1.5) {
      double glow =
          HALO_TIGHT / (1 + HALO_TIGHT_FALLOFF * bulbs * bulbs)
              + HALO_WIDE / (1 + HALO_WIDE_FALLOFF * bulbs);
      stops.add(Defs.stop(bulbs / reach, light.color(), glow * Math.pow(1 - bulbs / reach, 2)));
    }
    String halo = context.defs.url(radial, reach, stops.add(Defs.stop(1, light.color(), 0)));
    return svg.add("<circle r='{}' fill='{}'/></g></g>", reach, halo);
  }

  private static boolean isBehind(DrawContext context, Vector3dc lamp) {
    Plinth plinth = context.city.plinth();
    Vector3d most =
        new Vector3d(plinth.topLengthMm() / 2, plinth.topDepthMm() / 2, context.city.heightMm());
    Vector3d toCity = new Vector3d(lamp).min(most).max(new Vector3d(-most.x, -most.y, 0)).sub(lamp);
    return toCity.dot(context.projection.toEye(lamp)) > 0;
  }
}
