package skyline.internal.lettering;

import java.util.Map;
import java.util.regex.Pattern;

/** A rectangle of an SVG's plane: a viewBox, or the place that one is shown in. */
record SvgViewport(double x, double y, double width, double height) {
  private static final Pattern NUMBER = Pattern.compile("[-+]?(\\d*\\.\\d+|\\d+)([eE][-+]?\\d+)?");

  /** The element's viewBox, or {@code otherwise} if it has none. */
  static SvgViewport viewBox(Map<String, String> properties, SvgViewport otherwise) {
    double[] box = numbers(properties.getOrDefault("viewBox", ""));
    boolean valid = box.length == 4 && box[2] > 0 && box[3] > 0;
    return valid ? new SvgViewport(box[0], box[1], box[2], box[3]) : otherwise;
  }

  /** The place that an element takes in this viewport, all of which is its default size. */
  SvgViewport place(Map<String, String> properties) {
    return new SvgViewport(
        length(properties.getOrDefault("x", "0"), width),
        length(properties.getOrDefault("y", "0"), height),
        length(properties.getOrDefault("width", "100%"), width),
        length(properties.getOrDefault("height", "100%"), height));
  }

  /** The transform that centres the element's viewBox in this place. */
  String fitting(Map<String, String> properties) {
    SvgViewport box = viewBox(properties, new SvgViewport(0, 0, width, height));
    double scale = Math.min(width / box.width, height / box.height);
    double left = x + width / 2 - scale * (box.x + box.width / 2);
    double top = y + height / 2 - scale * (box.y + box.height / 2);
    return "translate(" + left + " " + top + ") scale(" + scale + ")";
  }

  Map<String, String> attributes() {
    return Map.of("x", "" + x, "y", "" + y, "width", "" + width, "height", "" + height);
  }

  private static double length(String text, double whole) {
    double[] numbers = numbers(text);
    if (numbers.length == 0) {
      return whole;
    }
    return text.endsWith("%") ? whole * numbers[0] / 100 : numbers[0];
  }

  private static double[] numbers(String text) {
    return NUMBER.matcher(text).results().mapToDouble(n -> Double.parseDouble(n.group())).toArray();
  }
}
