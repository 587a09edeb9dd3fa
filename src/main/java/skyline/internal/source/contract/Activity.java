package skyline.internal.source.contract;

import org.jspecify.annotations.Nullable;
import skyline.internal.calendar.DateRange;
import skyline.internal.calendar.Tally;
import skyline.internal.calendar.Unit;

/**
 * A source's answer.
 *
 * @param range the days that were asked for, or if none were, those that the source chose
 * @param via the way that the counts came, as in "GitHub's public calendar"
 * @param by what tells the parts of {@code counts} apart, if it has any
 * @param unit what the source says that it counts, if it says
 */
public record Activity(
    String name,
    Tally counts,
    DateRange range,
    String via,
    @Nullable String by,
    @Nullable Unit unit) {
  public Activity(String name, Tally counts, DateRange range, String via) {
    this(name, counts, range, via, null, null);
  }
}
