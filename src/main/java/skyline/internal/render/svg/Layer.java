package skyline.internal.render.svg;

import skyline.internal.picture.Picture;
import skyline.internal.render.svg.markup.Defs;
import skyline.internal.scene.appearance.Appearance;
import skyline.internal.scene.appearance.Rgb;
import skyline.internal.scene.city.City;
import skyline.internal.scene.city.Plinth;

/**
 * One part of a drawing, with all that the parts share. Lengths that are not named for millimetres
 * are in the drawing's units.
 */
class Layer {
  /** Covers the whole picture with a paint. */
  static final String PAGE = "<rect width='100%' height='100%' fill='{}'/>";

  static final Rgb WHITE = Rgb.WHITE;

  final Picture picture;
  final City city;
  final Appearance appearance;
  final SvgProjection projection;
  final Phong phong;
  final Defs defs;

  /** The plinth's underside and top, both facing up. */
  final Quad foot;

  final Quad top;
  final double groundMm;
  final double width;
  final double height;
  final int pixel;

  /** The length of a millimetre across the view, at the city's middle. */
  final double mm;

  /** The length of {@link City#unitMm} there. */
  final double unit;

  /** The first layer of a drawing. */
  Layer(Picture picture, int pixel) {
    this(picture, pixel, new Phong(picture.scene(), SvgProjection.of(picture, pixel)), new Defs());
  }

  /** Another layer of the same drawing. */
  Layer(Layer other) {
    this(other.picture, other.pixel, other.phong, other.defs);
  }

  private Layer(Picture picture, int pixel, Phong phong, Defs defs) {
    this.picture = picture;
    this.pixel = pixel;
    this.phong = phong;
    this.defs = defs;
    city = picture.city();
    appearance = picture.appearance();
    projection = phong.projection;
    Plinth plinth = city.plinth();
    groundMm = plinth.heightMm();
    foot = Quad.level(0, 0, 0, plinth.footLengthMm(), plinth.footDepthMm());
    top = Quad.level(0, 0, groundMm, plinth.topLengthMm(), plinth.topDepthMm());
    width = (double) picture.width() * pixel;
    height = (double) picture.height() * pixel;
    mm = projection.scale(top.at(0.5, 0.5));
    unit = city.unitMm() * mm;
  }

  /** How many years' worth of days there are, give or take a month. The file may grow in step. */
  int years() {
    return Math.max(1, (city.columns().size() + 330) / 365);
  }

  /** Paint stands in for added light, which shows the less the paler the page is. */
  double addedLight() {
    return 1 - appearance.backdrop().page().lightness();
  }
}
