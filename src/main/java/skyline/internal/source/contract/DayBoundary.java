package skyline.internal.source.contract;

import java.time.Clock;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import org.jspecify.annotations.Nullable;

/**
 * Says which day a moment belongs to.
 *
 * @param chosen the zone that the user asked for, which outranks a timestamp's own
 */
public record DayBoundary(@Nullable ZoneId chosen, Clock machine) {
  /** The date on the user's own wall. */
  public LocalDate today() {
    return dayOf(machine.instant());
  }

  /** For a timestamp with no offset of its own. */
  public LocalDate dayOf(Instant moment) {
    return dayOf(moment, chosen == null ? machine.getZone() : chosen);
  }

  public LocalDate dayOf(Instant moment, ZoneId own) {
    return LocalDate.ofInstant(moment, chosen == null ? own : chosen);
  }
}
