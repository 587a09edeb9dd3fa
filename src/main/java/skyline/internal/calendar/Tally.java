package skyline.internal.calendar;

import static java.util.Objects.requireNonNull;

import java.time.LocalDate;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import skyline.internal.report.Failure;

/** Counts being gathered day by day, in any order. It tells a day of zero from a missing day. */
public final class Tally {
  private static final int MOST_DAYS = Period.MOST_YEARS * 366;

  /** Changed in place, since a log may add to the same day a million times. */
  private static final class Count {
    int value;
    @Nullable Map<String, Integer> parts;
  }

  private final Map<LocalDate, Count> counts = new HashMap<>();
  private final Map<String, Part> declared = new HashMap<>();

  public void add(LocalDate day, int count) {
    Count sum = counts.get(day);
    if (sum == null) {
      sum = new Count();
      counts.put(day, sum);
    }
    if ((long) sum.value + count > Integer.MAX_VALUE) {
      throw new Failure(
          "the count for " + day + " is past the limit of " + Wording.number(Integer.MAX_VALUE));
    }
    sum.value += count;
    if (counts.size() > MOST_DAYS) {
      throw new Failure("the dates are past the limit of " + Period.MOST_YEARS + " years");
    }
  }

  /** Adds to the day's count, and places what it adds in a part. */
  public void add(LocalDate day, String part, int count) {
    add(day, count);
    place(day, part, count);
  }

  private void place(LocalDate day, String part, int count) {
    Count sum = requireNonNull(counts.get(day));
    if (count > 0) {
      if (sum.parts == null) {
        sum.parts = new HashMap<>();
      }
      sum.parts.merge(part, count, Integer::sum);
    }
  }

  /** Lists a part even if it stays idle, with the colour (0xRRGGBB) that its source gives it. */
  public void declare(String part, @Nullable Integer color) {
    if (color != null || !declared.containsKey(part)) {
      declared.put(part, new Part(part, 0, color));
    }
  }

  public List<Part> declaredParts() {
    return List.copyOf(declared.values());
  }

  /** What has been placed in parts, which may be less than the day's count. */
  public Map<String, Integer> partsOn(LocalDate day) {
    Count count = counts.get(day);
    return count == null || count.parts == null
        ? Map.of()
        : Collections.unmodifiableMap(count.parts);
  }

  public void addAll(Tally other) {
    addAll(other, day -> true);
  }

  /** Adds all of the other's counts to one part, whatever parts it has itself. */
  public void addAllTo(String part, Tally other) {
    other.counts.forEach((day, count) -> add(day, part, count.value));
  }

  private void addAll(Tally other, Predicate<LocalDate> wanted) {
    for (LocalDate day : other.days()) {
      if (wanted.test(day)) {
        add(day, other.count(day));
        other.partsOn(day).forEach((part, count) -> place(day, part, count));
      }
    }
    other.declared.values().forEach(part -> declare(part.name(), part.color()));
  }

  /** The days that have been given a count, in no order. */
  public Set<LocalDate> days() {
    return Collections.unmodifiableSet(counts.keySet());
  }

  public boolean has(LocalDate day) {
    return counts.containsKey(day);
  }

  public int count(LocalDate day) {
    Count count = counts.get(day);
    return count == null ? 0 : count.value;
  }

  public long total() {
    long total = 0;
    for (Count count : counts.values()) {
      total += count.value;
    }
    return total;
  }

  public boolean sameAs(Tally other) {
    return days().equals(other.days())
        && days().stream().allMatch(day -> count(day) == other.count(day));
  }

  public Tally within(DateRange range) {
    Tally kept = new Tally();
    kept.addAll(this, range::contains);
    return kept;
  }

  /** From the first day to the last, days of zero included. */
  public Optional<DateRange> span() {
    return counts.isEmpty()
        ? Optional.empty()
        : Optional.of(
            new DateRange(Collections.min(counts.keySet()), Collections.max(counts.keySet())));
  }

  /** From 1 January of the first year with a count, or of today's if there is none, to today. */
  public DateRange sinceFirstActiveYear(LocalDate today) {
    LocalDate first = today;
    for (Map.Entry<LocalDate, Count> day : counts.entrySet()) {
      if (day.getValue().value > 0 && day.getKey().isBefore(first)) {
        first = day.getKey();
      }
    }
    return new DateRange(first.withDayOfYear(1), today);
  }
}
