package skyline.internal.layout;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import skyline.internal.calendar.Calendar;
import skyline.internal.calendar.Phrases;
import skyline.internal.geometry.Outline;
import skyline.internal.layout.Grid.Span;
import skyline.internal.lettering.Line;
import skyline.internal.lettering.Typeface;

/** Says where the years lie along a timeline, at the default size. */
record YearMarks(Footprint footprint, Typeface typeface) {
  private static final double CAPITAL_MM = 2.25;
  private static final double LEAST_CAPITAL_MM = 1.25;
  private static final double YEAR_BASELINE_MM = 5.9;
  private static final double TOTAL_BASELINE_MM = 2.9;
  private static final double TOTAL_OF_YEAR = 0.92;

  /** The share of the way from one name to the next that a name may fill. */
  private static final double FILL = 0.78;

  private static final double LINE_MM = 0.22;
  private static final double PRINTED_CAPITAL_MM = 3.5;
  private static final double PRINTED_UNDER_DAYS_MM = 7;

  /** The rim that a print needs, for its ticks and its years. */
  static final double PRINTED_RIM_MM = 8;

  private static final int[] STEPS = {1, 2, 5, 10, 20};

  /** For a picture's front. Of very many years, only some are named. */
  Outline names() {
    int step = step(LEAST_CAPITAL_MM);
    double size = Math.min(CAPITAL_MM, fitting(step, "2020"));
    Outline names = set(span -> isNamed(span, step) ? span.name() : "", size, YEAR_BASELINE_MM);
    return step > 1
        ? names
        : Outline.join(List.of(names, lines(TOTAL_BASELINE_MM, YEAR_BASELINE_MM + size)));
  }

  /** For a picture's front: each year's total under its name, if all have room. */
  Outline totals(Calendar calendar, Phrases phrases) {
    Function<Span, String> total =
        span -> span.year() == null ? "" : phrases.total(calendar.total(span.year()));
    double size = TOTAL_OF_YEAR * Math.min(CAPITAL_MM, fitting(1, "2020"));
    for (Span span : footprint.grid().axis()) {
      size = Math.min(size, fitting(1, total.apply(span)));
    }
    boolean hasRoom = step(LEAST_CAPITAL_MM) == 1 && size > LEAST_CAPITAL_MM / 2;
    return hasRoom ? set(total, size, TOTAL_BASELINE_MM) : Outline.EMPTY;
  }

  /** For a picture's top: a line between each year and the next, across all the strips. */
  Outline lines() {
    return lines(footprint.frontMm(), -footprint.frontMm());
  }

  private Outline lines(double fromMm, double toMm) {
    List<Span> axis = footprint.grid().axis();
    List<Outline> lines = new ArrayList<>();
    for (int i = 1; i < axis.size(); i++) {
      double x = footprint.xMm(axis.get(i).from());
      lines.add(Outline.rectangle(x - LINE_MM / 2, fromMm, x + LINE_MM / 2, toMm));
    }
    return Outline.join(lines);
  }

  /** For a print's front ledge: as many years as have room at a size that prints. */
  Outline printed() {
    int step = step(PRINTED_CAPITAL_MM);
    double baselineMm = footprint.frontMm() - PRINTED_UNDER_DAYS_MM;
    return set(
        span -> span.year() != null && isNamed(span, step) ? span.name() : "",
        PRINTED_CAPITAL_MM,
        baselineMm);
  }

  private static boolean isNamed(Span span, int step) {
    return span.year() == null ? step == 1 : span.year().first().getYear() % step == 0;
  }

  /** Every how many years a name of that size has room. */
  private int step(double capitalMm) {
    for (int step : STEPS) {
      if (fitting(step, "2020") >= capitalMm) {
        return step;
      }
    }
    return STEPS[STEPS.length - 1];
  }

  private double fitting(int years, String text) {
    int cells = footprint.grid().axis().get(0).to();
    return FILL * years * cells * footprint.pitchMm() / typeface.set(text).width();
  }

  /** One that would touch the one before, as beside a break, is left out. */
  private Outline set(Function<Span, String> textOf, double size, double baselineMm) {
    List<Outline> placed = new ArrayList<>();
    double endMm = footprint.topLengthMm() / 2;
    double freeMm = -endMm;
    for (Span span : footprint.grid().axis()) {
      Line line = typeface.set(textOf.apply(span));
      double x = footprint.xMm((span.from() + span.to()) / 2.0) - size * line.width() / 2;
      if (line.width() > 0 && x >= freeMm && x + size * line.width() <= endMm) {
        placed.add(line.outline().placed(size, x, baselineMm));
        freeMm = x + size * line.width();
      }
    }
    return Outline.join(placed);
  }
}
