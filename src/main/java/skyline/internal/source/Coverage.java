package skyline.internal.source;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import skyline.internal.calendar.DateRange;
import skyline.internal.calendar.Period;
import skyline.internal.calendar.Wording;
import skyline.internal.report.Failure;
import skyline.internal.source.LoadedCalendar.OtherDays;
import skyline.internal.source.contract.Activity;
import skyline.internal.source.contract.Gaps;
import skyline.internal.source.contract.SourceRequest;

/** Finds the days to draw, so that one that a source knows nothing of never passes for idle. */
final class Coverage {
  private Coverage() {}

  /** Takes the two periods of a {@code versus}, or none. Days between them are not drawn. */
  static DateRange of(List<Activity> all, SourceRequest request, List<DateRange> versus) {
    DateRange range = all.stream().map(Activity::range).reduce(DateRange::union).orElseThrow();
    if (Period.isTooLong(range)) {
      throw new Failure(
          ("the dates run from " + range.first() + " to " + range.last())
              + (", past the limit of " + Period.MOST_YEARS + " years: give a shorter period"));
    }
    for (Activity activity : all) {
      range = isForge(activity) ? keptBy(activity, range, all, request) : range;
    }
    range = knownToAny(range, all, request.gaps());
    if (request.days().isPresent()) {
      checkBetween(range, versus, all, request.gaps());
    }
    versus.forEach(period -> checkRowsIn(period, all, request.gaps()));
    return range;
  }

  static OtherDays otherDays(List<Activity> all, SourceRequest request) {
    if (request.days().isPresent()) {
      return OtherDays.UNREAD;
    }
    return all.stream().allMatch(one -> one.known() == null) ? OtherDays.IDLE : OtherDays.UNKNOWN;
  }

  /** Whether it drops older days. */
  private static boolean isForge(Activity activity) {
    return activity.known() != null && activity.known().last().equals(LocalDate.MAX);
  }

  /** Whether it states the days that it is a record of, as a saved calendar does. */
  private static boolean isBounded(Activity activity) {
    return activity.known() != null && !isForge(activity);
  }

  /** A period that names no first day begins where the forge's days do, if that loses nothing. */
  private static DateRange keptBy(
      Activity forge, DateRange range, List<Activity> all, SourceRequest request) {
    LocalDate since = requireNonNull(forge.known()).first();
    if (!range.first().isBefore(since)) {
      return range;
    }
    DateRange dropped = new DateRange(range.first(), since.minusDays(1));
    boolean isLast = request.period() != null && request.period().isLast();
    boolean losesNothing = all.stream().allMatch(one -> one.counts().total(dropped).isZero());
    if (range.contains(since) && (isLast || (request.days().isEmpty() && losesNothing))) {
      return new DateRange(since, range.last());
    }
    String gap = shown(forge) + " publishes activity only since " + Wording.date(since);
    request.gaps().found(gap, "give a period from that day on", "the days that are known");
    return range;
  }

  private static DateRange knownToAny(DateRange range, List<Activity> all, Gaps gaps) {
    DateRange drawn =
        all.stream()
            .map(one -> requireNonNullElse(one.known(), range))
            .reduce(DateRange::union)
            .flatMap(range::overlap)
            .orElseThrow(() -> new Failure("no source knows any day of " + Wording.dates(range)));
    // A forge's gap has been told already.
    if (!drawn.equals(range) && all.stream().allMatch(Coverage::isBounded)) {
      String names = all.stream().map(Coverage::shown).collect(joining(" + "));
      String gap = names + " holds only " + Wording.dates(drawn) + " of the period";
      gaps.found(gap, "give a period within that", "those days");
    }
    return drawn;
  }

  /** Saved calendars may reach both ends of a period, and still leave out days between them. */
  private static void checkBetween(
      DateRange range, List<DateRange> versus, List<Activity> all, Gaps gaps) {
    List<LocalDate> unknown = new ArrayList<>(range.days());
    if (!versus.isEmpty()) {
      unknown.removeIf(day -> versus.stream().noneMatch(period -> period.contains(day)));
    }
    for (Activity one : all) {
      unknown.removeIf((isBounded(one) ? requireNonNull(one.known()) : range)::contains);
    }
    if (!unknown.isEmpty()) {
      String gap = "no source holds " + Wording.counted(unknown.size(), "day") + " of the period";
      String first = Wording.date(unknown.get(0));
      gaps.found(gap + ", the first being " + first, "add one that does", "the rest");
    }
  }

  /** Or tables that were exported for one year would show it as a rise from nothing. */
  private static void checkRowsIn(DateRange period, List<Activity> all, Gaps gaps) {
    StringJoiner held = new StringJoiner(", ");
    for (Activity one : all) {
      DateRange days = one.known() == null ? one.rows() : one.known();
      if (days == null || days.overlap(period).isPresent()) {
        return;
      }
      held.add(shown(one) + " holds " + Wording.dates(days));
    }
    // A gap in stated days has been told already.
    if (all.stream().anyMatch(one -> one.known() == null)) {
      String gap = held + ", and nothing of " + Wording.dates(period);
      gaps.found(gap, "give `versus` two periods that are held", "that period as idle");
    }
  }

  private static String shown(Activity activity) {
    return Wording.origin(activity.owner().origin());
  }
}
