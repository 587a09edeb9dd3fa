package skyline.internal.render.svg;

import static skyline.internal.scene.appearance.ShadingConstants.BLOOM_FROM;
import static skyline.internal.scene.appearance.ShadingConstants.BLOOM_FULL;
import static skyline.internal.scene.appearance.ShadingConstants.BLOOM_MM;
import static skyline.internal.scene.appearance.ShadingConstants.BLOOM_OVER_CITY;
import static skyline.internal.scene.appearance.ShadingConstants.BLOOM_WHITE;

import java.util.List;
import org.joml.Vector3d;
import skyline.internal.render.svg.markup.Markup;
import skyline.internal.render.svg.markup.Strokes;
import skyline.internal.scene.appearance.Backdrop;
import skyline.internal.scene.appearance.Rgb;

/** The glow around bright columns: a blurred stroke down the bright part of each of the tallest. */
final class BloomLayer extends Layer {
  private static final int MOST_IN_A_YEAR = 90;

  BloomLayer(Layer drawing) {
    super(drawing);
  }

  Markup draw(List<ShadedColumn> columns) {
    double strength = appearance.backdrop().bloom() * addedLight();
    Strokes strokes = new Strokes();
    for (ShadedColumn column : ShadedColumn.tallest(columns, MOST_IN_A_YEAR * years())) {
      double share = 0.7 * blooming(column.roofColor());
      if (share > 0.1 && strength > 0) {
        Rgb color = column.material().color().towards(column.roofColor(), 0.5);
        strokes.add(color, projection.points(column.axis(1 - share), column.axis(1)));
      }
    }
    return Markup.of("<g class='{}' stroke-linecap='round'", RiseAnimation.FOLLOWS)
        .add(" filter='{}' opacity='{}'", defs.wideBlur(0.8 * BLOOM_MM * unit), 0.55 * strength)
        .add(" stroke-width='{}'>{}</g>", city.pitchMm() * mm, strokes.markup());
  }

  /** A column's colour with the bloom that falls back on it, which saves a second blur. */
  static Rgb overCity(Backdrop backdrop, Rgb color) {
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
}
