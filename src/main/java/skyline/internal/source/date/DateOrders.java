package skyline.internal.source.date;

import static java.util.Objects.requireNonNull;
import static skyline.internal.job.option.SourceOptions.READ_AS;

import java.io.IOException;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.io.function.IOFunction;
import org.jspecify.annotations.Nullable;
import skyline.internal.calendar.Wording;
import skyline.internal.job.Job;
import skyline.internal.job.value.ReadAs;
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
  /** The ways to take a date that is all numbers and does not begin with a four-digit year. */
  private static final List<ReadAs> ALL = List.of(ReadAs.DMY, ReadAs.MDY, ReadAs.YMD);

  static final List<ReadAs> READABLE = List.of(ReadAs.DMY, ReadAs.MDY);

  private DateOrders() {}

  /** The one result that fits. With no boundary, every date is taken as it is written. */
  public static Activity settle(
      @Nullable DayBoundary boundary, Job job, IOFunction<DateReader, Activity> pass)
      throws IOException {
    List<ReadAs> told = ALL.stream().filter(order -> job.has(READ_AS, order)).toList();
    Activity fitting = null;
    Unreadable furthest = null;
    for (ReadAs order : told.isEmpty() ? READABLE : told) {
      DateReader dates = new DateReader(List.of(order), boundary, false);
      Activity read;
      try {
        read = pass.apply(dates);
      } catch (Unreadable e) {
        if (!dates.hasMisfit) {
          throw e;
        }
        furthest = furthest == null || e.line() > furthest.line() ? e : furthest;
        continue;
      }
      if (dates.hasMovedDates()) {
        read = pass.apply(new DateReader(List.of(order), boundary, true));
      }
      if (dates.unknownZone != null) {
        throw new Unreadable(
            ("its zone " + Wording.quoted(dates.unknownZone) + " is not known, so its times cannot")
                + " be moved; set `timezone` to that zone, or leave it out to keep the dates as written");
      }
      String example = dates.firstNeedingOrder;
      if (example == null || !told.isEmpty()) {
        return read;
      }
      if (fitting != null && !fitting.counts().sameAs(read.counts())) {
        throw undecided("month", example, READABLE);
      }
      // Nearly any 14.03.24 could also be in 2014, a rival only if it brings the days closer.
      if (dates.spanIn(ReadAs.YMD) < dates.spanIn(order)) {
        throw undecided("year", example, ALL.stream().filter(dates::fits).toList());
      }
      fitting = read;
    }
    if (fitting == null) {
      throw requireNonNull(furthest);
    }
    return fitting;
  }

  private static TwoReadings undecided(String rival, String example, List<ReadAs> orders) {
    List<Choice> choices = new ArrayList<>();
    for (ReadAs order : orders) {
      LocalDate day = new DateReader(List.of(order), null, false).read(example);
      choices.add(Choice.of(order, "for " + Wording.date(requireNonNull(day))));
    }
    String doubt =
        "nothing in it tells the day from the " + rival + " in " + Wording.quoted(example);
    return new TwoReadings(0, doubt, choices);
  }
}
