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
    String scope) {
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
    this(name, range, countsOn(range, countOn), unit, parts, today, scope);
  }

  private static List<Amount> countsOn(DateRange range, Function<LocalDate, Amount> countOn) {
    List<Amount> counts = new ArrayList<>(range.length());
    range.days().forEach(day -> counts.add(countOn.apply(day)));
    return counts;
  }

  /** A period's caption, followed by the scope if there is one. */
  public String withScope(String caption) {
    return scope.isEmpty() ? caption : caption + ", " + scope;
  }

  public Calendar in(Unit other) {
    return new Calendar(name, range, counts, other, parts, today, scope);
  }

  /** Over other days, of which those that it lacks are idle. */
  public Calendar during(DateRange days, LocalDate now) {
    return new Calendar(
        name, days, this::count, unit, parts == null ? null : parts.during(days), now, scope);
  }

  /** One part alone, under its own name. */
  public Calendar only(Part part) {
    Parts split = requireNonNull(parts);
    return new Calendar(
        part.name(), range, day -> split.count(day, part.name()), unit, null, today, "");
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
    return Amount.sum(days.days(), this::count);
  }

  /** The amounts above zero, in the order of their days. */
  public List<Amount> activeCounts() {
    List<Amount> active = new ArrayList<>(counts);
    active.removeIf(Amount::isZero);
    return active;
  }
}
