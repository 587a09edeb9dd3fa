package skyline.internal.calendar;

import static java.util.Objects.requireNonNull;

import java.time.LocalDate;
import java.util.Arrays;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/** Somebody's count for every day of a range. */
public final class Calendar {
  private final String name;
  private final DateRange range;
  private final int[] counts;
  private final Unit unit;
  private final @Nullable Parts parts;
  private final boolean ongoing;

  /** Contributions, with no parts, over a period that is over. */
  public Calendar(String name, DateRange range, ToIntFunction<LocalDate> countOn) {
    this(name, range, countOn, Unit.CONTRIBUTIONS, null, false);
  }

  public Calendar(
      String name,
      DateRange range,
      ToIntFunction<LocalDate> countOn,
      Unit unit,
      @Nullable Parts parts,
      boolean ongoing) {
    this.name = name;
    this.range = range;
    this.unit = unit;
    this.parts = parts;
    this.ongoing = ongoing;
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

  public Unit unit() {
    return unit;
  }

  public @Nullable Parts parts() {
    return parts;
  }

  /** Whether the range's last day is today. */
  public boolean isOngoing() {
    return ongoing;
  }

  /** One part alone, under its own name. */
  public Calendar only(Part part) {
    Parts split = requireNonNull(parts);
    return new Calendar(
        part.name(), range, day -> split.count(day, part.name()), unit, null, ongoing);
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
