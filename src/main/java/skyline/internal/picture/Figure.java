package skyline.internal.picture;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A value and what it means, as in "38 days" and "longest streak". */
record Figure(String value, String caption, @Nullable Chart chart) {
  Figure withoutChart() {
    return new Figure(value, caption, null);
  }

  /** A small picture of the value, in one ink. */
  record Chart(Ink ink, List<Bar> bars) {
    private static final double TRACK_HEIGHT = 0.28;

    /** A line with a stretch of it marked. */
    static Chart track(Ink ink, double from, double to) {
      Bar whole = new Bar(0, 1, TRACK_HEIGHT, false);
      Bar stretch = new Bar(Math.max(0, from), Math.min(1, to), TRACK_HEIGHT, true);
      return new Chart(ink, to > from ? List.of(whole, stretch) : List.of(whole));
    }
  }

  /**
   * Its ends and its height are shares of the chart's width and height.
   *
   * @param marked whether it is the chart's point, or only there to compare with
   */
  record Bar(double from, double to, double height, boolean marked) {}
}
