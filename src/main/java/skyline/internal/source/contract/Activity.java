package skyline.internal.source.contract;

import java.util.List;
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
 * @param label whom the plinth names
 * @param notes whole sentences on how the counts were read, for a summary
 * @param columns a table's columns, any of which could be the key; empty for other sources
 * @param members the sources that an organisation stands for, which hold all of its counts; null
 *     for any other source
 */
public record Activity(
    String name,
    Tally counts,
    DateRange range,
    String via,
    @Nullable String by,
    @Nullable Unit unit,
    String label,
    List<String> notes,
    List<String> columns,
    @Nullable List<Activity> members) {
  public Activity(String name, Tally counts, DateRange range, String via) {
    this(name, counts, range, via, null, null);
  }

  public Activity(
      String name,
      Tally counts,
      DateRange range,
      String via,
      @Nullable String by,
      @Nullable Unit unit) {
    this(name, counts, range, via, by, unit, name, List.of(), List.of(), null);
  }

  /** A source may give more days than its range has. */
  public Tally countsInRange() {
    return counts.within(range);
  }

  public Activity withLabel(String label) {
    return new Activity(name, counts, range, via, by, unit, label, notes, columns, members);
  }

  public Activity withNotes(List<String> notes) {
    return new Activity(name, counts, range, via, by, unit, label, notes, columns, members);
  }

  public Activity withColumns(List<String> columns) {
    return new Activity(name, counts, range, via, by, unit, label, notes, columns, members);
  }

  public Activity withMembers(List<Activity> members) {
    return new Activity(name, counts, range, via, by, unit, label, notes, columns, members);
  }
}
