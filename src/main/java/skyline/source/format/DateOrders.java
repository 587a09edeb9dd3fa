package skyline.source.format;

import java.io.IOException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import skyline.calendar.DateRange;
import skyline.calendar.Wording;
import skyline.source.contract.DayBoundary;

/** Only a whole file can tell day-first dates from month-first, so each order is tried on it. */
public final class DateOrders {
  /** One pass over a file. */
  public interface Reading {
    Parsed with(DateReader dates) throws IOException;
  }

  private DateOrders() {}

  /** The one result that fits. With no boundary, every date is taken as it is written. */
  public static Parsed settle(@Nullable DayBoundary boundary, Reading reading) throws IOException {
    Parsed fitting = null;
    Unreadable furthest = null;
    for (DateOrder order : DateOrder.values()) {
      DateReader dates = new DateReader(order, boundary);
      Parsed parsed;
      try {
        parsed = reading.with(dates);
      } catch (Unreadable e) {
        if (dates.firstNeedingOrder() == null) {
          throw e;
        }
        furthest = furthest == null || e.line() > furthest.line() ? e : furthest;
        continue;
      }
      String example = dates.firstNeedingOrder();
      if (example == null) {
        return parsed;
      }
      if (order == DateOrder.YEAR_FIRST && !isYearFirstLikely(parsed, fitting)) {
        break;
      }
      if (fitting != null && !fitting.counts().sameAs(parsed.counts())) {
        throw new Unreadable(
            "nothing in it tells the day from the "
                + (order == DateOrder.YEAR_FIRST ? "year" : "month")
                + " in "
                + Wording.quoted(example)
                + "; write its dates as YEAR-MONTH-DAY");
      }
      fitting = parsed;
    }
    if (fitting == null) {
      throw Objects.requireNonNull(furthest);
    }
    return fitting;
  }

  /**
   * Nearly any 14.03.24 could also be in 2014. That rare reading is a rival only if it brings the
   * days closer together, and it never rescues a file that has a bad date in the usual ones.
   */
  private static boolean isYearFirstLikely(Parsed yearFirst, @Nullable Parsed yearLast) {
    return yearLast != null && spread(yearFirst) < spread(yearLast);
  }

  private static int spread(Parsed parsed) {
    return parsed.counts().span().map(DateRange::length).orElse(0);
  }
}
