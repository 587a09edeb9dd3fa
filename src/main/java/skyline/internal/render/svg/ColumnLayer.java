package skyline.internal.render.svg;

import static skyline.internal.scene.appearance.ShadingConstants.EDGE_MM;

import java.util.List;
import skyline.internal.render.svg.ShadedColumn.Band;
import skyline.internal.render.svg.ShadedColumn.Wall;
import skyline.internal.render.svg.markup.Markup;
import skyline.internal.render.svg.markup.PathData;
import skyline.internal.render.svg.markup.WallGradients;

/** The columns, in as much detail as the file has room for. */
final class ColumnLayer extends Layer {
  static final double EDGE_OPACITY = 0.7;

  /** How far a colour may be off, out of 255. Each is tried in turn, until the columns fit. */
  private static final int[] TOLERANCES = {10, 15, 22, 32, 48, 70, 100, 150, 220, 400, 2000};

  /** Stripes and windows go too as the tolerance grows: those less tall than this for each step. */
  private static final double CELLS_PER_TOLERANCE = 0.008;

  private final WindowLayer windows = new WindowLayer(this);

  ColumnLayer(Layer drawing) {
    super(drawing);
  }

  Markup draw(List<ShadedColumn> columns, int mostBytes) {
    Markup svg = within(columns, TOLERANCES[0], mostBytes);
    for (int i = 1; i < TOLERANCES.length && svg.length() > mostBytes; i++) {
      svg =
          within(columns, TOLERANCES[i], i < TOLERANCES.length - 1 ? mostBytes : Integer.MAX_VALUE);
    }
    return svg;
  }

  /** It stops short once it is past that size. */
  private Markup within(List<ShadedColumn> columns, int tolerance, int mostBytes) {
    WallGradients gradients = new WallGradients(tolerance);
    double leastMm = CELLS_PER_TOLERANCE * tolerance * city.pitchMm();
    double edge = Math.max(EDGE_MM * phong.cellUnitMm * mm, 0.6 * pixel);
    Markup svg = Markup.of("<g class='{}' stroke-linejoin='bevel'", RiseAnimation.CITY);
    svg.add(" stroke-opacity='{}' stroke-width='{}'><g>", EDGE_OPACITY, edge);
    String wave = "";
    for (ShadedColumn column : columns) {
      if (svg.length() > mostBytes) {
        break;
      }
      String next = RiseAnimation.wave(projection, city, column);
      if (!next.equals(wave)) {
        wave = next;
        svg.add("</g><g style='{}'>", wave);
      }
      svg.add("<g stroke='{}'>", Markup.shortHex(column.edgeColor()));
      for (Wall wall : column.walls()) {
        wall(wall, gradients, leastMm, svg);
      }
      svg.add(windows.draw(column, leastMm));
      if (projection.faces(column.roof())) {
        svg.path(projection.path(column.roof()), "fill='{}'", gradients.flat(column.roofColor()));
      }
      svg.add("</g>");
    }
    return gradients.markup().add(svg).add("</g></g>");
  }

  /** A band that is too thin to tell takes the colour of the one above it. */
  private void wall(Wall wall, WallGradients gradients, double leastMm, Markup svg) {
    List<Band> bands = wall.bands();
    for (int i = 0, next = 1; i < bands.size(); i = next++) {
      while (next < bands.size() && bands.get(next).exposureMm() < leastMm / 2) {
        next++;
      }
      Band band = bands.get(i);
      Quad face = wall.face().band(next < bands.size() ? bands.get(next).top() : 0, band.top());
      // Left open, so that its foot has no bright edge.
      PathData path =
          new PathData().line(projection.points(face.b(), face.c(), face.d(), face.a()));
      String paint = gradients.paint(band.ramp());
      if (i == 0) {
        svg.path(path, "fill='{}'", paint);
      } else {
        svg.path(path, "fill='{}' stroke='{}'", paint, Markup.shortHex(band.edgeColor()));
      }
    }
  }
}
