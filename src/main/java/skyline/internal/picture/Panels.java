package skyline.internal.picture;

import java.util.List;
import skyline.internal.scene.Backdrop;

/** The viewer's cards: panels, tooltips and notices. */
public final class Panels {
  private static final double CAP_HEIGHT = 10;
  private static final double LINE = 21;
  private static final double PADDING = 13;

  private Panels() {}

  /** A line of a card: something to notice, then what it means. Either may be empty. */
  public record Row(String strong, String quiet) {}

  /**
   * Rows in two columns.
   *
   * @param density pixels to a point
   */
  public static Graphic of(List<Row> rows, Backdrop backdrop, double density) {
    double cap = CAP_HEIGHT * density;
    double padding = PADDING * density;
    double indent = 0;
    for (Row row : rows) {
      if (!row.strong().isEmpty() && !row.quiet().isEmpty()) {
        indent = Math.max(indent, GraphicBuilder.width(row.strong(), cap) + cap);
      }
    }
    double height = 2 * padding + cap + (rows.size() - 1) * LINE * density;
    double baseline = height - padding - cap;
    double width = 0;
    GraphicBuilder builder = new GraphicBuilder(backdrop);
    for (Row row : rows) {
      builder.strong(row.strong(), padding, baseline, cap);
      builder.quiet(row.quiet(), padding + indent, baseline, cap);
      width =
          Math.max(
              width,
              Math.max(
                  GraphicBuilder.width(row.strong(), cap),
                  indent + GraphicBuilder.width(row.quiet(), cap)));
      baseline -= LINE * density;
    }
    return builder.onCard(width + 2 * padding, height, 7 * density);
  }
}
