package skyline.internal.logo;

import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.util.List;
import java.util.Map;
import org.locationtech.jts.geom.Coordinate;
import org.lwjgl.nanovg.NSVGImage;
import org.lwjgl.nanovg.NSVGPath;
import org.lwjgl.nanovg.NSVGShape;
import org.lwjgl.nanovg.NanoSVG;
import org.lwjgl.system.MemoryUtil;
import skyline.internal.geometry.Pen;

/** Traces one path or basic shape through NanoSVG, which is told nothing but its geometry. */
final class SvgShape {
  private static final float DOTS_PER_INCH = 96;

  /** As a share of the shape's diagonal. */
  private static final double CURVE_TOLERANCE = 0.0003;

  private static final List<String> ACROSS = List.of("x", "x1", "x2", "cx", "rx", "width");
  private static final List<String> DOWN = List.of("y", "y1", "y2", "cy", "ry", "height");

  private SvgShape() {}

  static Pen trace(String name, Map<String, String> properties, SvgViewport viewport) {
    StringBuilder svg = new StringBuilder("<svg width=\"1\" height=\"1\"><").append(name);
    appendLengths(svg, ACROSS, properties, viewport.width());
    appendLengths(svg, DOWN, properties, viewport.height());
    appendLengths(svg, List.of("r"), properties, viewport.size());
    for (String list : List.of("d", "points")) {
      String numbers = properties.getOrDefault(list, "").replaceAll("[<>\"]", "");
      // NanoSVG drops a closed path of no length, which a round cap would draw as a dot.
      svg.append(' ')
          .append(list)
          .append("=\"")
          .append(numbers.replaceAll("[zZ]", "h0z"))
          .append('"');
    }
    // The call that takes a String copies it to a stack that one long path would overflow.
    ByteBuffer text = MemoryUtil.memUTF8(svg.append("/>"));
    ByteBuffer units = MemoryUtil.memUTF8("px");
    NSVGImage image = NanoSVG.nsvgParse(text, units, DOTS_PER_INCH);
    MemoryUtil.memFree(text);
    MemoryUtil.memFree(units);
    if (image == null) {
      return new Pen(0);
    }
    try {
      long shape = MemoryUtil.memGetAddress(image.address() + NSVGImage.SHAPES);
      return shape == 0 ? new Pen(0) : trace(NSVGShape.create(shape));
    } finally {
      NanoSVG.nsvgDelete(image);
    }
  }

  private static void appendLengths(
      StringBuilder tag, List<String> names, Map<String, String> properties, double whole) {
    for (String name : names) {
      double[] length = SvgValues.numbers(properties.getOrDefault(name, ""), whole);
      if (length.length > 0) {
        tag.append(' ').append(name).append("=\"").append(length[0]).append('"');
      }
    }
  }

  private static Pen trace(NSVGShape shape) {
    double size = Math.hypot(shape.bounds(2) - shape.bounds(0), shape.bounds(3) - shape.bounds(1));
    Pen pen = new Pen(CURVE_TOLERANCE * size);
    long next = MemoryUtil.memGetAddress(shape.address() + NSVGShape.PATHS);
    for (; next != 0; next = MemoryUtil.memGetAddress(next + NSVGPath.NEXT)) {
      int count = NSVGPath.create(next).npts();
      FloatBuffer points =
          MemoryUtil.memFloatBuffer(MemoryUtil.memGetAddress(next + NSVGPath.PTS), 2 * count);
      pen.moveTo(point(points, 0));
      for (int i = 1; i + 2 < count; i += 3) {
        pen.cubicTo(point(points, i), point(points, i + 1), point(points, i + 2));
      }
    }
    return pen;
  }

  private static Coordinate point(FloatBuffer points, int index) {
    return new Coordinate(points.get(2 * index), points.get(2 * index + 1));
  }
}
