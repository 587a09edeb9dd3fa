package skyline.internal.render.svg;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import skyline.internal.scene.Rgb;

/** What the drawing refers to: gradients, blurs, masks, clips and style rules. */
final class Defs {
  private final Markup elements = new Markup();
  private final StringBuilder rules = new StringBuilder();
  private final Lens lens;
  private int ids;

  /** A colour at a place from 0 to 1 along a gradient. */
  record Stop(double offset, Rgb color, double opacity) {}

  Defs(Lens lens) {
    this.lens = lens;
  }

  String newId() {
    int id = ids++;
    return (char) ('a' + id % 26) + (id < 26 ? "" : Integer.toString(id / 26 - 1, 36));
  }

  /** One colour, whose opacity is given at even steps. */
  static List<Stop> fading(Rgb color, double strength, double... opacities) {
    List<Stop> stops = new ArrayList<>();
    for (int i = 0; i < opacities.length; i++) {
      stops.add(new Stop(i / (opacities.length - 1.0), color, strength * opacities[i]));
    }
    return stops;
  }

  /** Runs from a triangle's first corner to its second, and is even towards its third. */
  String linear(double[] triangle, List<Stop> stops) {
    return gradient(
        "linearGradient",
        stops,
        "gradientUnits",
        "userSpaceOnUse",
        "x2",
        1,
        "gradientTransform",
        Markup.onto(triangle));
  }

  /**
   * Fills the ellipse whose centre and radii a triangle gives, from a focus on its second radius.
   */
  String radial(double[] triangle, double focus, List<Stop> stops) {
    return gradient(
        "radialGradient",
        stops,
        "gradientUnits",
        "userSpaceOnUse",
        "cx",
        0,
        "cy",
        0,
        "r",
        1,
        "fy",
        focus,
        "gradientTransform",
        Markup.onto(triangle));
  }

  String gradient(String tag, List<Stop> stops, Object... attributes) {
    String id = newId();
    Object[] named = Arrays.copyOf(attributes, attributes.length + 2);
    named[attributes.length] = "id";
    named[attributes.length + 1] = id;
    elements.open(tag, named);
    for (Stop stop : stops) {
      elements.raw("<stop offset=\"" + Markup.number(stop.offset()));
      if (stop.color().packed() != 0) {
        elements.raw("\" stop-color=\"" + stop.color().hex());
      }
      if (stop.opacity() < 1) {
        elements.raw("\" stop-opacity=\"" + Markup.number(stop.opacity()));
      }
      elements.raw("\"/>");
    }
    elements.close(tag);
    return url(id);
  }

  /** For something much larger than the blur, which is cut off just outside its bounds. */
  String blur(double deviation) {
    String id = newId();
    elements.open("filter", "id", id).add("feGaussianBlur", "stdDeviation", deviation);
    elements.close("filter");
    return url(id);
  }

  /** A blur that may spread over the whole picture. */
  String wideBlur(double deviation) {
    return overPicture("filter", new Markup().add("feGaussianBlur", "stdDeviation", deviation));
  }

  String mask(Markup content) {
    return overPicture("mask", content);
  }

  String clip(Markup content) {
    String id = newId();
    elements.open("clipPath", "id", id).raw(content).close("clipPath");
    return url(id);
  }

  /** Keeps a path for use elements, and returns their reference to it. */
  String shape(PathData path) {
    String id = newId();
    elements.path(path, "id", id);
    return "#" + id;
  }

  /** Returns the name of a new class with those declarations. */
  String style(String declarations) {
    String name = newId();
    rule("." + name + "{" + declarations + "}");
    return name;
  }

  void rule(String css) {
    rules.append(css);
  }

  int length() {
    return elements.length() + rules.length();
  }

  void writeTo(Markup svg) {
    svg.open("style").raw(rules).close("style").open("defs").raw(elements).close("defs");
  }

  private String overPicture(String tag, Markup content) {
    String id = newId();
    elements.raw("<" + tag + " id=\"" + id + "\" " + tag + "Units=\"userSpaceOnUse\"");
    elements.raw(" x=\"0\" y=\"0\" width=\"" + Markup.number(lens.width()));
    elements.raw("\" height=\"" + Markup.number(lens.height()) + "\">").raw(content).close(tag);
    return url(id);
  }

  private static String url(String id) {
    return "url(#" + id + ")";
  }
}
