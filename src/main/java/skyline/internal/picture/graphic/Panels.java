package skyline.internal.picture.graphic;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import skyline.internal.geometry.Outline;
import skyline.internal.lettering.Typeface;
import skyline.internal.scene.appearance.Backdrop;
import skyline.internal.scene.appearance.Rgb;

/** The viewer's panels, tooltips and notices. */
public final class Panels {
  private static final double CAP_HEIGHT = 10;
  private static final double LINE = 21;
  private static final double PADDING = 13;
  private static final double RADIUS = 7;
  private static final double SWATCH_ROOM = 17;

  private static final double SWATCH_ROUNDING = 0.25;
  private static final double BORDER_SHADE = 0.22;
  private static final double BORDER_OPACITY = 0.6;
  private static final double PLATE_SHADE = 0.03;
  private static final double PLATE_OPACITY = 0.85;

  private Panels() {}

  /**
   * A line of a panel: something to notice, then what it means. Either may be empty, or any text.
   *
   * @param swatch a colour to show before it
   */
  public record PanelLine(String strong, String quiet, @Nullable Rgb swatch) {
    public PanelLine(String strong, String quiet) {
      this(strong, quiet, null);
    }
  }

  /**
   * Rows in two columns, on a plate with a fine border. A row with one text starts at the left.
   *
   * @param density pixels to a point
   */
  public static Graphic of(
      List<PanelLine> rows, Typeface typeface, Backdrop backdrop, double density) {
    Inks inks = new Inks(backdrop);
    double cap = CAP_HEIGHT * density;
    double padding = PADDING * density;
    double secondColumn = 0;
    for (PanelLine row : rows) {
      if (!row.strong().isEmpty() && !row.quiet().isEmpty()) {
        double strong = Label.bold(row.strong(), typeface, cap, inks.strong()).width();
        secondColumn = Math.max(secondColumn, start(row, density) + strong + cap);
      }
    }
    int height = (int) Math.ceil(2 * padding + cap + (rows.size() - 1) * LINE * density);
    double right = 0;
    List<Graphic.Fill> fills = new ArrayList<>();
    for (int i = 0; i < rows.size(); i++) {
      PanelLine row = rows.get(i);
      double baseline = Math.rint(height - padding - cap - i * LINE * density);
      if (row.swatch() != null) {
        Box swatch = new Box(padding, baseline, padding + cap, baseline + cap);
        fills.add(new Graphic.Fill(Shapes.rounded(swatch, SWATCH_ROUNDING * cap), row.swatch(), 1));
      }
      double start = start(row, density);
      double second = row.strong().isEmpty() ? start : secondColumn;
      Label strong = Label.bold(row.strong(), typeface, cap, inks.strong());
      Label quiet = Label.regular(row.quiet(), typeface, cap, inks.quiet());
      fills.add(strong.at(start, baseline));
      fills.add(quiet.at(second, baseline));
      right = Math.max(right, Math.max(start + strong.width(), second + quiet.width()));
    }
    int width = (int) Math.ceil(right + padding);
    fills.addAll(0, plate(new Box(0, 0, width, height), inks, density));
    return new Graphic(0, 0, width, height, fills);
  }

  private static double start(PanelLine row, double density) {
    return (PADDING + (row.swatch() == null ? 0 : SWATCH_ROOM)) * density;
  }

  private static List<Graphic.Fill> plate(Box box, Inks inks, double density) {
    double border = Math.max(1, Math.rint(density));
    double radius = RADIUS * density;
    Outline inside = Shapes.rounded(box.padded(-border), radius - border);
    return List.of(
        new Graphic.Fill(
            Shapes.rounded(box, radius), inks.shade(BORDER_SHADE).color(), BORDER_OPACITY),
        new Graphic.Fill(inside, inks.shade(PLATE_SHADE).color(), PLATE_OPACITY));
  }
}
