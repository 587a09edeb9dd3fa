package skyline.internal.source.contract;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import skyline.internal.calendar.DateRange;
import skyline.internal.calendar.Details;
import skyline.internal.calendar.Spellings;
import skyline.internal.calendar.Tally;
import skyline.internal.calendar.Unit;

/**
 * What a source found, which {@code Sources} sums with the rest. Only its tally ever changes.
 *
 * @param known the days that it is a record of, where it says so; of others it knows nothing. Those
 *     of a forge that drops older days have no end
 * @param rows from a file's first row to its last; null for any other source
 * @param members the sources that an organisation stands for, which hold all of its counts
 */
public record Activity(
    Tally counts,
    Unit unit,
    Owner owner,
    SourceKeys keys,
    @Nullable DateRange known,
    @Nullable DateRange rows,
    Remarks remarks,
    @Nullable List<Activity> members,
    Details details) {
  /**
   * Whose the counts are.
   *
   * @param name empty until that is known
   * @param label whom the plinth names
   * @param scope as in {@code Calendar.scope}
   * @param origin its path or address, which tells it from another source of the same name
   */
  public record Owner(String name, String label, String scope, String origin) {}

  /**
   * How the counts were read.
   *
   * @param via the way that they came, as in "GitHub's public calendar"
   * @param notes whole sentences, for a summary
   * @param doubts what the user should be warned of, by whoever knows where the content is from
   */
  public record Remarks(String via, List<String> notes, List<String> doubts) {}

  /** Contributions, of nobody yet. */
  public Activity(Tally counts, String via) {
    this(
        counts,
        Unit.CONTRIBUTIONS,
        new Owner("", "", "", ""),
        SourceKeys.NONE,
        null,
        null,
        new Remarks(via, List.of(), List.of()),
        null,
        Details.NONE);
  }

  public String name() {
    return owner.name();
  }

  public String via() {
    return remarks.via();
  }

  /** From the first day to the last, idle ones included. */
  public DateRange range() {
    return counts.span().orElseThrow();
  }

  public Activity in(Unit other) {
    return new Activity(counts, other, owner, keys, known, rows, remarks, members, details);
  }

  public Activity with(Owner other) {
    return new Activity(counts, unit, other, keys, known, rows, remarks, members, details);
  }

  public Activity with(SourceKeys other) {
    return new Activity(counts, unit, owner, other, known, rows, remarks, members, details);
  }

  public Activity with(Details other) {
    return new Activity(counts, unit, owner, keys, known, rows, remarks, members, other);
  }

  private Activity with(Remarks other) {
    return new Activity(counts, unit, owner, keys, known, rows, other, members, details);
  }

  public Activity knowing(@Nullable DateRange days) {
    return new Activity(counts, unit, owner, keys, days, rows, remarks, members, details);
  }

  public Activity withRows(DateRange days) {
    return new Activity(counts, unit, owner, keys, known, days, remarks, members, details);
  }

  /** With the sum of these members in place of its counts. */
  public Activity ofMembers(List<Activity> all) {
    return new Activity(sum(all), unit, owner, keys, known, rows, remarks, all, details);
  }

  public Activity named(String name) {
    return with(new Owner(name, name, owner.scope(), owner.origin()));
  }

  public Activity from(String origin) {
    return with(new Owner(name(), owner.label(), owner.scope(), origin));
  }

  public Activity noting(List<String> notes) {
    return with(new Remarks(via(), joined(remarks.notes(), notes), remarks.doubts()));
  }

  public Activity doubting(List<String> doubts) {
    return with(new Remarks(via(), remarks.notes(), joined(remarks.doubts(), doubts)));
  }

  /** Applies the filter's condition on the key of its own parts, if there is one. */
  public Activity filtered(Filter filter) {
    String by = keys.by();
    if (by == null || !filter.keys().contains(Spellings.folded(by))) {
      return this;
    }
    counts.keep(filter.on(by));
    return with(
        new SourceKeys(by, List.of(Spellings.folded(by)), keys.offered(), keys.areColumns()));
  }

  public static Tally sum(List<Activity> all) {
    Tally sum = new Tally();
    all.forEach(one -> sum.addAll(one.counts));
    return sum;
  }

  private static List<String> joined(List<String> first, List<String> second) {
    return Stream.concat(first.stream(), second.stream()).toList();
  }
}
