package skyline.internal.render.svg;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.joml.Vector3dc;
import skyline.internal.scene.Rgb;
import skyline.internal.scene.SurfaceDetail;

/**
 * A hint of what the plinth is made of, in dashed lines: a noise filter would slow the rise.
 * Lengths are in the city's units.
 *
 * @param spacing between the lines
 * @param slope how far a line climbs for each unit along
 * @param wander how far it strays
 * @param dash the mean length of a dash
 * @param gap the mean length of a gap
 */
record Grain(
    double spacing,
    double slope,
    double wander,
    double width,
    double dash,
    double gap,
    double opacity) {
  private static final int MOST_LINES = 24;

  static Markup draw(DrawContext context, Quad face) {
    SurfaceDetail detail = context.appearance.detail();
    List<Grain> layers =
        switch (detail.texture()) {
          case PLAIN -> List.of();
          case BRUSHED -> List.of(new Grain(0.7, 0, 0, 0.2, 30, 30, 0.6));
          case GRANITE -> List.of(new Grain(0.5, 0, 0.2, 0.26, 0.27, 1, 1));
          case MARBLE ->
              List.of(
                  new Grain(7, 0.6, 0.9, 2, 99, 0, 0.13), new Grain(7, 0.6, 0.9, 0.22, 9, 2, 0.45));
          case WOOD -> List.of(new Grain(1.6, 0, 0.35, 0.4, 60, 4, 0.5));
        };
    Rgb color =
        context.phong.inTheOpen(
            context.appearance.materials().plinth().withColor(detail.grain().color()),
            face.at(0.5, 0.5),
            face.normal());
    Markup svg = new Markup();
    for (Grain layer : layers) {
      svg.add("<path fill='none' stroke='{}' stroke-width='{}'", color, layer.width * context.unit)
          .add(" stroke-opacity='{}'", layer.opacity * detail.grain().strength())
          .add(
              " stroke-dasharray='{}' d='{}'/>", layer.dashes(context), layer.lines(context, face));
    }
    return svg;
  }

  private Markup dashes(DrawContext context) {
    Random random = new Random(1);
    Markup dashes = new Markup();
    for (int i = 0; i < 14; i++) {
      double length = (i % 2 == 0 ? dash : gap) * (0.3 + 1.4 * random.nextDouble());
      dashes.add(i == 0 ? "{}" : " {}", length * context.unit);
    }
    return dashes;
  }

  private PathData lines(DrawContext context, Quad face) {
    double length = face.lengthMm() / context.city.unitMm();
    double breadth = face.breadthMm() / context.city.unitMm();
    double apart = Math.max(spacing, (breadth + slope * length) / MOST_LINES);
    double step = slope > 0 ? breadth / 5 : wander > 0.3 ? length / 12 : length;
    Random random = new Random(1);
    PathData lines = new PathData();
    for (double start = apart / 2 - slope * length; start < breadth; start += apart) {
      List<Vector3dc> points = new ArrayList<>();
      double up = start + apart * (random.nextDouble() - 0.5);
      for (double along = Math.min(length / 3, dash + gap) * random.nextDouble();
          along < length + step;
          along += step) {
        double strayed =
            up + slope * Math.min(along, length) + 2 * wander * (random.nextDouble() - 0.5);
        if (strayed > width / 2 && strayed < breadth - width / 2) {
          points.add(face.at(Math.min(0.995, along / length), strayed / breadth));
        }
      }
      if (points.size() > 1) {
        lines.line(context.projection.points(points.toArray(new Vector3dc[0])));
      }
    }
    return lines;
  }
}
