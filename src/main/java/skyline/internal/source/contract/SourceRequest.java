package skyline.internal.source.contract;

import static skyline.internal.job.option.SourceOptions.BY;

import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import skyline.internal.calendar.DateRange;
import skyline.internal.calendar.Period;
import skyline.internal.calendar.Spellings;
import skyline.internal.job.Job;
import skyline.internal.job.Policy;
import skyline.internal.report.Cancellation;
import skyline.internal.report.Reporter;

/**
 * What a source is asked.
 *
 * @param period the job's, as of today; null for everything that a finite source holds
 */
public record SourceRequest(
    Job job,
    @Nullable Period period,
    LocalDate today,
    DayBoundary boundary,
    Filter filter,
    Gaps gaps,
    Policy policy,
    Cancellation cancellation) {
  /** What to split each day's count by, as typed; null for no split. */
  public @Nullable String by() {
    return job.find(BY);
  }

  /** What the source is asked to split or filter by, folded. */
  public List<String> keys() {
    return Stream.concat(Stream.ofNullable(by()), filter.keys().stream())
        .map(Spellings::folded)
        .distinct()
        .toList();
  }

  /** The same for other days. */
  public SourceRequest over(Period other) {
    return new SourceRequest(job, other, today, boundary, filter, gaps, policy, cancellation);
  }

  public Reporter reporter() {
    return gaps.reporter();
  }

  /** The days wanted, or empty when that is for the source's data to say. */
  public Optional<DateRange> days() {
    return period == null ? Optional.empty() : period.daysUntil(today);
  }
}
