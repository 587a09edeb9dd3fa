package skyline.internal.picture;

import java.util.List;
import skyline.internal.calendar.Statistics;
import skyline.internal.calendar.Wording;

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
}
