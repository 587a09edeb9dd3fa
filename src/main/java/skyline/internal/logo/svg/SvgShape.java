package skyline.internal.logo.svg;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import skyline.internal.geometry.Pen;

/** A path, or a basic shape restated as one. */
record SvgShape(SvgProperties properties, SvgViewport viewport) {
  /** As a share of the shape's diagonal. */
  private static final double CURVE_TOLERANCE = 0.0003;

  Pen trace(String name) {
    String data = pathData(name);
    // A first, rough pass finds the size that the tolerance follows.
    double size = SvgPath.trace(data, new Pen(Double.POSITIVE_INFINITY)).bounds().getDiameter();
    return SvgPath.trace(data, new Pen(CURVE_TOLERANCE * size));
  }

  private String pathData(String name) {
    return switch (name) {
      case "line" -> words("M", across("x1"), down("y1"), across("x2"), down("y2"));
      case "polyline" -> "M" + properties.get("points");
      case "polygon" -> "M" + properties.get("points") + "z";
      case "circle" -> {
        double radius = properties.number("r", viewport.size(), 0);
        yield ellipse(radius, radius);
      }
      case "ellipse" -> ellipse(radiusAcross(), radiusDown());
      case "rect" -> rectangle(across("width"), down("height"));
      default -> properties.get("d");
    };
  }

  private String ellipse(double rx, double ry) {
    double x = across("cx");
    double y = down("cy");
    String arc = words("A", rx, ry, "0 0 1");
    return rx > 0 && ry > 0 ? words("M", x + rx, y, arc, x - rx, y, arc, x + rx, y, "z") : "";
  }

  private String rectangle(double width, double height) {
    if (width <= 0 || height <= 0) {
      return "";
    }
    double rx = org.joml.Math.clamp(0, width / 2, radiusDown() > 0 ? radiusAcross() : 0);
    double ry = org.joml.Math.clamp(0, height / 2, rx > 0 ? radiusDown() : 0);
    double left = across("x");
    double top = down("y");
    double right = left + width;
    double bottom = top + height;
    String corner = words("A", rx, ry, "0 0 1");
    return words(
        words("M", left + rx, top, "H", right - rx, corner, right, top + ry),
        words("V", bottom - ry, corner, right - rx, bottom),
        words("H", left + rx, corner, left, bottom - ry),
        words("V", top + ry, corner, left + rx, top, "z"));
  }

  /** A radius that is left out takes the other's value. */
  private double radiusAcross() {
    return properties.number("rx", viewport.width(), down("ry"));
  }

  private double radiusDown() {
    return properties.number("ry", viewport.height(), across("rx"));
  }

  private double across(String name) {
    return properties.number(name, viewport.width(), 0);
  }

  private double down(String name) {
    return properties.number(name, viewport.height(), 0);
  }

  private static String words(Object... words) {
    return Arrays.stream(words).map(Object::toString).collect(joining(" "));
  }
}
