package skyline.calendar;

import java.time.LocalDate;
import java.time.temporal.ChronoUnit;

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

  public int length() {
    return (int) ChronoUnit.DAYS.between(first, last) + 1;
  }

  public boolean contains(LocalDate day) {
    return !day.isBefore(first) && !day.isAfter(last);
  }

  public Iterable<LocalDate> days() {
    return () -> first.datesUntil(last.plusDays(1)).iterator();
  }
}
