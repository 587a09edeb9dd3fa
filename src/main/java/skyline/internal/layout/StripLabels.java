package skyline.internal.layout;

import java.util.ArrayList;
import java.util.List;
import org.locationtech.jts.geom.Envelope;
import skyline.internal.calendar.Wording;
import skyline.internal.geometry.Outline;
import skyline.internal.lettering.Typeface;

/** Each strip's name over its total, to the strip's left, all in one size. */
final class StripLabels {
  /** The depth of the plinth's top that one label may take. */
  static final double DEPTH_MM = 17.5;

  private static final double MARGIN_MM = 2.5;
  private static final double LINE_SPACING = 1.4;

  /** A total's height as a share of a name's, unless that would be too small. */
  private static final double TOTAL_SHARE = 0.75;

  /** The widest that a name may be, and the heights between which its capitals are set. */
  record Room(double widthMm, double leastMm, double mostMm) {}

  private final Typeface typeface;
  private final List<List<String>> names = new ArrayList<>();
  private final double nameMm;
  private final double totalMm;
  private final double widthMm;

  /**
   * Names shrink until the longest fits. One that is still too long is wrapped, and then cut.
   *
   * @param largestTotal makes room for any total, so that a set of cities has one size
   */
  StripLabels(List<String> texts, long largestTotal, Typeface typeface, Room room) {
    this.typeface = typeface;
    LineBreaks breaks = new LineBreaks(typeface, room.widthMm() / room.leastMm());
    double widest = 0;
    int mostLines = 1;
    for (String text : texts) {
      List<String> lines = breaks.of(text);
      names.add(lines);
      mostLines = Math.max(mostLines, lines.size());
      for (String line : lines) {
        widest = Math.max(widest, typeface.set(line).width());
      }
    }
    double fitting = Math.min(room.widthMm() / widest, DEPTH_MM / (mostLines * LINE_SPACING + 1));
    nameMm = Math.min(fitting, room.mostMm());
    double total = typeface.set(Wording.number(largestTotal)).width();
    double legibleMm = Math.max(TOTAL_SHARE * nameMm, Math.min(room.leastMm(), nameMm));
    totalMm = Math.min(legibleMm, room.widthMm() / total);
    widthMm = Math.max(widest * nameMm, total * totalMm);
  }

  /** The rim that the labels need. */
  double ledgeMm() {
    return widthMm + 2 * MARGIN_MM;
  }

  Outline names(Footprint footprint) {
    List<Outline> lines = new ArrayList<>();
    for (int strip = 0; strip < names.size(); strip++) {
      double y = footprint.stripCentreMm(strip) + depthMm(strip) / 2 - nameMm;
      for (String line : names.get(strip)) {
        lines.add(placed(line, nameMm, footprint, y));
        y -= LINE_SPACING * nameMm;
      }
    }
    return Outline.join(lines);
  }

  Outline totals(List<Long> totals, Footprint footprint) {
    List<Outline> lines = new ArrayList<>();
    for (int strip = 0; strip < names.size(); strip++) {
      double y = footprint.stripCentreMm(strip) - depthMm(strip) / 2;
      lines.add(placed(Wording.number(totals.get(strip)), totalMm, footprint, y));
    }
    return Outline.join(lines);
  }

  private double depthMm(int strip) {
    return names.get(strip).size() * LINE_SPACING * nameMm + totalMm;
  }

  /** Ink that strays far from its line, as a pile of accents does, is shrunk to stay on the top. */
  private Outline placed(String text, double capitalMm, Footprint footprint, double baselineMm) {
    Outline line = typeface.set(text).outline();
    Envelope ink = line.bounds();
    double reach = Math.max(ink.getMaxY() / LINE_SPACING, -ink.getMinY() / (LINE_SPACING - 1));
    double size = Math.min(capitalMm / Math.max(1, reach), widthMm / ink.getWidth());
    return line.placed(
        size, footprint.xMm(0) - MARGIN_MM - widthMm - size * ink.getMinX(), baselineMm);
  }
}
