package skyline.internal.render.svg;

import static skyline.internal.scene.ShadingConstants.EDGE_MM;

import java.util.List;

/** The columns, in as much detail as the file has room for. */
final class ColumnLayer {
  /**
   * Each is tried in turn. It is how far a colour may be off, out of 255, and scales LEAST_BAND.
   */
  private static final int[] TOLERANCES = {8, 12, 16, 21, 27, 36, 50, 100, 200, 400, 2000};

  /** A band in sight is kept if it is this tall for each step of tolerance, in cells. */
  private static final double LEAST_BAND = 0.008;

  private final DrawContext context;
  private final List<ShadedColumn> columns;
  private final Windows windows;

  ColumnLayer(DrawContext context, List<ShadedColumn> columns) {
    this.context = context;
    this.columns = columns;
    windows = new Windows(context);
  }

  Markup draw(int mostBytes) {
    Markup svg = within(TOLERANCES[0]);
    for (int i = 1; i < TOLERANCES.length && svg.length() > mostBytes; i++) {
      svg = within(TOLERANCES[i]);
    }
    return svg;
  }

  private Markup within(int tolerance) {
    WallGradients gradients = new WallGradients(tolerance);
    double leastMm = LEAST_BAND * tolerance * context.city.pitchMm();
    Markup svg = Markup.of("<g class='{}' stroke-linejoin='bevel'", RiseAnimation.CITY);
    svg.add(
        " stroke-opacity='.7' stroke-width='{}'><g>",
        Math.max(EDGE_MM * context.unit, 0.6 * context.pixel));
    String wave = "";
    for (ShadedColumn column : columns) {
      String next = RiseAnimation.wave(context, column);
      if (!next.equals(wave)) {
        wave = next;
        svg.add("</g><g style='{}'>", wave);
      }
      svg.add("<g stroke='{}'>", Markup.shortHex(column.edgeColor));
      for (ShadedColumn.Wall wall : column.walls) {
        svg.add(wall(wall, gradients, leastMm));
      }
      svg.add(windows.on(column, 1.5 * leastMm));
      if (context.projection.faces(column.roof)) {
        svg.add(
            "<path fill='{}' d='{}'/>",
            gradients.flat(column.roofColor),
            context.path(column.roof));
      }
      svg.add("</g>");
    }
    return gradients.markup().add(svg).add("</g></g>");
  }

  /** A band that is too thin to tell takes the colour of the one above it. */
  private Markup wall(ShadedColumn.Wall wall, WallGradients gradients, double leastMm) {
    Markup svg = new Markup();
    List<ShadedColumn.Band> bands = wall.bands();
    for (int i = 0, next = 1; i < bands.size(); i = next++) {
      while (next < bands.size() && bands.get(next).seenMm() < leastMm) {
        next++;
      }
      ShadedColumn.Band band = bands.get(i);
      Quad face = wall.face().band(next < bands.size() ? bands.get(next).top() : 0, band.top());
      // Left open, so that its foot has no bright edge.
      PathData path =
          new PathData().line(context.projection.points(face.b(), face.c(), face.d(), face.a()));
      svg.add("<path fill='{}' d='{}'", gradients.paint(band.ramp()), path);
      svg.add(
          i == 0
              ? Markup.of("/>")
              : Markup.of(" stroke='{}'/>", Markup.shortHex(band.edgeColor())));
    }
    return svg;
  }
}
