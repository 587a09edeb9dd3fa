package skyline.internal.layout;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Envelope;
import skyline.internal.calendar.Amount;
import skyline.internal.calendar.Parts;
import skyline.internal.geometry.Outline;
import skyline.internal.lettering.Typeface;
import skyline.internal.scene.city.Inscription.Face;

/**
 * What the plinth's top says. Named strips have their names and totals, except that a print's years
 * stand alone, on a rim that is the same for every print. A print also has its ticks here.
 */
final class TopLettering {
  private static final double YEAR_LEDGE_MM = 17.5;
  private static final double YEAR_HEIGHT_MM = 4.4;
  private static final double YEAR_MARGIN_MM = 1.5;

  /** Years whose strokes are finer than one line of a nozzle are left out. */
  private static final double NOZZLE_MM = 0.4;

  private final Typeface typeface;
  private final boolean print;
  private final List<String> printedYears;
  private final @Nullable StripLabels labels;

  TopLettering(Grid grid, List<Amount> allTotals, Series series, Purpose purpose) {
    typeface = series.builder().typeface();
    Parts parts = series.whole().parts();
    List<String> names =
        grid.names().stream()
            .map(name -> series.builder().phrases().part(parts == null ? "" : parts.key(), name))
            .toList();
    print = purpose == Purpose.PRINT;
    printedYears = print && !grid.compared() ? grid.names() : List.of();
    StripLabels.Room room = Proportions.of(purpose, grid).stripNames();
    boolean labelled = !grid.names().isEmpty() && printedYears.isEmpty();
    labels = labelled ? new StripLabels(names, allTotals, series.builder(), room) : null;
  }

  /** The room that it needs to the left of the strips. */
  double ledgeMm() {
    if (labels != null) {
      return labels.ledgeMm();
    }
    return printedYears.isEmpty() ? 0 : YEAR_LEDGE_MM;
  }

  /** The names that stand over totals. */
  Outline names(Footprint footprint) {
    return labels == null ? Outline.EMPTY : labels.names(footprint);
  }

  void inscribe(Inscriber inscriber, Footprint footprint, List<Amount> totals, double scale) {
    Outline figures = labels == null ? Outline.EMPTY : labels.totals(totals, footprint);
    if (!print) {
      inscriber.shallow(Face.TOP, names(footprint));
      inscriber.flat(Face.TOP, figures);
      return;
    }
    List<Outline> pieces = new ArrayList<>(List.of(names(footprint), figures));
    Outline years =
        footprint.grid().isTimeline()
            ? new YearMarks(footprint, typeface).printed()
            : years(footprint);
    if (!years.isEmpty() && scale * years.strokeWidth() >= NOZZLE_MM) {
      pieces.add(years);
    }
    if (scale * AxisMarks.TICK_WIDTH_MM >= PrintChecks.THINNEST_STROKE_MM) {
      pieces.add(AxisMarks.ticks(footprint));
    }
    inscriber.top(Outline.join(pieces));
  }

  private Outline years(Footprint footprint) {
    List<Outline> lines = new ArrayList<>();
    for (String year : printedYears) {
      lines.add(typeface.set(year).outline());
    }
    Envelope ink = Outline.join(lines).bounds();
    double widthMm = YEAR_LEDGE_MM - 2 * YEAR_MARGIN_MM;
    double size = Math.min(widthMm / ink.getWidth(), YEAR_HEIGHT_MM / ink.getHeight());
    double x = footprint.xMm(0) - YEAR_MARGIN_MM - size * ink.getMaxX();
    for (int strip = 0; strip < lines.size(); strip++) {
      double y = footprint.stripCentreMm(strip) - size * (ink.getMinY() + ink.getMaxY()) / 2;
      lines.set(strip, lines.get(strip).placed(size, x, y));
    }
    return Outline.join(lines);
  }
}
