package skyline.internal.calendar;

import java.time.LocalDate;
import java.util.Arrays;
import java.util.function.ToIntFunction;

/** Somebody's count for every day of a range. */
public final class Calendar {
  private final String name;
  private final DateRange range;
  private final int[] counts;

  public Calendar(String name, DateRange range, ToIntFunction<LocalDate> countOn) {
    this.name = name;
    this.range = range;
    counts = new int[range.length()];
    for (int i = 0; i < counts.length; i++) {
      counts[i] = countOn.applyAsInt(range.first().plusDays(i));
    }
  }

  public String name() {
    return name;
  }

  public DateRange range() {
    return range;
  }

  /** The day's count, which is zero outside the range. */
  public int count(LocalDate day) {
    return range.contains(day) ? counts[(int) (day.toEpochDay() - range.first().toEpochDay())] : 0;
  }

  public long total() {
    long total = 0;
    for (int count : counts) {
      total += count;
    }
    return total;
  }

  /** The counts above zero, smallest first. */
  public int[] activeCounts() {
    int[] sorted = counts.clone();
    Arrays.sort(sorted);
    int idle = 0;
    while (idle < sorted.length && sorted[idle] == 0) {
      idle++;
    }
    return Arrays.copyOfRange(sorted, idle, sorted.length);
  }
}
