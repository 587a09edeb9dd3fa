package skyline.calendar;

import java.time.LocalDate;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import skyline.report.Failure;

/** Counts being gathered day by day, in any order. It tells a day of zero from a missing day. */
public final class Tally {
  private static final int MOST_DAYS = Period.MOST_YEARS * 366;

  private final Map<LocalDate, Integer> counts = new HashMap<>();

  public void add(LocalDate day, int count) {
    long sum = (long) count(day) + count;
    if (sum > Integer.MAX_VALUE) {
      throw new Failure(
          "the count for " + day + " is past the limit of " + Wording.number(Integer.MAX_VALUE));
    }
    counts.put(day, (int) sum);
    if (counts.size() > MOST_DAYS) {
      throw new Failure("the dates are past the limit of " + Period.MOST_YEARS + " years");
    }
  }

  public void addAll(Tally other) {
    for (Map.Entry<LocalDate, Integer> day : other.counts.entrySet()) {
      add(day.getKey(), day.getValue());
    }
  }

  /** The days that have been given a count, in no order. */
  public Set<LocalDate> days() {
    return Collections.unmodifiableSet(counts.keySet());
  }

  public boolean has(LocalDate day) {
    return counts.containsKey(day);
  }

  public int count(LocalDate day) {
    return counts.getOrDefault(day, 0);
  }

  public long total() {
    long total = 0;
    for (int count : counts.values()) {
      total += count;
    }
    return total;
  }

  public boolean sameAs(Tally other) {
    return counts.equals(other.counts);
  }

  public Tally within(DateRange range) {
    Tally part = new Tally();
    for (Map.Entry<LocalDate, Integer> day : counts.entrySet()) {
      if (range.contains(day.getKey())) {
        part.add(day.getKey(), day.getValue());
      }
    }
    return part;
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
    for (Map.Entry<LocalDate, Integer> day : counts.entrySet()) {
      if (day.getValue() > 0 && day.getKey().isBefore(first)) {
        first = day.getKey();
      }
    }
    return new DateRange(first.withDayOfYear(1), today);
  }
}
