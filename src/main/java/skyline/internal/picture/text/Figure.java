package skyline.internal.picture.text;

import java.util.List;
import org.jspecify.annotations.Nullable;
import skyline.internal.picture.graphic.Ink;

/** A value and what it means, as in "38 days" and "longest streak". */
record Figure(String value, String caption, @Nullable Chart chart, boolean isName) {
  /** A value that is no name is never cut short. */
  Figure(String value, String caption, @Nullable Chart chart) {
    this(value, caption, chart, false);
  }

  Figure withoutChart() {
    return new Figure(value, caption, null, isName);
  }

  /** Whether its caption is a part's name, which may be cut short. */
  boolean isOfPart() {
    return chart != null && chart.isMeter();
  }

  /**
   * A small picture of the value, in one ink.
   *
   * @param names of every bar, or of the first and the last; a meter has none
   */
  record Chart(Ink ink, List<Bar> bars, List<String> names) {
    private static final double METER_HEIGHT = 0.28;

    /** A line with that share of it marked. */
    static Chart meter(Ink ink, double share) {
      Bar whole = new Bar(0, 1, METER_HEIGHT, false);
      Bar part = new Bar(0, share, METER_HEIGHT, true);
      return new Chart(ink, share > 0 ? List.of(whole, part) : List.of(whole), List.of());
    }

    boolean isMeter() {
      return names.isEmpty();
    }
  }

  /**
   * Its ends and its height are shares of the chart's width and height.
   *
   * @param marked whether it is the chart's point, or only there to compare with
   */
  record Bar(double from, double to, double height, boolean marked) {}
}
