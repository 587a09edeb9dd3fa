package skyline.internal.calendar;

import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToIntFunction;

/** Calendars for tests. */
public final class Calendars {
  private Calendars() {}

  public static Calendar of(String name, LocalDate first, List<Integer> counts) {
    return new Calendar(
        name,
        new DateRange(first, first.plusDays(counts.size() - 1)),
        day -> Amount.of(counts.get((int) ChronoUnit.DAYS.between(first, day))));
  }

  public static Calendar of(String name, DateRange range, ToIntFunction<LocalDate> countOn) {
    return new Calendar(name, range, day -> Amount.of(countOn.applyAsInt(day)));
  }

  public static Amount amount(String digits) {
    return Amount.of(new BigDecimal(digits));
  }

  /** Fails on a fraction. */
  public static long whole(Amount amount) {
    return amount.exact().longValueExact();
  }

  /** Every day's count, in order. */
  public static List<Integer> counts(Calendar calendar) {
    List<Integer> counts = new ArrayList<>();
    calendar.range().days().forEach(day -> counts.add((int) whole(calendar.count(day))));
    return counts;
  }

  /** The active days, as in "2024-03-12=3 2024-03-14=12". */
  public static String activeDays(Calendar calendar) {
    List<String> days = new ArrayList<>();
    for (LocalDate day : calendar.range().days()) {
      if (!calendar.count(day).isZero()) {
        days.add(day + "=" + calendar.count(day));
      }
    }
    return String.join(" ", days);
  }
}
