package skyline.internal.calendar;

import java.time.LocalDate;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The days from {@code first} to {@code last}, both included. */
public record DateRange(LocalDate first, LocalDate last) {
  public DateRange {
    if (last.isBefore(first)) {
      throw new IllegalArgumentException(first + " is after " + last);
    }
  }

  public static DateRange ofYears(int first, int last) {
    return new DateRange(LocalDate.of(first, 1, 1), LocalDate.of(last, 12, 31));
  }

  public static DateRange of(LocalDate day) {
    return new DateRange(day, day);
  }

  public int length() {
    return (int) ChronoUnit.DAYS.between(first, last) + 1;
  }

  /** Whether it is one whole month. */
  public boolean isMonth() {
    return first.getDayOfMonth() == 1 && length() == first.lengthOfMonth();
  }

  public boolean contains(LocalDate day) {
    return !day.isBefore(first) && !day.isAfter(last);
  }

  /** Whether it runs up to that today. West of UTC, a forge's days may end one later. */
  public boolean reaches(LocalDate today) {
    return last.equals(today) || (contains(today) && last.minusDays(1).equals(today));
  }

  /** The days that are in both ranges. */
  public Optional<DateRange> overlap(DateRange other) {
    LocalDate from = first.isAfter(other.first) ? first : other.first;
    LocalDate to = last.isBefore(other.last) ? last : other.last;
    return from.isAfter(to) ? Optional.empty() : Optional.of(new DateRange(from, to));
  }

  /** The shortest range that holds both. */
  public DateRange union(DateRange other) {
    return new DateRange(
        first.isBefore(other.first) ? first : other.first,
        last.isAfter(other.last) ? last : other.last);
  }

  /** The days up to and including {@code day}. */
  public Optional<DateRange> until(LocalDate day) {
    return overlap(new DateRange(LocalDate.MIN, day));
  }

  /** This range, cut at every new year. */
  public List<DateRange> years() {
    List<DateRange> years = new ArrayList<>();
    for (int year = first.getYear(); year <= last.getYear(); year++) {
      years.add(overlap(ofYears(year, year)).orElseThrow());
    }
    return years;
  }

  /** Written out, as every run calls it, and the first of the generated kind is slow to link. */
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof DateRange range && first.equals(range.first) && last.equals(range.last);
  }

  @Override
  public int hashCode() {
    return Objects.hash(first, last);
  }

  public List<LocalDate> days() {
    List<LocalDate> days = new ArrayList<>(length());
    for (LocalDate day = first; !day.isAfter(last); day = day.plusDays(1)) {
      days.add(day);
    }
    return days;
  }
}
