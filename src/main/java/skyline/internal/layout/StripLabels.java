package skyline.internal.layout;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.locationtech.jts.geom.Envelope;
import skyline.internal.calendar.Amount;
import skyline.internal.calendar.Phrases;
import skyline.internal.geometry.Outline;
import skyline.internal.lettering.Typeface;

/** Each strip's name over its total, set against the strip's left end, at the default size. */
final class StripLabels {

  private static final double BEFORE_MM = 2;
  private static final double AFTER_MM = 3;
  private static final double LINE_SPACING = 1.4;

  /** How far accents and descenders may reach beyond the capitals. */
  static final double STRAY_MM = 2.2;

  /**
   * The most of the top that a label may take, and the heights between which its capitals are set.
   */
  record Room(double widthMm, double depthMm, double leastMm, double mostMm) {}

  private record FittedName(List<String> lines, double capitalMm) {}

  private final Typeface typeface;
  private final Phrases phrases;
  private final List<FittedName> names = new ArrayList<>();
  private final double totalMm;
  private final double widthMm;

  /**
   * A long name shrinks. One that is still too long is wrapped, and then cut.
   *
   * @param allTotals those of every city in a set, so that all have one size
   */
  StripLabels(List<String> texts, List<Amount> allTotals, CityBuilder builder, Room room) {
    typeface = builder.typeface();
    phrases = builder.phrases();
    // A smaller total can be the longer one, by its decimals.
    Comparator<Amount> byLength = Comparator.comparingInt(total -> phrases.total(total).length());
    Amount longest = Collections.max(allTotals, byLength.thenComparing(Comparator.naturalOrder()));
    double totalWidth = typeface.set(phrases.total(longest)).width();
    totalMm = Math.min(room.leastMm(), room.widthMm() / totalWidth);
    double widestMm = totalMm * totalWidth;
    LineBreaks breaks = new LineBreaks(typeface, room.widthMm() / room.leastMm());
    for (String text : texts) {
      List<String> lines = breaks.of(Texts.shortened(text));
      double width = 0;
      for (String line : lines) {
        width = Math.max(width, typeface.set(line).width());
      }
      double fitting =
          Math.min(
              room.widthMm() / width, (room.depthMm() - totalMm) / (lines.size() * LINE_SPACING));
      double capitalMm = Math.min(fitting, room.mostMm());
      names.add(new FittedName(lines, capitalMm));
      widestMm = Math.max(widestMm, capitalMm * width);
    }
    widthMm = widestMm;
  }

  /** The rim that the labels need. */
  double ledgeMm() {
    return BEFORE_MM + widthMm + AFTER_MM;
  }

  Outline names(Footprint footprint) {
    List<Outline> lines = new ArrayList<>();
    for (int strip = 0; strip < names.size(); strip++) {
      FittedName name = names.get(strip);
      double y = footprint.stripCentreMm(strip) + depthMm(name) / 2 - name.capitalMm();
      for (String line : name.lines()) {
        lines.add(placed(line, name.capitalMm(), footprint, y));
        y -= LINE_SPACING * name.capitalMm();
      }
    }
    return Outline.join(lines);
  }

  Outline totals(List<Amount> totals, Footprint footprint) {
    List<Outline> lines = new ArrayList<>();
    for (int strip = 0; strip < names.size(); strip++) {
      double y = footprint.stripCentreMm(strip) - depthMm(names.get(strip)) / 2;
      lines.add(placed(phrases.total(totals.get(strip)), totalMm, footprint, y));
    }
    return Outline.join(lines);
  }

  private double depthMm(FittedName name) {
    return name.lines().size() * LINE_SPACING * name.capitalMm() + totalMm;
  }

  /** Ink that strays far from its line, as a pile of accents does, shrinks to stay on the top. */
  private Outline placed(String text, double capitalMm, Footprint footprint, double baselineMm) {
    Outline line = typeface.set(text).outline();
    Envelope ink = line.bounds();
    double reachMm = capitalMm * Math.max(ink.getMaxY() - 0.5, 0.5 - ink.getMinY());
    double fit = Math.min(1, (capitalMm / 2 + STRAY_MM) / Math.max(reachMm, capitalMm / 2));
    double size = Math.min(fit * capitalMm, widthMm / ink.getWidth());
    double y = baselineMm + (capitalMm - size) / 2;
    return line.placed(size, footprint.xMm(0) - AFTER_MM - size * ink.getMaxX(), y);
  }
}
