package skyline.internal.logo.svg;

import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.locationtech.jts.geom.util.AffineTransformation;

/** An element's attributes and properties, and the numbers, lengths and transforms in them. */
record SvgProperties(Map<String, String> values) {
  static final SvgProperties NONE = new SvgProperties(Map.of());

  private static final Pattern QUANTITY =
      Pattern.compile("([-+]?+(?:\\d*+\\.\\d++|\\d++)(?:[eE][-+]?\\d++)?)([a-z%]*+)");
  private static final Pattern FUNCTION = Pattern.compile("\\b(\\w++)\\s*+\\(([^()]*+)\\)");

  /** Empty for one that is not set. */
  String get(String name) {
    return get(name, "");
  }

  String get(String name, String otherwise) {
    return values.getOrDefault(name, otherwise);
  }

  /** All of a property's numbers, without their units. Percentages are shares of {@code whole}. */
  double[] numbers(String name, double whole) {
    return parse(get(name), whole);
  }

  /** A property's first number, if it has one. */
  double number(String name, double whole, double otherwise) {
    double[] numbers = numbers(name, whole);
    return numbers.length == 0 ? otherwise : numbers[0];
  }

  /** A property that runs from 0 to 1. */
  double share(String name, double otherwise) {
    return org.joml.Math.clamp(0, 1, number(name, 1, otherwise));
  }

  AffineTransformation transform() {
    AffineTransformation all = new AffineTransformation();
    Matcher function = FUNCTION.matcher(get("transform"));
    while (function.find()) {
      double[] arguments = parse(function.group(2), 1);
      if (arguments.length > 0) {
        all.composeBefore(step(function.group(1), arguments));
      }
    }
    return all;
  }

  private static double[] parse(String text, double whole) {
    return QUANTITY
        .matcher(text)
        .results()
        .mapToDouble(found -> Double.parseDouble(found.group(1)) * unit(found.group(2), whole))
        .toArray();
  }

  /** In pixels, or in degrees. */
  private static double unit(String name, double whole) {
    return switch (name) {
      case "%" -> whole / 100;
      case "in" -> 96;
      case "cm" -> 96 / 2.54;
      case "mm" -> 96 / 25.4;
      case "pt" -> 96 / 72.0;
      case "pc", "em" -> 16;
      case "ex" -> 8;
      case "rad" -> 180 / Math.PI;
      case "turn" -> 360;
      default -> 1;
    };
  }

  private static AffineTransformation step(String name, double[] n) {
    AffineTransformation step = new AffineTransformation();
    double angle = Math.toRadians(n[0]);
    return switch (name) {
      case "matrix" ->
          n.length == 6 ? step.setTransformation(n[0], n[2], n[4], n[1], n[3], n[5]) : step;
      case "translate", "translateX" -> step.translate(n[0], n.length > 1 ? n[1] : 0);
      case "translateY" -> step.translate(0, n[0]);
      case "scale" -> step.scale(n[0], n[n.length - 1]);
      case "scaleX" -> step.scale(n[0], 1);
      case "scaleY" -> step.scale(1, n[0]);
      case "rotate" -> n.length == 3 ? step.rotate(angle, n[1], n[2]) : step.rotate(angle);
      case "skewX" -> step.shear(Math.tan(angle), 0);
      case "skewY" -> step.shear(0, Math.tan(angle));
      default -> step;
    };
  }
}
