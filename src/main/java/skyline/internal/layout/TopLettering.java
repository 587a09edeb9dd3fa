package skyline.internal.layout;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.locationtech.jts.geom.Envelope;
import skyline.internal.calendar.Strip;
import skyline.internal.calendar.Wording;
import skyline.internal.geometry.Outline;
import skyline.internal.lettering.Typeface;

/** Arranges the plinth's top, from its centre and before --width scales it: years and months. */
final class TopLettering {
  /** The rim of the top around the grid. */
  static final double LEDGE_MM = 3.25;

  /** The rim at each end where the strips have years beside them. */
  static final double YEAR_LEDGE_MM = 17.5;

  private static final double YEAR_HEIGHT_MM = 4.4;
  private static final double YEAR_MARGIN_MM = 1.5;
  private static final double MONTH_HEIGHT_MM = 2.2;
  private static final double MONTH_WIDTH_MM = 3.5 * Grid.PITCH_MM;
  private static final double MONTH_MARGIN_MM = 0.6;

  private TopLettering() {}

  /** Each strip's year, to its left. */
  static Outline years(Grid grid, Typeface typeface) {
    List<Outline> years = new ArrayList<>();
    for (Strip strip : grid.strips()) {
      years.add(typeface.set(Integer.toString(strip.days().first().getYear())).outline());
    }
    Envelope ink = Outline.join(years).bounds();
    double size = sizeToFit(ink, YEAR_LEDGE_MM - 2 * YEAR_MARGIN_MM, YEAR_HEIGHT_MM);
    double x = -grid.lengthMm() / 2 - YEAR_MARGIN_MM - size * ink.getMaxX();
    for (int strip = 0; strip < years.size(); strip++) {
      double y = grid.rowCentreMm(strip, 3) - size * (ink.getMinY() + ink.getMaxY()) / 2;
      years.set(strip, years.get(strip).placed(size, x, y));
    }
    return Outline.join(years);
  }

  /** The months' names on the front ledge, each from its first week, where there is room. */
  static Outline months(Grid grid, Typeface typeface, double topLengthMm) {
    Strip front = grid.frontStrip();
    List<Outline> names = new ArrayList<>();
    List<Double> starts = new ArrayList<>();
    for (LocalDate day = front.days().first();
        front.days().contains(day) && front.week(day) < grid.weeks();
        day = day.withDayOfMonth(1).plusMonths(1)) {
      names.add(typeface.set(Wording.month(day.getMonth()).toUpperCase(Locale.ROOT)).outline());
      starts.add(grid.weekCentreMm(front.week(day)) - Grid.PITCH_MM / 2);
    }
    starts.add(topLengthMm / 2);
    Envelope ink = Outline.join(names).bounds();
    double size = sizeToFit(ink, MONTH_WIDTH_MM, MONTH_HEIGHT_MM);
    double y = -(grid.depthMm() + LEDGE_MM + size * (ink.getMinY() + ink.getMaxY())) / 2;
    List<Outline> marks = new ArrayList<>();
    for (int i = 0; i < names.size(); i++) {
      Outline mark = names.get(i).placed(size, starts.get(i), y);
      if (mark.bounds().getMaxX() + MONTH_MARGIN_MM < starts.get(i + 1)) {
        marks.add(mark);
      }
    }
    return Outline.join(marks);
  }

  private static double sizeToFit(Envelope ink, double widthMm, double heightMm) {
    return Math.min(widthMm / ink.getWidth(), heightMm / ink.getHeight());
  }
}
