package skyline.internal.layout;

import java.util.ArrayList;
import java.util.List;
import org.locationtech.jts.geom.Envelope;
import skyline.internal.geometry.Outline;
import skyline.internal.lettering.Typeface;

/** Each strip's year to its left, on a rim that is the same for every print. */
final class PrintedYears {
  static final double LEDGE_MM = 17.5;

  private static final double HEIGHT_MM = 4.4;
  private static final double MARGIN_MM = 1.5;

  private PrintedYears() {}

  static Outline of(List<String> years, Footprint footprint, Typeface typeface) {
    List<Outline> lines = new ArrayList<>();
    for (String year : years) {
      lines.add(typeface.set(year).outline());
    }
    Envelope ink = Outline.join(lines).bounds();
    double size =
        Math.min((LEDGE_MM - 2 * MARGIN_MM) / ink.getWidth(), HEIGHT_MM / ink.getHeight());
    double x = footprint.xMm(0) - MARGIN_MM - size * ink.getMaxX();
    for (int strip = 0; strip < lines.size(); strip++) {
      double y = footprint.stripCentreMm(strip) - size * (ink.getMinY() + ink.getMaxY()) / 2;
      lines.set(strip, lines.get(strip).placed(size, x, y));
    }
    return Outline.join(lines);
  }
}
