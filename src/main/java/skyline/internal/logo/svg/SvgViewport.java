package skyline.internal.logo.svg;

import org.locationtech.jts.geom.util.AffineTransformation;
import skyline.internal.geometry.Outline;
import skyline.internal.geometry.Regions.FillRule;

/** A rectangle of an SVG's plane: a viewBox, or the place that one is shown in. */
record SvgViewport(double x, double y, double width, double height) {
  /** The element's viewBox, or else a box of this size at the origin. */
  SvgViewport viewBox(SvgProperties properties) {
    double[] box = properties.numbers("viewBox", 1);
    return box.length == 4 && box[2] > 0 && box[3] > 0
        ? new SvgViewport(box[0], box[1], box[2], box[3])
        : new SvgViewport(0, 0, width, height);
  }

  /** The place that an element takes in this viewport, all of which is its default size. */
  SvgViewport place(SvgProperties properties) {
    return new SvgViewport(
        properties.number("x", width, 0),
        properties.number("y", height, 0),
        properties.number("width", width, width),
        properties.number("height", height, height));
  }

  /** What 100% means for a length that runs neither across nor down. */
  double size() {
    return Math.hypot(width, height) / Math.sqrt(2);
  }

  /** The transform that fits the element's viewBox into this place. */
  AffineTransformation fitting(SvgProperties properties) {
    SvgViewport box = viewBox(properties);
    String rule = properties.get("preserveAspectRatio");
    double across = width / box.width;
    double down = height / box.height;
    if (!rule.contains("none")) {
      across = rule.contains("slice") ? Math.max(across, down) : Math.min(across, down);
      down = across;
    }
    return AffineTransformation.translationInstance(-box.x, -box.y)
        .scale(across, down)
        .translate(
            x + alignment(rule, "x") * (width - across * box.width),
            y + alignment(rule, "Y") * (height - down * box.height));
  }

  /** The drawing without what lies outside this rectangle. */
  Drawing clip(Drawing drawing) {
    Outline edges = Outline.rectangle(x, y, x + width, y + height);
    return new Drawing.Masked(
        drawing, new Drawing.Shape(edges, FillRule.NON_ZERO, Paint.WHITE), true);
  }

  private static double alignment(String rule, String axis) {
    return rule.contains(axis + "Min") ? 0 : rule.contains(axis + "Max") ? 1 : 0.5;
  }
}
