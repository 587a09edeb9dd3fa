package skyline.internal.layout;

import java.util.List;
import org.locationtech.jts.geom.Envelope;
import skyline.internal.geometry.Outline;
import skyline.internal.lettering.Line;

/**
 * Arranges the sloped faces, from their centres and before --width scales them: the logo and the
 * label at the front's left, the caption at its right, and the total on the back.
 */
final class SlopeLettering {
  private static final double CAPITAL_MM = 5.2;
  private static final double TOTAL_CAPITAL_MM = 4.6;
  private static final double LOGO_HEIGHT_MM = 7.8;
  private static final double LOGO_WIDTH_MM = 32;
  private static final double AFTER_LOGO_MM = 2.6;
  private static final double BEFORE_CAPTION_MM = 6;
  private static final double END_MARGIN_MM = 3;

  /** How far ink may lie from the face's middle line, leaving room for relief at the edges. */
  private static final double REACH_MM = 4.25;

  private final Outline logo;
  private final Outline label;
  private final Outline caption;
  private final Outline total;

  SlopeLettering(Outline logo, Line label, Line caption, Line total) {
    this.logo = sizedLogo(logo);
    this.label = sized(label, CAPITAL_MM);
    this.caption = sized(caption, CAPITAL_MM);
    this.total = sized(total, TOTAL_CAPITAL_MM);
  }

  /** The length of face on which nothing has to shrink. */
  double wantedLengthMm() {
    double front = labelStartMm() + width(label) + captionSpaceMm() + width(caption);
    return Math.max(front, width(total)) + 2 * END_MARGIN_MM;
  }

  /** The logo, the label and the caption. The two texts shrink together until they fit. */
  List<Outline> front(double lengthMm) {
    double end = lengthMm / 2 - END_MARGIN_MM;
    double room = 2 * end - labelStartMm() - captionSpaceMm();
    double fit = fit(width(label) + width(caption), room);
    return List.of(
        logo.placed(1, -end, 0),
        label.placed(fit, labelStartMm() - end, 0),
        caption.placed(fit, end - fit * width(caption), 0));
  }

  Outline back(double lengthMm) {
    double fit = fit(width(total), lengthMm - 2 * END_MARGIN_MM);
    return total.placed(fit, -fit * width(total) / 2, 0);
  }

  private double labelStartMm() {
    return logo.isEmpty() ? 0 : width(logo) + AFTER_LOGO_MM;
  }

  private double captionSpaceMm() {
    return label.isEmpty() || caption.isEmpty() ? 0 : BEFORE_CAPTION_MM;
  }

  private static double fit(double size, double room) {
    return size > room ? room / size : 1;
  }

  private static double width(Outline outline) {
    return outline.bounds().getWidth();
  }

  /** With its ink starting at x = 0 and its capitals centred on y = 0. */
  private static Outline sized(Line line, double capitalMm) {
    Envelope ink = line.outline().bounds();
    double reach = Math.max(ink.getMaxY() - 0.5, 0.5 - ink.getMinY());
    double size = capitalMm * fit(reach * capitalMm, REACH_MM);
    return line.outline().placed(size, -size * ink.getMinX(), -size / 2);
  }

  private static Outline sizedLogo(Outline logo) {
    Envelope ink = logo.bounds();
    double size = Math.min(LOGO_HEIGHT_MM / ink.getHeight(), LOGO_WIDTH_MM / ink.getWidth());
    return logo.placed(size, -size * ink.getMinX(), -size * (ink.getMinY() + ink.getMaxY()) / 2);
  }
}
