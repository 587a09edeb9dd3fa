package skyline.internal.render.svg;

import static skyline.internal.scene.ShadingConstants.BORDER;
import static skyline.internal.scene.ShadingConstants.BORDER_FADE_X;
import static skyline.internal.scene.ShadingConstants.BORDER_FADE_Y;
import static skyline.internal.scene.ShadingConstants.HAZE_HEIGHT;
import static skyline.internal.scene.ShadingConstants.HAZE_LIFT;
import static skyline.internal.scene.ShadingConstants.HAZE_WIDTH;
import static skyline.internal.scene.ShadingConstants.TEXT_FEATHER;

import java.util.List;
import java.util.Random;
import org.joml.Vector3d;
import org.locationtech.jts.geom.Coordinate;
import skyline.internal.picture.Box;
import skyline.internal.scene.Backdrop;
import skyline.internal.scene.Rgb;
import skyline.internal.scene.Tint;

/** All that lies behind the city. It fades to the page at the border, and is plain behind text. */
final class BackdropLayer {
  private static final Rgb BLACK = new Rgb(0);
  static final String PAGE = "<rect width='100%' height='100%' fill='{}'/>";
  private static final int FEATHER_STEPS = 5;
  private static final int STARS = 30;

  private BackdropLayer() {}

  static Markup draw(DrawContext context, List<ShadedColumn> columns) {
    Backdrop backdrop = context.appearance.backdrop();
    boolean opaque = !backdrop.transparent();
    Markup page = opaque ? Markup.of(PAGE, backdrop.page()) : new Markup();
    Markup plain = opaque ? haze(context) : new Markup();
    Markup busy = opaque ? stars(context) : new Markup();
    if (context.projection.isAbove(0)) {
      FloorLayer floor = new FloorLayer(context);
      Markup shadow = ShadowLayer.onFloor(context, columns);
      if (opaque) {
        plain.add(floor.tint());
        busy.add(floor.pools())
            .add(shadow)
            .add(floor.grid())
            .add(ReflectionLayer.draw(context, columns));
      } else {
        busy.add(shadow);
      }
    }
    String masked = "<g mask='{}'>{}</g>";
    plain.add(
        context.picture.textAreas().isEmpty()
            ? busy
            : Markup.of(masked, awayFromText(context), busy));
    return page.add(
        masked,
        context.defs.mask(vignette(context, 1)),
        plain.add(GlowLayer.bloom(context, columns)));
  }

  /** A mask's content that is black at the border, as frame.glsl has it, times a gain. */
  static Markup vignette(DrawContext context, double gain) {
    Markup svg = Markup.of(PAGE, "#fff");
    Markup stops = Defs.fade(BLACK, in -> 1 - Math.min(1, gain * Phong.smoothstep(0, 1, in)));
    String ramp = context.defs.define("<linearGradient id='{}'>{}</linearGradient>", stops);
    for (String axis : List.of("x", "y")) {
      double fade = axis.equals("x") ? BORDER_FADE_X : BORDER_FADE_Y;
      for (int side = -1; side <= 1; side += 2) {
        double from = (1 + side * (1 - BORDER)) / 2;
        String ends = "<linearGradient id='{}' href='{}' {}2='0' {}1='{}' {}2='{}'/>";
        String other = axis.equals("x") ? "y" : "x";
        svg.add(
            PAGE, context.defs.url(ends, ramp, other, axis, from, axis, from - side * fade / 2));
      }
    }
    return svg;
  }

  /** Strokes within strokes feather the edge, at less cost than a blur. */
  private static String awayFromText(DrawContext context) {
    Markup boxes = new Markup();
    for (Box box : context.picture.textAreas()) {
      int pixel = context.pixel;
      boxes.add(
          "M{} {}h{}", box.left() * pixel, context.height - box.top() * pixel, box.width() * pixel);
      boxes.add("v{}h{}z", box.height() * pixel, -box.width() * pixel);
    }
    String shape = context.defs.define("<path id='{}' stroke='#000' d='{}'/>", boxes);
    double feather = TEXT_FEATHER * Math.sqrt(context.width * context.height);
    Markup mask = Markup.of(PAGE, "#fff");
    for (double step = 1; step <= FEATHER_STEPS; step++) {
      mask.add(
          "<use href='{}' stroke-width='{}' stroke-opacity='{}'/>",
          shape,
          2 * feather * step / (FEATHER_STEPS + 1),
          1 / (step + 1));
    }
    return context.defs.mask(mask);
  }

  private static Markup haze(DrawContext context) {
    Tint sky = context.appearance.backdrop().sky();
    Coordinate city = context.projection.point(new Vector3d(0, 0, context.city.heightMm() / 2));
    Markup stops = Defs.fade(sky.color(), out -> sky.strength() * Math.pow(1 - out * out, 2));
    return Markup.of(
            "<ellipse fill='{}'",
            context.defs.url("<radialGradient id='{}'>{}</radialGradient>", stops))
        .add(" cx='{}' cy='{}'", city.x, city.y - HAZE_LIFT * context.height / 2)
        .add(
            " rx='{}' ry='{}'/>", HAZE_WIDTH * context.width / 2, HAZE_HEIGHT * context.height / 2);
  }

  /** High in the picture, and lower towards its sides, where the floor does not reach. */
  private static Markup stars(DrawContext context) {
    Random random = new Random(1);
    double strength = context.appearance.backdrop().stars();
    double radius = Math.max(context.width, context.height) / 1500;
    Markup svg = Markup.of("<g fill='#fff'>");
    for (int i = 0; i < STARS && strength > 0; i++) {
      double x = random.nextDouble();
      double y = random.nextDouble() * (0.1 + 0.6 * Math.abs(x - 0.5));
      svg.add("<circle cx='{}' cy='{}' r='{}'", x * context.width, y * context.height, radius);
      svg.add(" opacity='{}'/>", strength * (0.15 + 0.4 * i / STARS));
    }
    return svg.add("</g>");
  }
}
