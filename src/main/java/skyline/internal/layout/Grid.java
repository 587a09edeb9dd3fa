package skyline.internal.layout;

import java.time.LocalDate;
import java.util.Collections;
import java.util.List;

/**
 * Which cell each day takes. {@link Grids} has the arrangements.
 *
 * @param strips each strip's days, from back to front
 * @param names each strip's year or part; none where the only strip is the whole period
 * @param compared whether the strips are parts
 * @param length of every strip, in cells
 * @param depth of every strip, in cells
 * @param pitchMm the side of a cell at the default size
 * @param axis the months, or whatever else names the way along a strip, from left to right
 */
record Grid(
    List<List<DayCell>> strips,
    List<String> names,
    boolean compared,
    int length,
    int depth,
    double pitchMm,
    List<Span> axis) {
  /** A day's place in its strip, from the back left. */
  record DayCell(LocalDate day, int x, int row) {}

  /** A named stretch of the strips' length, up to but not including the cell {@code to}. */
  record Span(String name, int from, int to) {}

  static Grid ofOneStrip(
      List<DayCell> cells, int length, int depth, double pitchMm, List<Span> axis) {
    return new Grid(List.of(cells), List.of(), false, length, depth, pitchMm, axis);
  }

  /** Its one strip, once for each part. */
  Grid comparing(List<String> parts) {
    List<List<DayCell>> copies = Collections.nCopies(parts.size(), strips.get(0));
    return new Grid(copies, parts, true, length, depth, pitchMm, axis);
  }
}
