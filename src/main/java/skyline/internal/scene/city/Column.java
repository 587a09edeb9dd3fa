package skyline.internal.scene.city;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import skyline.internal.calendar.Amount;
import skyline.internal.calendar.DateRange;
import skyline.internal.calendar.Share;
import skyline.internal.scene.appearance.Material;

/**
 * One day, week or month, centred on (x, y) of the plinth's top.
 *
 * @param shares its parts, largest first; empty where the calendar has none
 * @param strip its index in {@link City#strips}
 * @param heightMm measured from the plinth's top; 0 for an idle day
 * @param segments from the foot up. An idle day has none, nor has any day outside a {@link Scene}
 */
public record Column(
    DateRange days,
    Amount count,
    List<Share> shares,
    int strip,
    double xMm,
    double yMm,
    double heightMm,
    List<Segment> segments) {
  /** Its first day. */
  public LocalDate date() {
    return days.first();
  }

  public Column with(List<Segment> others) {
    return new Column(days, count, shares, strip, xMm, yMm, heightMm, List.copyOf(others));
  }

  /** The column at a share of its height. */
  public Column scaled(double share) {
    List<Segment> scaled = new ArrayList<>();
    for (Segment segment : share > 0 ? segments : List.<Segment>of()) {
      scaled.add(
          new Segment(share * segment.bottomMm(), share * segment.topMm(), segment.material()));
    }
    return new Column(days, count, shares, strip, xMm, yMm, share * heightMm, scaled);
  }

  /** The material of the roof, or {@code idle} for a flat tile. */
  public Material roof(Material idle) {
    return segments.isEmpty() ? idle : segments.get(segments.size() - 1).material().material();
  }
}
