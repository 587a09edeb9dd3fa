package skyline.internal.source;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import skyline.internal.calendar.DateRange;
import skyline.internal.calendar.Period;
import skyline.internal.calendar.Wording;
import skyline.internal.report.Failure;
import skyline.internal.source.contract.Activity;
import skyline.internal.source.contract.Gaps;
import skyline.internal.source.contract.SourceRequest;

/** Finds the days to draw, so that one that a source knows nothing of never passes for idle. */
final class Coverage {
  private Coverage() {}

  static DateRange of(List<Reading> readings, SourceRequest request) {
    DateRange range = readings.get(0).activity().range();
    for (Reading reading : readings) {
      range = range.union(reading.activity().range());
    }
    if (Period.isTooLong(range)) {
      throw new Failure(
          ("the dates run from " + range.first() + " to " + range.last())
              + (", past the limit of " + Period.MOST_YEARS + " years: give a shorter period"));
    }
    for (Reading reading : readings) {
      range = keptBy(reading, range, readings, request);
    }
    range = knownToAny(range, readings, request.gaps());
    if (request.days().isPresent()) {
      checkBetween(range, readings, request.gaps());
    }
    return range;
  }

  /** A period that names no first day begins where the forge's days do, if that loses nothing. */
  private static DateRange keptBy(
      Reading forge, DateRange range, List<Reading> all, SourceRequest request) {
    LocalDate since = forge.activity().keptSince;
    if (since == null || !range.first().isBefore(since)) {
      return range;
    }
    DateRange dropped = new DateRange(range.first(), since.minusDays(1));
    boolean isLast = request.period() != null && request.period().isLast();
    boolean losesNothing = all.stream().allMatch(r -> r.activity().counts.total(dropped).isZero());
    if (range.contains(since) && (isLast || (request.days().isEmpty() && losesNothing))) {
      return new DateRange(since, range.last());
    }
    request
        .gaps()
        .found(
            shown(forge) + " publishes activity only since " + Wording.date(since),
            "give a period from that day on",
            "the days that are known");
    return range;
  }

  private static DateRange knownToAny(DateRange range, List<Reading> readings, Gaps gaps) {
    DateRange known = null;
    for (Reading reading : readings) {
      Activity activity = reading.activity();
      DateRange own =
          activity.keptSince != null
              ? new DateRange(activity.keptSince, LocalDate.MAX)
              : requireNonNullElse(activity.stated, range);
      known = known == null ? own : known.union(own);
    }
    DateRange drawn =
        requireNonNull(known)
            .overlap(range)
            .orElseThrow(() -> new Failure("no source knows any day of " + Wording.dates(range)));
    // A forge's gap has been told already.
    if (!drawn.equals(range) && readings.stream().allMatch(r -> r.activity().stated != null)) {
      gaps.found(
          readings.stream().map(Coverage::shown).collect(joining(" + "))
              + (" holds only " + Wording.dates(drawn) + " of the period"),
          "give a period within that",
          "those days");
    }
    return drawn;
  }

  /** Saved calendars may reach both ends of a period, and still leave out days between them. */
  private static void checkBetween(DateRange range, List<Reading> readings, Gaps gaps) {
    List<LocalDate> unknown = new ArrayList<>(range.days());
    for (Reading reading : readings) {
      unknown.removeIf(requireNonNullElse(reading.activity().stated, range)::contains);
    }
    if (!unknown.isEmpty()) {
      gaps.found(
          "no source holds "
              + Wording.counted(unknown.size(), "day")
              + " of the period, the first being "
              + Wording.date(unknown.get(0)),
          "add one that does",
          "the rest");
    }
  }

  private static String shown(Reading reading) {
    return Wording.inSentence(reading.origin(), 300);
  }
}
