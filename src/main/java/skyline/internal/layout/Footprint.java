package skyline.internal.layout;

import static org.joml.Math.clamp;

import skyline.internal.scene.city.Plinth;

/** Where a grid lies on the plinth's top, from its centre and at the default size. */
final class Footprint {
  /** What the streets of a picture add up to, so that a few strips hide none of each other. */
  private static final double ALL_STREETS_MM = 45;

  private static final double NARROWEST_STREET_MM = 4 * Grids.PITCH_MM;
  private static final double NARROWEST_LANE_STREET_MM = 6.5;
  private static final double WIDEST_STREET_MM = 20;

  /** Between lettering on the top and its edge. */
  private static final double CLEARANCE_MM = 0.5;

  private final Grid grid;
  private final Proportions proportions;
  private final double pitchMm;
  private final double topLengthMm;
  private final double leftMm;
  private final int streetRows;
  private final double topDepthMm;

  /**
   * Lettering lengthens the plinth as far as a year does. A picture's cells then grow to fill it,
   * and a print's keep their size.
   *
   * @param namesMm the room at the left for the strips' names
   * @param letteringMm the length of face on which no lettering has to shrink
   */
  Footprint(Grid grid, Purpose purpose, double namesMm, double letteringMm) {
    this.grid = grid;
    proportions = Proportions.of(purpose, grid);
    boolean print = purpose == Purpose.PRINT;
    double ledgeMm = proportions.ledgeMm();
    double leftLedgeMm = Math.max(namesMm, ledgeMm);
    double ledgesMm = leftLedgeMm + (print && !grid.compared() ? leftLedgeMm : ledgeMm);
    double wantedMm = Math.min(letteringMm, Grids.YEAR_LENGTH_MM + 2 * ledgeMm);
    pitchMm = Math.max(grid.pitchMm(), print ? 0 : (wantedMm - ledgesMm) / grid.length());
    topLengthMm = Math.max(grid.length() * pitchMm + ledgesMm, wantedMm);
    leftMm = leftLedgeMm - (grid.length() * pitchMm + ledgesMm) / 2;
    double overhangMm =
        namesMm > 0 ? Math.max(0, proportions.stripNames().depthMm() - stripDepthMm()) : 0;
    streetRows =
        (int) Math.ceil(Math.max(streetMm(grid, print), overhangMm + Grids.PITCH_MM) / pitchMm);
    double labelRimMm = overhangMm / 2 + StripLabels.STRAY_MM + CLEARANCE_MM;
    double rimMm = print && grid.isTimeline() ? YearMarks.PRINTED_RIM_MM : ledgeMm;
    topDepthMm = depthMm() + 2 * Math.max(rimMm, namesMm > 0 ? labelRimMm : 0);
  }

  /** A print saves room on the bed. */
  private static double streetMm(Grid grid, boolean print) {
    if (print) {
      return (grid.compared() ? 2 : 1) * Grids.PITCH_MM;
    }
    return clamp(
        grid.isTimeline() ? NARROWEST_LANE_STREET_MM : NARROWEST_STREET_MM,
        WIDEST_STREET_MM,
        ALL_STREETS_MM / grid.strips().size());
  }

  Grid grid() {
    return grid;
  }

  double pitchMm() {
    return pitchMm;
  }

  double topLengthMm() {
    return topLengthMm;
  }

  double footLengthMm() {
    return topLengthMm + 2 * proportions.slopeRunMm();
  }

  /** Where the cell {@code x} begins; its centre is half a cell on. */
  double xMm(double x) {
    return leftMm + x * pitchMm;
  }

  double rowCentreMm(int strip, double row) {
    return depthMm() / 2 - (strip * (grid.depth() + streetRows) + row + 0.5) * pitchMm;
  }

  double stripCentreMm(int strip) {
    return rowCentreMm(strip, (grid.depth() - 1) / 2.0);
  }

  /** The front of the foremost days. */
  double frontMm() {
    return -depthMm() / 2;
  }

  Plinth plinth(double scale) {
    return new Plinth(
        scale * footLengthMm(),
        scale * (topDepthMm + 2 * proportions.slopeRunMm()),
        scale * topLengthMm,
        scale * topDepthMm,
        scale * proportions.plinthHeightMm());
  }

  private double stripDepthMm() {
    return grid.depth() * pitchMm;
  }

  private double depthMm() {
    return (grid.strips().size() * (grid.depth() + streetRows) - streetRows) * pitchMm;
  }
}
