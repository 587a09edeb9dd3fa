package skyline.internal.render.svg;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.StringJoiner;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import skyline.internal.scene.Material;
import skyline.internal.scene.Rgb;
import skyline.internal.scene.SurfaceDetail;

/** A hint of what the plinth is made of, in a few lines: a noise filter would slow the rise. */
final class Grain {
  private final View view;
  private final Side side;
  private final Random random;
  private final Markup svg = new Markup();

  private Grain(View view, Side side) {
    this.view = view;
    this.side = side;
    Vector3d normal = side.normal();
    random = new Random(Math.round(normal.dot(7919, 104_729, 1_299_709)));
  }

  static Markup draw(View view, Defs defs, Side side) {
    SurfaceDetail finish = view.appearance.detail();
    if (finish.texture() == SurfaceDetail.Texture.PLAIN || finish.grain().strength() == 0) {
      return new Markup();
    }
    Material grain = view.appearance.materials().plinth().withColor(finish.grain().color());
    Grain drawing = new Grain(view, side);
    Rgb color = view.shading.plain(grain, side.at(0.5, 0.5), side.normal());
    drawing.svg.open("g", "fill", "none", "stroke", color);
    switch (finish.texture()) {
      case BRUSHED -> drawing.scratches();
      case GRANITE -> drawing.flecks();
      case MARBLE -> drawing.veins(defs);
      default -> drawing.rings();
    }
    return drawing.svg.close("g");
  }

  private void scratches() {
    PathData lines = new PathData();
    for (int i = count(22); i > 0; i--) {
      double up = 0.03 + 0.94 * random.nextDouble();
      double middle = random.nextDouble();
      double half = 0.1 + 0.3 * random.nextDouble();
      lines.line(
          view.lens.see(
              side.at(Math.max(0, middle - half), up), side.at(Math.min(1, middle + half), up)));
    }
    stroke(lines, 0.13, 0.85, "");
  }

  /** Dots along lines of unequal slope, so that they fall into no pattern. */
  private void flecks() {
    PathData lines = new PathData();
    int count = count(16);
    for (int i = 0; i < count; i++) {
      double from = (i + 0.5) / count;
      double to = Math.max(0.03, Math.min(0.97, from + 6 * (random.nextDouble() - 0.5) / count));
      double left = 0.003 + 0.03 * random.nextDouble();
      lines.line(
          view.lens.see(
              side.at(i % 2 == 0 ? left : 1 - left, from),
              side.at(i % 2 == 0 ? 0.997 : 0.003, to)));
    }
    StringJoiner dots = new StringJoiner(",", "stroke-dasharray:", "");
    for (int i = 0; i < 11; i++) {
      dots.add(Markup.number(view.unit * (0.12 + 0.25 * random.nextDouble())));
      dots.add(Markup.number(view.unit * (0.3 + 2.6 * random.nextDouble())));
    }
    stroke(lines, 0.24, 0.9, dots.toString());
  }

  /** Wandering lines in a soft halo, whose cores come and go. */
  private void veins(Defs defs) {
    PathData lines = new PathData();
    int veins = (int) Math.min(10, 1 + side.lengthMm() / (14 * view.unitMm));
    for (int vein = 0; vein < veins; vein++) {
      lines.line(view.lens.see(vein((vein + random.nextDouble()) / veins)));
    }
    String shape = defs.shape(lines);
    double strength = view.appearance.detail().grain().strength();
    svg.open("g", "stroke-linecap", "round", "stroke-opacity", 0.055 * strength);
    for (double widthMm = 2.4; widthMm > 0.2; widthMm *= 0.58) {
      svg.add("use", "href", shape, "stroke-width", widthMm * view.unit);
    }
    StringJoiner runs = new StringJoiner(",");
    for (double runMm : new double[] {7, 1.5, 3, 4, 11, 2.5}) {
      runs.add(Markup.number(runMm * view.unit));
    }
    svg.add(
        "use",
        "href",
        shape,
        "stroke-width",
        0.12 * view.unit,
        "stroke-opacity",
        0.28 * strength,
        "stroke-dasharray",
        runs);
    svg.close("g");
  }

  private Vector3dc[] vein(double start) {
    double stepMm = side.breadthMm() / 7;
    double marginAlong = view.unitMm / side.lengthMm();
    double marginUp = view.unitMm / side.breadthMm();
    double course = 0.15 + 0.75 * random.nextDouble();
    double heading = course;
    double along = Math.max(marginAlong, Math.min(1 - marginAlong, start));
    double up = marginUp;
    List<Vector3dc> points = new ArrayList<>();
    do {
      points.add(side.at(along, up));
      heading = course + 0.75 * (heading - course) + 1.1 * (random.nextDouble() - 0.5);
      along += stepMm * Math.cos(heading) / side.lengthMm();
      up = Math.max(marginUp, up + stepMm * Math.sin(heading) / side.breadthMm());
    } while (points.size() < 22 && up < 1 - marginUp && Math.abs(along - 0.5) < 0.5 - marginAlong);
    return points.toArray(new Vector3dc[0]);
  }

  private void rings() {
    PathData lines = new PathData();
    int count = count(7);
    double phase = 6 * random.nextDouble();
    for (int i = 0; i < count; i++) {
      Vector3dc[] points = new Vector3dc[13];
      for (int step = 0; step < points.length; step++) {
        double wave = 0.3 * Math.sin(phase + 0.8 * step + 0.5 * i) + 0.1 * random.nextDouble();
        points[step] = side.at(0.003 + 0.994 * step / 12, (i + 0.45 + wave) / count);
      }
      lines.line(view.lens.see(points));
    }
    stroke(lines, 0.35, 0.5, "");
  }

  /** That many lines on a slope, and twice as many on a broad top. */
  private int count(int onSlope) {
    return (int) (onSlope * Math.max(1, Math.min(2, side.breadthMm() / (20 * view.unitMm))));
  }

  private void stroke(PathData lines, double widthMm, double opacity, String style) {
    svg.path(
        lines,
        "stroke-width",
        widthMm * view.unit,
        "stroke-opacity",
        opacity * view.appearance.detail().grain().strength(),
        "style",
        style);
  }
}
