package skyline.internal.source.contract;

import static java.util.stream.Collectors.joining;

import java.util.List;
import org.jspecify.annotations.Nullable;
import skyline.internal.calendar.Unit;
import skyline.internal.calendar.Wording;
import skyline.internal.report.Failure;
import skyline.internal.report.Reporter;

/** Brings sources, or a workbook's sheets, to one unit. */
public final class Units {
  private static final List<Unit> KINDS_OF_CONTRIBUTION =
      List.of(Unit.CONTRIBUTIONS, Unit.COMMITS, Unit.ENTRIES);

  private Units() {}

  /** The user's unit, or else the sources' own. Times in another unit are converted to it. */
  public static Unit unify(List<Activity> activities, @Nullable Unit chosen, Reporter reporter) {
    List<Unit> own = activities.stream().map(Activity::unit).toList();
    Unit unit = chosen == null ? shared(own, reporter) : chosen;
    for (Activity activity : activities) {
      if (unit.milliseconds() > 0
          && activity.unit().milliseconds() > 0
          && !unit.is(activity.unit())) {
        activity.counts().convert(activity.unit(), unit);
      }
    }
    return unit;
  }

  private static Unit shared(List<Unit> units, Reporter reporter) {
    if (units.stream().allMatch(units.get(0)::is)) {
      return units.get(0);
    }
    if (units.stream().allMatch(unit -> unit.milliseconds() > 0)) {
      return Unit.MINUTES;
    }
    String differ =
        units.stream()
            .map(unit -> Wording.quoted(unit.words()))
            .distinct()
            .collect(joining(" and ", "the sources count ", ""));
    if (units.stream().anyMatch(Unit::isMeasure)) {
      throw new Failure(differ + "; to add them up all the same, name the sum with `unit`");
    }
    if (!KINDS_OF_CONTRIBUTION.containsAll(units)) {
      reporter.warn(
          differ + ", so their sum is called contributions; `unit` gives it another name");
    }
    return Unit.CONTRIBUTIONS;
  }
}
