package skyline.internal.layout;

import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import skyline.internal.calendar.DateRange;

/**
 * Which cell each day, week or month takes. {@link Grids} has the arrangements.
 *
 * @param strips each strip's cells in date order, from back to front
 * @param names each strip's year, part or period; none where the only strip is the whole period
 * @param compared whether each strip has a calendar of its own: a part, or a period
 * @param length of every strip, in cells
 * @param depth of every strip, in cells
 * @param pitchMm the side of a cell at the default size
 * @param axis the months, or whatever else names the way along a strip, from left to right
 */
record Grid(
    List<List<GridCell>> strips,
    List<String> names,
    boolean compared,
    int length,
    int depth,
    double pitchMm,
    List<Span> axis) {

  /** A column's place in its strip, from the back left. */
  record GridCell(DateRange days, int x, int row) {}

  /**
   * A named stretch of the strips' length, up to but not including the cell {@code to}.
   *
   * @param year its days, if it is a year. Between years, a span with none is a break
   */
  record Span(String name, int from, int to, @Nullable DateRange year) {
    Span(String name, int from, int to) {
      this(name, from, to, null);
    }
  }

  static Grid ofOneStrip(
      List<GridCell> cells, int length, int depth, double pitchMm, List<Span> axis) {
    return new Grid(List.of(cells), List.of(), false, length, depth, pitchMm, axis);
  }

  /** Whether years follow one another from left to right. */
  boolean isTimeline() {
    return !axis.isEmpty() && axis.get(0).year() != null;
  }

  /** Its one strip, once for each part. */
  Grid comparing(List<String> parts) {
    return comparing(parts, Collections.nCopies(parts.size(), strips.get(0)));
  }

  Grid comparing(List<String> stripNames, List<List<GridCell>> cells) {
    return new Grid(cells, stripNames, true, length, depth, pitchMm, axis);
  }
}
