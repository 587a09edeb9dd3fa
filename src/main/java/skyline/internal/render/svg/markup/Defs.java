package skyline.internal.render.svg.markup;

import java.util.function.DoubleUnaryOperator;
import org.locationtech.jts.geom.Coordinate;
import skyline.internal.scene.appearance.Rgb;

/** What the drawing refers to: gradients, filters, masks, shapes and style rules. */
public final class Defs {
  private static final int FADE_STEPS = 5;

  private final Markup elements = new Markup();
  private final Markup rules = new Markup();
  private int ids;

  /** A short name in lower case, which leaves upper case to {@link WallGradients}. */
  static String name(int index) {
    return (char) ('a' + index % 26) + (index < 26 ? "" : Integer.toString(index / 26 - 1, 36));
  }

  /** The stops of one colour, whose opacity is a function of the offset. */
  public static Markup fade(Rgb color, DoubleUnaryOperator opacity) {
    Markup stops = new Markup();
    for (int step = 0; step <= FADE_STEPS; step++) {
      double offset = (double) step / FADE_STEPS;
      stops.add(stop(offset, color, opacity.applyAsDouble(offset)));
    }
    return stops;
  }

  public static Markup stop(double offset, Rgb color, double opacity) {
    return opacity < 1
        ? Markup.of("<stop offset='{}' stop-color='{}' stop-opacity='{}'/>", offset, color, opacity)
        : Markup.of("<stop offset='{}' stop-color='{}'/>", offset, color);
  }

  /** Keeps an element whose template has its id as the first hole, and returns "#id". */
  public String define(String template, Object... values) {
    String id = name(ids++);
    int hole = template.indexOf("{}");
    elements.add(template.substring(0, hole + 2), id).add(template.substring(hole + 2), values);
    return "#" + id;
  }

  /** As {@link #define}, for a paint, a filter, a mask or a clip. */
  public String url(String template, Object... values) {
    return "url(" + define(template, values) + ")";
  }

  /** Runs from a triangle's first corner to its second, and is even towards its third. */
  public String linear(Coordinate[] triangle, Markup stops) {
    return url("<linearGradient id='{}' x2='1' {}>{}</linearGradient>", axes(triangle), stops);
  }

  /** Fills an ellipse, given by its centre and two radii's ends, from a focus on the second. */
  public String radial(Coordinate[] triangle, double focus, Markup stops) {
    String template = "<radialGradient id='{}' cx='0' cy='0' r='1' fy='{}' {}>{}</radialGradient>";
    return url(template, focus, axes(triangle), stops);
  }

  /** For something much larger than the blur, which is cut off just outside its bounds. */
  public String blur(double deviation) {
    return url("<filter id='{}'><feGaussianBlur stdDeviation='{}'/></filter>", deviation);
  }

  /** A blur that may spread over the whole picture. */
  public String wideBlur(double deviation) {
    String filter = "<filter id='{}' filterUnits='userSpaceOnUse' x='0' y='0'>";
    return url(filter + "<feGaussianBlur stdDeviation='{}'/></filter>", deviation);
  }

  public String mask(Markup content) {
    return url("<mask id='{}' maskUnits='userSpaceOnUse' x='0' y='0'>{}</mask>", content);
  }

  /** Returns the name of a new class with those declarations. */
  public String style(String template, Object... values) {
    String name = name(ids++);
    rules.add(".{}{{}}", name, Markup.of(template, values));
    return name;
  }

  public void rule(String template, Object... values) {
    rules.add(template, values);
  }

  public Markup markup() {
    return Markup.of("<style>{}</style><defs>{}</defs>", rules, elements);
  }

  private static Markup axes(Coordinate[] t) {
    Object[] matrix = {
      t[1].x - t[0].x, t[1].y - t[0].y, t[2].x - t[0].x, t[2].y - t[0].y, t[0].x, t[0].y
    };
    return Markup.of(
        "gradientUnits='userSpaceOnUse' gradientTransform='matrix({} {} {} {} {} {})'", matrix);
  }
}
