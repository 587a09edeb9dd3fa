package skyline.internal.render.svg;

import static org.joml.Math.lerp;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import skyline.internal.render.svg.markup.Markup;
import skyline.internal.render.svg.markup.PathData;
import skyline.internal.scene.appearance.Material;
import skyline.internal.scene.appearance.Rgb;
import skyline.internal.scene.appearance.Tint;

/** A hint of what the plinth is made of, in dashed lines: a noise filter would slow the rise. */
final class GrainLayer extends Layer {
  private static final int MOST_LINES = 24;

  private final Material stone = appearance.materials().plinth();
  private final Tint grain = appearance.detail().grain();

  /**
   * A set of lines, measured in the city's units.
   *
   * @param slope how far a line climbs for each unit along
   * @param wander how far it strays
   */
  private record Lines(
      double spacing,
      double slope,
      double wander,
      double thick,
      double dash,
      double gap,
      double opacity) {}

  GrainLayer(Layer drawing) {
    super(drawing);
  }

  /** The plinth's material with half of the grain that shows from afar. The lines add the rest. */
  Material ground() {
    double share = appearance.detail().texture().meanGrain() / 2 * grain.strength();
    Vector3d mixed = Phong.linear(stone.color()).lerp(Phong.linear(grain.color()), share);
    return stone.withColor(Rgb.ofLinear(mixed.x, mixed.y, mixed.z));
  }

  Markup draw(Quad face) {
    List<Lines> sets =
        switch (appearance.detail().texture()) {
          case PLAIN -> List.of();
          case BRUSHED -> List.of(new Lines(0.7, 0, 0, 0.2, 30, 30, 0.6));
          case GRANITE -> List.of(new Lines(0.5, 0, 0.2, 0.26, 0.27, 1, 1));
          case MARBLE ->
              List.of(
                  new Lines(7, 0.6, 0.8, 2, 99, 0, 0.18), new Lines(7, 0.6, 0.8, 0.22, 9, 2, 0.45));
          case WOOD -> List.of(new Lines(1.6, 0, 0.35, 0.4, 60, 4, 0.5));
        };
    Rgb color = phong.inTheOpen(stone.withColor(grain.color()), face.at(0.5, 0.5), face.normal());
    Markup svg = Markup.of("<g fill='none' stroke='{}'>", color);
    for (Lines set : sets) {
      Random random = new Random(1);
      Markup dashes = new Markup();
      for (int i = 0; i < 14; i++) {
        dashes.add(
            " {}", (i % 2 == 0 ? set.dash : set.gap) * lerp(0.3, 1.7, random.nextDouble()) * unit);
      }
      String style = "stroke-width='{}' stroke-opacity='{}' stroke-dasharray='{}'";
      svg.path(
          path(set, face, random), style, set.thick * unit, set.opacity * grain.strength(), dashes);
    }
    return svg.add("</g>");
  }

  private PathData path(Lines set, Quad face, Random random) {
    double length = face.lengthMm() / city.unitMm();
    double breadth = face.breadthMm() / city.unitMm();
    double apart = Math.max(set.spacing, (breadth + set.slope * length) / MOST_LINES);
    double step = set.slope > 0 ? breadth / 5 : set.wander > set.thick / 1.2 ? length / 12 : length;
    PathData path = new PathData();
    for (double start = -set.slope * length; start < breadth; start += apart) {
      List<Vector3dc> points = new ArrayList<>();
      double up = start + apart * random.nextDouble();
      double first = Math.min(length / 3, set.dash + set.gap) * random.nextDouble();
      for (double along = first; along < length + step; along += step) {
        double x = Math.min(along, length - set.thick);
        double y = up + set.slope * x + set.wander * (2 * random.nextDouble() - 1);
        if (y > set.thick / 2 && y < breadth - set.thick / 2) {
          points.add(face.at(x / length, y / breadth));
        }
      }
      if (points.size() > 1) {
        path.line(projection.points(points.toArray(new Vector3dc[0])));
      }
    }
    return path;
  }
}
