package skyline.internal.logo.svg;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.CoordinateList;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.GeometryFactory;
import org.locationtech.jts.geom.LineString;
import org.locationtech.jts.geom.PrecisionModel;
import org.locationtech.jts.linearref.LengthIndexedLine;
import org.locationtech.jts.operation.buffer.BufferParameters;
import org.locationtech.jts.operation.buffer.OffsetCurveBuilder;
import skyline.internal.geometry.Outline;
import skyline.internal.geometry.Pen;

/** The area that a shape's stroke covers. */
record SvgStroke(SvgProperties properties, SvgViewport viewport) {
  private static final GeometryFactory JTS = new GeometryFactory();
  private static final double GRID_STEPS_PER_WIDTH = 1e6;
  private static final double DEFAULT_MITER_LIMIT = 4;

  /** A shape with more dashes than this has them too fine to print, and is stroked solid. */
  private static final int MOST_DASHES = 200;

  /** The rings may overlap, and are filled by the non-zero rule. */
  Outline around(Pen pen, double width) {
    List<Geometry> lines = new ArrayList<>();
    for (CoordinateList path : pen.paths()) {
      Coordinate[] points = path.toCoordinateArray();
      lines.add(points.length > 1 ? JTS.createLineString(points) : JTS.createPoint(points[0]));
    }
    // Rounding errors leave edges of next to no length, whose corners would point anywhere.
    PrecisionModel grid = new PrecisionModel(GRID_STEPS_PER_WIDTH / width);
    List<CoordinateList> borders = new ArrayList<>();
    for (Geometry line : dashes(lines)) {
      CoordinateList points = new CoordinateList();
      for (Coordinate point : line.getCoordinates()) {
        points.add(new Coordinate(grid.makePrecise(point.x), grid.makePrecise(point.y)), false);
      }
      BufferParameters style = style();
      if (line instanceof LineString path && path.isClosed() && points.size() > 2) {
        // A closed path has no caps. Going on over its first edge makes its last corner.
        points.add(points.get(1), false);
        style.setEndCapStyle(BufferParameters.CAP_FLAT);
      }
      // JTS's finished buffer loses parts of a line whose flat ends overlap it. The raw curve is
      // whole.
      OffsetCurveBuilder offset = new OffsetCurveBuilder(JTS.getPrecisionModel(), style);
      Coordinate[] curve = offset.getLineCurve(points.toCoordinateArray(), width / 2);
      borders.add(new CoordinateList(curve, false));
    }
    return Outline.closing(borders);
  }

  private List<Geometry> dashes(List<Geometry> lines) {
    double[] pattern = properties.numbers("stroke-dasharray", viewport.size());
    double length = JTS.buildGeometry(lines).getLength();
    // Twice through, since a pattern of odd length swaps dashes and gaps the second time.
    double period = 2 * Arrays.stream(pattern).sum();
    if (Arrays.stream(pattern).anyMatch(part -> part < 0)
        || !(period * MOST_DASHES > length * pattern.length && pattern.length < MOST_DASHES)) {
      return lines;
    }
    double offset = properties.number("stroke-dashoffset", viewport.size(), 0);
    List<Geometry> dashes = new ArrayList<>();
    for (Geometry line : lines) {
      double start = -((offset % period + period) % period);
      for (int i = 0; start < line.getLength(); i++) {
        double end = start + pattern[i % pattern.length];
        if (i % 2 == 0 && end >= 0 && line.getLength() > 0) {
          dashes.add(new LengthIndexedLine(line).extractLine(Math.max(0, start), end));
        }
        start = end;
      }
    }
    return dashes;
  }

  private BufferParameters style() {
    int cap =
        switch (properties.get("stroke-linecap")) {
          case "round" -> BufferParameters.CAP_ROUND;
          case "square" -> BufferParameters.CAP_SQUARE;
          default -> BufferParameters.CAP_FLAT;
        };
    int join =
        switch (properties.get("stroke-linejoin")) {
          case "round" -> BufferParameters.JOIN_ROUND;
          case "bevel" -> BufferParameters.JOIN_BEVEL;
          default -> BufferParameters.JOIN_MITRE;
        };
    double limit = properties.number("stroke-miterlimit", 1, DEFAULT_MITER_LIMIT);
    return new BufferParameters(
        BufferParameters.DEFAULT_QUADRANT_SEGMENTS, cap, join, Math.max(1, limit));
  }
}
