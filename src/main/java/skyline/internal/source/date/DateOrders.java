package skyline.internal.source.date;

import static java.util.Objects.requireNonNull;
import static skyline.internal.job.option.SourceOptions.READ_AS;

import java.io.IOException;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import skyline.internal.calendar.Wording;
import skyline.internal.job.Job;
import skyline.internal.source.contract.Activity;
import skyline.internal.source.contract.DayBoundary;
import skyline.internal.source.text.TwoReadings;
import skyline.internal.source.text.TwoReadings.Choice;
import skyline.internal.source.text.Unreadable;

/**
 * Only a whole file can tell day-first dates from month-first, so each order is tried on it. Nor
 * can less tell that Unix times are all midnight in UTC, and so stand for dates.
 */
public final class DateOrders {
  /** One pass over a file. */
  public interface Attempt {
    Activity with(DateReader dates) throws IOException;
  }

  static final List<DateOrder> READABLE = List.of(DateOrder.DAY_FIRST, DateOrder.MONTH_FIRST);

  private DateOrders() {}

  /** The one result that fits. With no boundary, every date is taken as it is written. */
  public static Activity settle(@Nullable DayBoundary boundary, Job job, Attempt pass)
      throws IOException {
    List<DateOrder> told =
        Stream.of(DateOrder.values()).filter(order -> job.has(READ_AS, order.answer)).toList();
    Activity fitting = null;
    Unreadable furthest = null;
    for (DateOrder order : told.isEmpty() ? READABLE : told) {
      DateReader dates = new DateReader(List.of(order), boundary, false);
      Activity read;
      try {
        read = pass.with(dates);
      } catch (Unreadable e) {
        if (!dates.hasMisfit()) {
          throw e;
        }
        furthest = furthest == null || e.line() > furthest.line() ? e : furthest;
        continue;
      }
      if (dates.hasMovedDates()) {
        read = pass.with(new DateReader(List.of(order), boundary, true));
      }
      requireKnownZones(dates);
      String example = dates.firstNeedingOrder();
      if (example == null || !told.isEmpty()) {
        return read;
      }
      if (fitting != null && !fitting.counts().sameAs(read.counts())) {
        throw undecided("month", example, READABLE);
      }
      // Nearly any 14.03.24 could also be in 2014, a rival only if it brings the days closer.
      if (dates.spanIn(DateOrder.YEAR_FIRST) < dates.spanIn(order)) {
        throw undecided("year", example, dates.fittingOrders());
      }
      fitting = read;
    }
    if (fitting == null) {
      throw Objects.requireNonNull(furthest);
    }
    return fitting;
  }

  private static void requireKnownZones(DateReader dates) throws Unreadable {
    String zone = dates.unknownZone();
    if (zone != null) {
      throw new Unreadable(
          ("its zone " + Wording.quoted(zone) + " is not known, so its times cannot be moved;")
              + " set `timezone` to that zone, or leave it out to keep the dates as written");
    }
  }

  private static TwoReadings undecided(String rival, String example, List<DateOrder> orders) {
    List<Choice> choices = new ArrayList<>();
    for (DateOrder order : orders) {
      LocalDate day = new DateReader(List.of(order), null, false).read(example);
      choices.add(Choice.of(order.answer, "for " + Wording.date(requireNonNull(day))));
    }
    String doubt =
        "nothing in it tells the day from the " + rival + " in " + Wording.quoted(example);
    return new TwoReadings(0, TwoReadings.ask(doubt, choices));
  }
}
