package skyline.internal.render.svg;

import static skyline.internal.scene.appearance.ShadingConstants.BORDER;
import static skyline.internal.scene.appearance.ShadingConstants.BORDER_FADE_X;
import static skyline.internal.scene.appearance.ShadingConstants.BORDER_FADE_Y;
import static skyline.internal.scene.appearance.ShadingConstants.HAZE_HEIGHT;
import static skyline.internal.scene.appearance.ShadingConstants.HAZE_LIFT;
import static skyline.internal.scene.appearance.ShadingConstants.HAZE_WIDTH;
import static skyline.internal.scene.appearance.ShadingConstants.TEXT_FEATHER;

import java.util.List;
import java.util.Random;
import org.locationtech.jts.geom.Coordinate;
import skyline.internal.picture.graphic.Box;
import skyline.internal.render.svg.markup.Defs;
import skyline.internal.render.svg.markup.Markup;
import skyline.internal.render.svg.markup.PathData;
import skyline.internal.scene.appearance.Backdrop;
import skyline.internal.scene.appearance.Rgb;
import skyline.internal.scene.appearance.Tint;

/** All that lies behind the city. It fades to the page at the border, and is plain behind text. */
final class BackdropLayer extends Layer {
  private static final String MASKED = "<g mask='{}'>{}</g>";
  private static final int STARS = 40;

  private final Backdrop backdrop = appearance.backdrop();

  BackdropLayer(Layer drawing) {
    super(drawing);
  }

  Markup draw(List<ShadedColumn> columns) {
    boolean floorSeen = projection.isAbove(0);
    Markup shadow = floorSeen ? new ShadowLayer(this, columns).onFloor() : new Markup();
    if (backdrop.transparent()) {
      return awayFromBorder(awayFromText(shadow), 1);
    }
    Markup plain = haze();
    Markup busy = stars();
    if (floorSeen) {
      FloorLayer floor = new FloorLayer(this);
      plain.add(floor.tint());
      busy.add(floor.pools()).add(shadow).add(floor.grid());
      busy.add(new ReflectionLayer(this).draw(columns));
    }
    plain.add(awayFromText(busy)).add(new BloomLayer(this).draw(columns));
    return Markup.of(PAGE, backdrop.page()).add(awayFromBorder(plain, 1));
  }

  /** Fades out as frame.glsl does, over a share of the usual distance. */
  Markup awayFromBorder(Markup content, double share) {
    Markup mask = Markup.of(PAGE, WHITE);
    Markup stops = Defs.fade(Rgb.BLACK, in -> 1 - Phong.smoothstep(0, 1, in));
    String ramp = defs.define("<linearGradient id='{}'>{}</linearGradient>", stops);
    String across = "<linearGradient id='{}' href='{}' x1='{}' x2='{}'/>";
    String down = "<linearGradient id='{}' href='{}' x2='0' y1='{}' y2='{}'/>";
    for (double side : new double[] {-0.5, 0.5}) {
      double edge = 0.5 + side * (1 - BORDER);
      mask.add(PAGE, defs.url(across, ramp, edge, edge - side * share * BORDER_FADE_X));
      mask.add(PAGE, defs.url(down, ramp, edge, edge - side * share * BORDER_FADE_Y));
    }
    return Markup.of(MASKED, defs.mask(mask), content);
  }

  private Markup awayFromText(Markup content) {
    if (picture.textAreas().isEmpty()) {
      return content;
    }
    double feather = TEXT_FEATHER * Math.sqrt(width * height);
    Markup mask = Markup.of(PAGE, WHITE).add("<g filter='{}'>", defs.wideBlur(feather / 5));
    for (Box text : picture.textAreas()) {
      Box box = text.padded(0.45 * feather / pixel);
      mask.add("<rect x='{}' y='{}'", box.left() * pixel, height - box.top() * pixel);
      mask.add(" width='{}' height='{}'/>", box.width() * pixel, box.height() * pixel);
    }
    return Markup.of(MASKED, defs.mask(mask.add("</g>")), content);
  }

  private Markup haze() {
    Tint sky = backdrop.sky();
    Coordinate middle = projection.point(top.at(0.5, 0.5));
    Markup stops = Defs.fade(sky.color(), out -> sky.strength() * Math.pow(1 - out * out, 2));
    String paint = defs.url("<radialGradient id='{}'>{}</radialGradient>", stops);
    return Markup.of("<ellipse cx='{}' cy='{}'", middle.x, middle.y - HAZE_LIFT * height / 2)
        .add(" rx='{}' ry='{}'", HAZE_WIDTH * width / 2, HAZE_HEIGHT * height / 2)
        .add(" fill='{}'/>", paint);
  }

  /** Lines of no length, high in the picture and lower at its sides, where the floor ends. */
  private Markup stars() {
    Random random = new Random(1);
    Markup svg = new Markup();
    for (double magnitude = 0.25; magnitude < 1 && backdrop.stars() > 0; magnitude *= 2.5) {
      PathData stars = new PathData();
      for (int i = 0; i < STARS * (1 - magnitude); i++) {
        double x = random.nextDouble();
        double y = random.nextDouble() * (0.12 + 0.6 * Math.abs(x - 0.5));
        stars.ring(new Coordinate(x * width, y * height));
      }
      String dots = "stroke='#fff' stroke-linecap='round' stroke-width='{}' opacity='{}'";
      svg.path(stars, dots, Math.max(width, height) / 650, magnitude * backdrop.stars());
    }
    return svg;
  }
}
