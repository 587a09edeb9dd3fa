package skyline.internal.layout;

import java.util.ArrayList;
import java.util.List;
import org.locationtech.jts.geom.Envelope;
import skyline.internal.geometry.Outline;
import skyline.internal.layout.Grid.Span;
import skyline.internal.lettering.Typeface;

/** Says where the months lie along the strips, at the default size. */
final class AxisMarks {
  static final double TICK_WIDTH_MM = 0.9;

  private static final double TICK_LENGTH_MM = 1.8;

  /** From the foremost days to a tick, which keeps it clear of the solid's seam. */
  private static final double TICK_MARGIN_MM = 0.9;

  private static final double CAPITAL_MM = 2.25;
  private static final double BASELINE_MM = 3.7;

  /** The share of its span that a name may fill. */
  private static final double FILL = 0.78;

  private AxisMarks() {}

  /** For a picture: names along the top of the front. Those of cut-off months are left out. */
  static Outline names(Footprint footprint, Typeface typeface) {
    List<Span> spans = footprint.grid().axis();
    List<Outline> names = new ArrayList<>();
    double[] fitting = new double[spans.size()];
    double size = CAPITAL_MM;
    for (int i = 0; i < spans.size(); i++) {
      Span span = spans.get(i);
      names.add(typeface.set(span.name()).outline());
      double roomMm = FILL * (span.to() - span.from()) * footprint.pitchMm();
      fitting[i] = roomMm / names.get(i).bounds().getWidth();
      // One at either end may be cut off.
      boolean isWhole =
          (i > 0 && i < spans.size() - 1)
              || (spans.size() > 2
                  && span.to() - span.from() >= spans.get(1).to() - spans.get(1).from());
      size = isWhole ? Math.min(size, fitting[i]) : size;
    }
    List<Outline> placed = new ArrayList<>();
    for (int i = 0; i < spans.size(); i++) {
      if (fitting[i] >= size) {
        Envelope ink = names.get(i).bounds();
        double middleMm = footprint.xMm((spans.get(i).from() + spans.get(i).to()) / 2.0);
        double x = middleMm - size * (ink.getMinX() + ink.getMaxX()) / 2;
        placed.add(names.get(i).placed(size, x, BASELINE_MM));
      }
    }
    return Outline.join(placed);
  }

  /** For a print: a tick on the front ledge where each month or year begins, and one at the end. */
  static Outline ticks(Footprint footprint) {
    List<Outline> ticks = new ArrayList<>();

    for (Span span : footprint.grid().axis()) {
      ticks.add(tick(footprint, span.from()));
    }
    ticks.add(tick(footprint, footprint.grid().length()));
    return Outline.join(ticks);
  }

  private static Outline tick(Footprint footprint, int cell) {
    double x = footprint.xMm(cell);
    double back = footprint.frontMm() - TICK_MARGIN_MM;
    return Outline.rectangle(
        x - TICK_WIDTH_MM / 2, back - TICK_LENGTH_MM, x + TICK_WIDTH_MM / 2, back);
  }
}
