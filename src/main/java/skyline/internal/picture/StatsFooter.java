package skyline.internal.picture;

import java.util.List;
import skyline.internal.calendar.Statistics;
import skyline.internal.calendar.Wording;
import skyline.internal.scene.Backdrop;

/** The total, the best day and the longest streak, along the bottom of a picture. */
public final class StatsFooter {
  private StatsFooter() {}

  /** Each figure and its meaning. */
  public static List<Panels.Row> rows(Statistics stats) {
    return List.of(
        new Panels.Row(
            Wording.number(stats.total()), stats.total() == 1 ? "contribution" : "contributions"),
        new Panels.Row(
            Wording.number(stats.bestCount()),
            stats.total() == 0 ? "best day" : "best day, " + Wording.date(stats.bestDay())),
        new Panels.Row(Wording.counted(stats.longestStreak(), "day"), "longest streak"));
  }

  /** The share of a picture's height that the footer needs. */
  public static double share(int width, int height) {
    return Math.min(0.14, 0.11 * width / height);
  }

  public static Graphic of(Statistics stats, Backdrop backdrop, int width, int height) {
    double band = share(width, height) * height;
    double large = 0.26 * band;
    double small = 0.125 * band;
    List<Panels.Row> rows = rows(stats);
    double slot = 0;
    for (Panels.Row row : rows) {
      slot =
          Math.max(
              slot,
              0.4 * band
                  + Math.max(
                      GraphicBuilder.width(row.strong(), large),
                      GraphicBuilder.width(row.quiet(), small)));
    }
    double fit = Math.min(1, 0.96 * width / (slot * rows.size()));
    GraphicBuilder builder = new GraphicBuilder(backdrop);
    for (int i = 0; i < rows.size(); i++) {
      Panels.Row row = rows.get(i);
      double middle = (i + 0.5) * slot * fit;
      builder.strong(
          row.strong(),
          middle - GraphicBuilder.width(row.strong(), large * fit) / 2,
          0.34 * band,
          large * fit);
      builder.quiet(
          row.quiet(),
          middle - GraphicBuilder.width(row.quiet(), small * fit) / 2,
          0.08 * band,
          small * fit);
    }
    int wide = (int) Math.ceil(slot * fit * rows.size());
    return builder
        .bare(wide, (int) Math.ceil(0.68 * band))
        .at((width - wide) / 2, (int) (0.32 * band));
  }
}
