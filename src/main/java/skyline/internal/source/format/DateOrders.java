package skyline.internal.source.format;

import java.io.IOException;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import skyline.internal.calendar.Wording;
import skyline.internal.source.contract.DayBoundary;

/**
 * Only a whole file can tell day-first dates from month-first, so each order is tried on it. Nor
 * can less tell that Unix times are all midnight in UTC, and so stand for dates.
 */
public final class DateOrders {
  /** One pass over a file. */
  public interface Pass {
    Parsed with(DateReader dates) throws IOException;
  }

  static final List<DateOrder> READABLE = List.of(DateOrder.DAY_FIRST, DateOrder.MONTH_FIRST);

  private DateOrders() {}

  /** The one result that fits. With no boundary, every date is taken as it is written. */
  public static Parsed settle(@Nullable DayBoundary boundary, Pass reading) throws IOException {
    Parsed fitting = null;
    Unreadable furthest = null;
    for (DateOrder order : READABLE) {
      DateReader dates = new DateReader(List.of(order), boundary, false);
      Parsed parsed;
      try {
        parsed = reading.with(dates);
      } catch (Unreadable e) {
        if (!dates.hasMisfit()) {
          throw e;
        }
        furthest = furthest == null || e.line() > furthest.line() ? e : furthest;
        continue;
      }
      if (dates.hasMovedDates()) {
        parsed = reading.with(new DateReader(List.of(order), boundary, true));
      }
      String zone = dates.unknownZone();
      if (zone != null) {
        parsed =
            parsed.withDoubt(
                "the zone "
                    + Wording.quoted(zone)
                    + " is not known, so its times keep their dates");
      }
      String example = dates.firstNeedingOrder();
      if (example == null) {
        return parsed;
      }
      if (fitting != null && !fitting.counts().sameAs(parsed.counts())) {
        throw undecided("month", example);
      }
      // Nearly any 14.03.24 could also be in 2014, a rival only if it brings the days closer.
      if (dates.spanIn(DateOrder.YEAR_FIRST) < dates.spanIn(order)) {
        throw undecided("year", example);
      }
      fitting = parsed;
    }
    if (fitting == null) {
      throw Objects.requireNonNull(furthest);
    }
    return fitting;
  }

  private static Unreadable undecided(String rival, String example) {
    return new Unreadable(
        "nothing in it tells the day from the "
            + rival
            + " in "
            + Wording.quoted(example)
            + "; write its dates as YEAR-MONTH-DAY");
  }
}
