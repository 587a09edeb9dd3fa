package skyline.internal.server.access;

import static skyline.internal.job.option.SourceOptions.PERIOD;
import static skyline.internal.job.option.SourceOptions.TIMEZONE;

import java.time.LocalDate;
import java.time.ZoneId;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.eclipse.jetty.http.HttpStatus;
import skyline.internal.calendar.DateRange;
import skyline.internal.calendar.Period;
import skyline.internal.calendar.Wording;
import skyline.internal.server.http.Refusal;
import skyline.internal.source.LoadedCalendar;
import skyline.internal.source.LoadedCalendar.OtherDays;

/** The days of a published calendar that a visitor asks for, and may have. */
public record Narrowing(Period period, DateRange days, LocalDate today) {
  /** Empty if that is the whole of it. */
  public static Optional<Narrowing> of(VisitorJob job, LoadedCalendar whole) {
    if (job.job().all(PERIOD).equals(job.toRead().all(PERIOD))) {
      return Optional.empty();
    }
    DateRange held = whole.calendar().range();
    // A copy from before midnight still answers for the year so far.
    LocalDate today =
        Objects.requireNonNullElse(
            whole.calendar().today(),
            LocalDate.now(
                Objects.requireNonNullElse(job.job().find(TIMEZONE), ZoneId.systemDefault())));
    Period period = job.job().get(PERIOD).on(today);
    DateRange days = period.daysUntil(Collections.max(List.of(held.last(), today))).orElse(null);
    if (days == null && whole.otherDays() != OtherDays.UNREAD) {
      return Optional.empty();
    }
    if (days == null
        || !(whole.otherDays() == OtherDays.IDLE
            ? held.overlap(days).isPresent()
            : held.union(days).equals(held))) {
      throw new Refusal(
          HttpStatus.FORBIDDEN_403,
          "only " + Wording.dates(held) + " is published; give a period within that");
    }
    job.plan().policy().limit(days);
    return Optional.of(new Narrowing(period, days, today));
  }
}
