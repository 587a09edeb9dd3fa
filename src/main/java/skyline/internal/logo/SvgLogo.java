package skyline.internal.logo;

import java.util.Set;
import org.locationtech.jts.geom.util.AffineTransformation;
import skyline.internal.geometry.Outline;
import skyline.internal.geometry.Regions;
import skyline.internal.lettering.InputFile;
import skyline.internal.logo.svg.Drawing;
import skyline.internal.logo.svg.SvgReader;
import skyline.internal.report.Reporter;

/** An SVG file's ink. */
final class SvgLogo {
  private static final int MOST_CROSSINGS = 100_000;
  private static final int MOST_QUOTED_CHARACTERS = 60;

  /** SVG's y runs down. */
  private static final AffineTransformation UPRIGHT = AffineTransformation.scaleInstance(1, -1);

  private SvgLogo() {}

  static Outline read(InputFile file, Reporter reporter) {
    SvgReader reader = new SvgReader(file);
    Drawing drawing = reader.drawing().transformed(UPRIGHT);
    if (Regions.crossesMoreThan(MOST_CROSSINGS, drawing.edges())) {
      throw file.unusable("its edges pass the limit of 100,000 crossings; unite its shapes");
    }
    Inking.Result ink = Inking.of(drawing);
    if (ink.area().isEmpty()) {
      throw file.unusable("it has no visible shapes on its page");
    }
    Set<String> unread = reader.unreadPaints();
    if (!unread.isEmpty()) {
      String colors = String.join(", ", unread).replaceAll("[\\p{Cntrl}`]", " ");
      String quoted = colors.substring(0, Math.min(colors.length(), MOST_QUOTED_CHARACTERS));
      String advice = "use a colour's name, hexadecimal, rgb() or hsl()";
      file.warn(
          reporter, "has paint that cannot be read, and counts as ink: " + quoted + "; " + advice);
    }
    if (ink.lostMark() || Slab.isBlankRectangle(ink.area())) {
      String advice = "remove its background, or use a version in one colour";
      file.warn(reporter, "comes out as a blank slab; " + advice);
    }
    return Regions.outline(ink.area());
  }
}
