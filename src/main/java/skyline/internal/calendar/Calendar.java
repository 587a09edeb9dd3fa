package skyline.internal.calendar;

import static java.util.Objects.requireNonNull;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Somebody's amount for every day of a range.
 *
 * @param counts one for each day, in order
 * @param today the user's, or null if the range does not end with it
 * @param scope whom it covers if that is less than its name says ("public members"); else empty
 */
public record Calendar(
    String name,
    DateRange range,
    List<Amount> counts,
    Unit unit,
    @Nullable Parts parts,
    @Nullable LocalDate today,
    String scope,
    Details details) {

  public Calendar {
    counts = List.copyOf(counts);
    today = today != null && range.reaches(today) ? today : null;
  }

  /** Contributions, with no parts, over a period that is over. */
  public Calendar(String name, DateRange range, Function<LocalDate, Amount> countOn) {
    this(name, range, countOn, Unit.CONTRIBUTIONS, null, null, "");
  }

  /** {@code today} is the user's, which matters only if the range reaches it. */
  public Calendar(
      String name,
      DateRange range,
      Function<LocalDate, Amount> countOn,
      Unit unit,
      @Nullable Parts parts,
      @Nullable LocalDate today,
      String scope) {
    this(name, range, countsOn(range, countOn), unit, parts, today, scope, Details.NONE);
  }

  private static List<Amount> countsOn(DateRange range, Function<LocalDate, Amount> countOn) {
    List<Amount> counts = new ArrayList<>(range.length());
    range.days().forEach(day -> counts.add(countOn.apply(day)));
    return counts;
  }

  public Calendar in(Unit other) {
    Calendar earlier = details.earlier();
    Details renamed = earlier == null ? details : details.against(earlier.in(other));
    return new Calendar(name, range, counts, other, parts, today, scope, renamed);
  }

  public Calendar with(Details other) {
    return new Calendar(name, range, counts, unit, parts, today, scope, other);
  }

  /** Its total against that of the earlier period, if it has one. */
  public @Nullable Change change() {
    Calendar earlier = details.earlier();
    return earlier == null ? null : new Change(earlier.total(), total());
  }

  /** Over other days, of which those that it lacks are idle. */
  public Calendar during(DateRange days, LocalDate now) {
    return new Calendar(
            name, days, this::count, unit, parts == null ? null : parts.during(days), now, scope)
        .with(details.during(days));
  }

  /** One part alone, under its own name. */
  public Calendar only(Part part) {
    Parts split = requireNonNull(parts);
    Calendar earlier = details.earlier();
    Details own = Details.NONE.marking(details.marks());
    return new Calendar(
            part.name(), range, day -> split.count(day, part.name()), unit, null, today, "")
        .with(own.against(earlier == null ? null : earlier.only(part)));
  }

  /** The day's amount, which is zero outside the range. */
  public Amount count(LocalDate day) {
    return range.contains(day)
        ? counts.get((int) (day.toEpochDay() - range.first().toEpochDay()))
        : Amount.ZERO;
  }

  public Amount total() {
    return Amount.sum(counts, count -> count);
  }

  public Amount total(DateRange days) {
    Amount sum = Amount.ZERO;
    long origin = range.first().toEpochDay();
    long end = Math.min(days.last().toEpochDay() - origin + 1, counts.size());
    for (long i = Math.max(0, days.first().toEpochDay() - origin); i < end; i++) {
      sum = sum.plus(counts.get((int) i));
    }
    return sum;
  }

  /** Its days in each calendar year that holds a count. */
  public List<DateRange> activeYears() {
    return range.years().stream().filter(year -> !total(year).isZero()).toList();
  }

  /** Whether those days hold a count or a typed mark, either of which earns a year its place. */
  public boolean showsAnythingIn(DateRange days) {
    return !total(days).isZero()
        || details.marks().stream().anyMatch(mark -> !mark.isTag() && days.contains(mark.date()));
  }

  /** Whether a drawn day is of the period that it is set against, which never overlaps its own. */
  public boolean isEarlier(LocalDate day) {
    return !range.contains(day);
  }
}
