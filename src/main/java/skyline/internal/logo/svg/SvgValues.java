package skyline.internal.logo.svg;

import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.locationtech.jts.geom.util.AffineTransformation;

/** Reads the numbers, lengths and transforms in SVG attributes. */
final class SvgValues {
  private static final Pattern QUANTITY =
      Pattern.compile("([-+]?+(?:\\d*+\\.\\d++|\\d++)(?:[eE][-+]?\\d++)?)([a-z%]*+)");
  private static final Pattern FUNCTION = Pattern.compile("\\b(\\w++)\\s*+\\(([^()]*+)\\)");

  /** In pixels, or in degrees. */
  private static final Map<String, Double> UNITS =
      Map.of(
          "in",
          96.0,
          "cm",
          96 / 2.54,
          "mm",
          96 / 25.4,
          "pt",
          96 / 72.0,
          "pc",
          16.0,
          "em",
          16.0,
          "ex",
          8.0,
          "rad",
          180 / Math.PI,
          "turn",
          360.0);

  private SvgValues() {}

  /** All the numbers in the text, without their units. Percentages are shares of {@code whole}. */
  static double[] numbers(String text, double whole) {
    return QUANTITY
        .matcher(text)
        .results()
        .mapToDouble(
            found ->
                Double.parseDouble(found.group(1))
                    * (found.group(2).equals("%")
                        ? whole / 100
                        : UNITS.getOrDefault(found.group(2), 1.0)))
        .toArray();
  }

  /** A property's first number, if it has one. */
  static double number(
      Map<String, String> properties, String name, double whole, double otherwise) {
    double[] numbers = numbers(properties.getOrDefault(name, ""), whole);
    return numbers.length == 0 ? otherwise : numbers[0];
  }

  static double opacity(Map<String, String> properties, String name) {
    return org.joml.Math.clamp(0, 1, number(properties, name, 1, 1));
  }

  static AffineTransformation transform(String text) {
    AffineTransformation all = new AffineTransformation();
    Matcher function = FUNCTION.matcher(text);
    while (function.find()) {
      double[] arguments = numbers(function.group(2), 1);
      if (arguments.length > 0) {
        all.composeBefore(step(function.group(1), arguments));
      }
    }
    return all;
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
