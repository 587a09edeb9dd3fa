package skyline.internal.geometry;

import java.util.ArrayList;
import java.util.List;
import org.locationtech.jts.geom.CoordinateList;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.util.AffineTransformation;

/**
 * A flat shape, x to the right and y up. Each ring is x0, y0, x1, y1 and so on, without repeating
 * its first point. Outer rings run counter-clockwise and holes clockwise.
 */
public record Outline(List<double[]> rings) {
  public static final Outline EMPTY = new Outline(List.of());

  /** A shape that may stand in many places, such as a glyph, with its origin at (x, y). */
  public record Placed(Outline shape, double x, double y) {
    public Outline outline() {
      return shape.placed(1, x, y);
    }
  }

  public static Outline rectangle(double left, double bottom, double right, double top) {
    return new Outline(List.of(new double[] {left, bottom, right, bottom, right, top, left, top}));
  }

  /** A ring for each path of three points or more. */
  public static Outline closing(List<CoordinateList> paths) {
    return new Outline(paths.stream().filter(path -> path.size() >= 3).map(Rings::of).toList());
  }

  /** The rings of all the parts, which may then overlap. */
  public static Outline join(List<Outline> parts) {
    List<double[]> rings = new ArrayList<>();
    for (Outline part : parts) {
      rings.addAll(part.rings);
    }
    return new Outline(rings);
  }

  public boolean isEmpty() {
    return rings.isEmpty();
  }

  /** Scaled about the origin, then moved. */
  public Outline placed(double scale, double x, double y) {
    List<double[]> placed = new ArrayList<>(rings.size());
    for (double[] ring : rings) {
      double[] moved = new double[ring.length];
      for (int i = 0; i < ring.length; i += 2) {
        moved[i] = ring[i] * scale + x;
        moved[i + 1] = ring[i + 1] * scale + y;
      }
      placed.add(moved);
    }
    return new Outline(placed);
  }

  /** Mapped point by point. A reflection turns the rings inside out. */
  public Outline transformed(AffineTransformation transform) {
    List<double[]> mapped = new ArrayList<>(rings.size());
    for (double[] ring : rings) {
      mapped.add(Rings.fromJts(transform.transform(Rings.toJts(ring)).getCoordinates()));
    }
    return new Outline(mapped);
  }

  /** Turned inside out: joined to a shape around it, it cuts a hole. */
  public Outline reversed() {
    return new Outline(rings.stream().map(Rings::reversed).toList());
  }

  public Envelope bounds() {
    Envelope bounds = new Envelope();
    for (double[] ring : rings) {
      bounds.expandToInclude(Rings.bounds(ring));
    }
    return bounds;
  }

  public int pointCount() {
    return rings.stream().mapToInt(ring -> ring.length / 2).sum();
  }

  public double area() {
    double area = 0;
    for (double[] ring : rings) {
      area += Rings.signedArea(ring);
    }
    return area;
  }

  /** The mean width of its strokes: a long band's area is its width times half its perimeter. */
  public double strokeWidth() {
    double perimeter = 0;
    for (double[] ring : rings) {
      perimeter += Rings.toJts(ring).getLength();
    }
    return 2 * area() / perimeter;
  }
}
