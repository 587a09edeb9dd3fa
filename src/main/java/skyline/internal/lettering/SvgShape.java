package skyline.internal.lettering;

import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.List;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.CoordinateList;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.GeometryFactory;
import org.locationtech.jts.operation.buffer.BufferOp;
import org.locationtech.jts.operation.buffer.BufferParameters;
import org.lwjgl.nanovg.NSVGImage;
import org.lwjgl.nanovg.NSVGPaint;
import org.lwjgl.nanovg.NSVGPath;
import org.lwjgl.nanovg.NSVGShape;
import org.lwjgl.nanovg.NanoSVG;
import org.lwjgl.system.MemoryUtil;
import skyline.internal.geometry.Regions;

/** The areas that an SVG shape's fill and stroke cover, through NanoSVG. */
final class SvgShape {
  private static final float DOTS_PER_INCH = 96;
  private static final double CURVE_TOLERANCE = 0.0003;

  /** Paint fainter than this is a shadow or a spacer. */
  private static final double FAINTEST = 0.2;

  private SvgShape() {}

  /** Takes SVG text with no style sheets, clones or clips, which NanoSVG would ignore. */
  static List<Layer> layers(String svg, LetteringFile file) {
    // The call that takes a String copies it to a stack that one long path would overflow.
    ByteBuffer text = MemoryUtil.memUTF8(svg);
    ByteBuffer units = MemoryUtil.memUTF8("px");
    NSVGImage image = NanoSVG.nsvgParse(text, units, DOTS_PER_INCH);
    MemoryUtil.memFree(text);
    MemoryUtil.memFree(units);
    List<Layer> layers = new ArrayList<>();
    if (image != null) {
      try {
        long next = MemoryUtil.memGetAddress(image.address() + NSVGImage.SHAPES);
        for (; next != 0; next = MemoryUtil.memGetAddress(next + NSVGShape.NEXT)) {
          paint(NSVGShape.create(next), layers, file);
        }
      } finally {
        NanoSVG.nsvgDelete(image);
      }
    }
    return layers;
  }

  private static void paint(NSVGShape shape, List<Layer> layers, LetteringFile file) {
    double size = Math.hypot(shape.bounds(2) - shape.bounds(0), shape.bounds(3) - shape.bounds(1));
    Pen pen = new Pen(CURVE_TOLERANCE * size);
    long next = MemoryUtil.memGetAddress(shape.address() + NSVGShape.PATHS);
    for (; next != 0; next = MemoryUtil.memGetAddress(next + NSVGPath.NEXT)) {
      NSVGPath path = NSVGPath.create(next);
      FloatBuffer points =
          MemoryUtil.memFloatBuffer(MemoryUtil.memGetAddress(next + NSVGPath.PTS), 2 * path.npts());
      pen.moveTo(point(points, 0));
      for (int i = 1; i + 2 < path.npts(); i += 3) {
        pen.cubicTo(point(points, i), point(points, i + 1), point(points, i + 2));
      }
    }
    if (!pen.isFinite() || !Float.isFinite(shape.strokeWidth())) {
      throw file.unusable("a number in it is out of range; save it again");
    }
    if (shows(shape.fill(), shape)) {
      boolean evenOdd = shape.fillRule() == NanoSVG.NSVG_FILLRULE_EVENODD;
      Regions.FillRule rule = evenOdd ? Regions.FillRule.EVEN_ODD : Regions.FillRule.NON_ZERO;
      layers.add(new Layer(Regions.fill(pen.outline(), rule), brightness(shape.fill())));
    }
    if (shows(shape.stroke(), shape)) {
      layers.add(new Layer(stroke(pen, shape), brightness(shape.stroke())));
    }
  }

  private static Geometry stroke(Pen pen, NSVGShape shape) {
    GeometryFactory jts = new GeometryFactory();
    List<Geometry> lines = new ArrayList<>();
    for (CoordinateList path : pen.paths()) {
      lines.add(
          path.size() > 1
              ? jts.createLineString(path.toCoordinateArray())
              : jts.createPoint(path.get(0)));
    }
    int cap =
        switch (shape.strokeLineCap()) {
          case NanoSVG.NSVG_CAP_ROUND -> BufferParameters.CAP_ROUND;
          case NanoSVG.NSVG_CAP_SQUARE -> BufferParameters.CAP_SQUARE;
          default -> BufferParameters.CAP_FLAT;
        };
    int join =
        switch (shape.strokeLineJoin()) {
          case NanoSVG.NSVG_JOIN_ROUND -> BufferParameters.JOIN_ROUND;
          case NanoSVG.NSVG_JOIN_BEVEL -> BufferParameters.JOIN_BEVEL;
          default -> BufferParameters.JOIN_MITRE;
        };
    BufferParameters style =
        new BufferParameters(
            BufferParameters.DEFAULT_QUADRANT_SEGMENTS, cap, join, shape.miterLimit());
    return BufferOp.bufferOp(jts.buildGeometry(lines), shape.strokeWidth() / 2.0, style);
  }

  private static boolean shows(NSVGPaint paint, NSVGShape shape) {
    double alpha = (paint.color() >>> 24) / 255.0;
    return paint.type() == NanoSVG.NSVG_PAINT_COLOR && alpha * shape.opacity() >= FAINTEST;
  }

  private static double brightness(NSVGPaint paint) {
    int abgr = paint.color();
    return (0.3 * (abgr & 255) + 0.59 * (abgr >> 8 & 255) + 0.11 * (abgr >> 16 & 255)) / 255;
  }

  /** SVG's y runs down. */
  private static Coordinate point(FloatBuffer points, int index) {
    return new Coordinate(points.get(2 * index), 0.0 - points.get(2 * index + 1));
  }
}
