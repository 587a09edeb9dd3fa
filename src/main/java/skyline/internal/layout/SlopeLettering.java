package skyline.internal.layout;

import static org.joml.Math.clamp;

import org.locationtech.jts.geom.Envelope;
import skyline.internal.geometry.Outline;
import skyline.internal.lettering.Typeface;

/**
 * Arranges the sloped faces, from their centres and at the default size: the logo and the label at
 * the front's left, the caption at its right, and a line in the middle of the back.
 */
final class SlopeLettering {
  private static final double LABEL_CAPITAL_MM = 5.2;
  private static final double BACK_CAPITAL_MM = 4.6;
  private static final double SHORT_CAPTION_WIDTH_MM = 20;
  private static final double LOGO_HEIGHT_MM = 7.8;
  private static final double LOGO_WIDTH_MM = 32;
  private static final double AFTER_LOGO_MM = 2.6;
  private static final double BEFORE_CAPTION_MM = 6;
  private static final double END_MARGIN_MM = 3;

  /** How far ink may lie from its middle line, leaving room for relief at the face's edges. */
  private static final double REACH_MM = 4.25;

  /** The lettering in its places. */
  record Placed(Outline logo, Outline label, Outline caption, Outline back) {}

  private final Outline logo;
  private final Outline label;
  private final Outline caption;
  private final Outline back;
  private final double captionCapitalMm;
  private final double frontLineMm;
  private final boolean rightToLeft;

  SlopeLettering(
      Outline logo, Texts texts, Typeface typeface, Proportions proportions, boolean rightToLeft) {
    this.rightToLeft = rightToLeft;
    Outline captionInk = typeface.set(texts.caption()).outline();
    double fitting = SHORT_CAPTION_WIDTH_MM / width(captionInk);
    captionCapitalMm = clamp(proportions.longCaptionMm(), proportions.shortCaptionMm(), fitting);
    frontLineMm = proportions.frontLineMm();
    this.logo = sizedLogo(logo);
    label = sized(typeface.set(texts.label()).outline(), LABEL_CAPITAL_MM);
    caption = sized(captionInk, captionCapitalMm);
    back = sized(typeface.set(texts.back()).outline(), BACK_CAPITAL_MM);
  }

  /** The length of face on which nothing has to shrink. */
  double wantedLengthMm() {
    double front = labelStartMm() + width(label) + captionSpaceMm() + width(caption);
    return Math.max(front, width(back)) + 2 * END_MARGIN_MM;
  }

  /** The label shrinks to fit. Once it is as small as the caption, the two shrink together. */
  Placed on(double lengthMm) {
    double end = lengthMm / 2 - END_MARGIN_MM;
    double room = 2 * end - labelStartMm() - captionSpaceMm();
    double labelAsSmall = width(label) * captionCapitalMm / LABEL_CAPITAL_MM;
    double captionFit = fit(labelAsSmall + width(caption), room);
    double labelFit = fit(width(label), Math.max(0, room - captionFit * width(caption)));
    double backFit = fit(width(back), 2 * end);
    return new Placed(
        onFront(logo, 1, -end),
        onFront(label, labelFit, labelStartMm() - end),
        onFront(caption, captionFit, end - captionFit * width(caption)),
        back.placed(backFit, -backFit * width(back) / 2, 0));
  }

  /** The front reads from the right where its language does. */
  private Outline onFront(Outline piece, double fit, double x) {
    return piece.placed(fit, rightToLeft ? -x - fit * width(piece) : x, frontLineMm);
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
  private static Outline sized(Outline line, double capitalMm) {
    Envelope ink = line.bounds();
    double reach = Math.max(ink.getMaxY() - 0.5, 0.5 - ink.getMinY());
    double size = capitalMm * fit(reach * capitalMm, REACH_MM);
    return line.placed(size, -size * ink.getMinX(), -size / 2);
  }

  private static Outline sizedLogo(Outline logo) {
    Envelope ink = logo.bounds();
    double size = Math.min(LOGO_HEIGHT_MM / ink.getHeight(), LOGO_WIDTH_MM / ink.getWidth());
    return logo.placed(size, -size * ink.getMinX(), -size * (ink.getMinY() + ink.getMaxY()) / 2);
  }
}
