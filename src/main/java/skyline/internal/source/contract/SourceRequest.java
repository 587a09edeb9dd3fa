package skyline.internal.source.contract;

import java.time.LocalDate;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import skyline.internal.calendar.DateRange;
import skyline.internal.calendar.Period;
import skyline.internal.calendar.Unit;

/**
 * What a source is asked.
 *
 * @param period null for everything that a finite source holds
 * @param by what to split each day's count by, as typed; null for no split
 * @param unit what the user calls the counts, if anything
 */
public record SourceRequest(
    @Nullable Period period,
    LocalDate today,
    DayBoundary boundary,
    @Nullable String by,
    Filter filter,
    TableOptions table,
    @Nullable Unit unit,
    Gaps gaps) {

  /** The days wanted, or empty when that is for the source's data to say. */
  public Optional<DateRange> days() {
    return period == null ? Optional.empty() : period.daysUntil(today);
  }
}
