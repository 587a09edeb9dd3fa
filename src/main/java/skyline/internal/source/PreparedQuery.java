package skyline.internal.source;

import static java.util.Objects.requireNonNullElse;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import skyline.internal.calendar.Calendar;
import skyline.internal.calendar.Caption;
import skyline.internal.calendar.DateRange;
import skyline.internal.calendar.Period;
import skyline.internal.calendar.Tally;
import skyline.internal.calendar.Unit;
import skyline.internal.calendar.Wording;
import skyline.internal.report.Failure;
import skyline.internal.report.Reporter;
import skyline.internal.source.contract.Activity;
import skyline.internal.source.contract.Source;
import skyline.internal.source.contract.SourceRequest;

/**
 * A query that has passed every usage check: the sum of its sources over one period. It is loaded
 * once, and holds no connection or thread before or after.
 */
public final class PreparedQuery {
  private static final int LONGEST_NAME = 100;

  private final Inputs inputs;
  private final SourceRequest request;
  private final Split split;
  private final @Nullable Unit chosenUnit;
  private final Reporter reporter;

  PreparedQuery(
      Inputs inputs,
      SourceRequest request,
      Split split,
      @Nullable Unit chosenUnit,
      Reporter reporter) {
    this.inputs = inputs;
    this.request = request;
    this.split = split;
    this.chosenUnit = chosenUnit;
    this.reporter = reporter;
  }

  public LoadedCalendar load() {
    List<Reading> readings;
    try (inputs) {
      readings = read(inputs.all());
    }
    List<Activity> activities = readings.stream().map(Reading::activity).toList();
    Tally sum = new Tally();
    Set<String> ways = new LinkedHashSet<>();
    Set<String> notes = new LinkedHashSet<>();
    for (Activity activity : activities) {
      sum.addAll(activity.countsInRange());
      ways.add(activity.via());
      notes.addAll(activity.notes());
    }
    DateRange range = rangeOf(activities);
    Period period = request.period();
    LocalDate today = request.today();
    return new LoadedCalendar(
        new Calendar(
            joined(activities, Activity::name),
            range,
            sum::count,
            chosenUnit == null ? unitOf(activities) : chosenUnit,
            split.partsOf(readings, range),
            range.last().equals(today)),
        joined(activities, Activity::label),
        Caption.of(range, today),
        period == null ? Caption.slug(range, today) : period.toString(),
        String.join(" + ", ways),
        List.copyOf(notes));
  }

  /** Those that may give the parts go first, so that nothing else is fetched if none does. */
  private List<Reading> read(List<Input> all) {
    Map<Integer, Activity> activities = new TreeMap<>();
    List<Source> unread = new ArrayList<>();
    for (int i = 0; i < all.size(); i++) {
      Source source = all.get(i).source();
      if (split.mayBeGivenBy(source)) {
        activities.put(i, source.read(request));
      } else {
        unread.add(source);
      }
    }
    if (activities.values().stream().noneMatch(split::isGivenBy)) {
      throw new Failure(split.refusal(unread, List.copyOf(activities.values())));
    }
    List<Reading> readings = new ArrayList<>();
    for (Input input : all) {
      Activity activity =
          activities.computeIfAbsent(readings.size(), unused -> input.source().read(request));
      readings.add(new Reading(activity, input.origin()));
    }
    return readings;
  }

  private static DateRange rangeOf(List<Activity> activities) {
    DateRange range = activities.get(0).range();
    for (Activity activity : activities) {
      range = range.union(activity.range());
    }
    if (Period.isTooLong(range)) {
      throw new Failure(
          "the dates run from "
              + range.first()
              + " to "
              + range.last()
              + ", past the limit of "
              + Period.MOST_YEARS
              + " years: give a shorter period");
    }
    return range;
  }

  /** The unit that all the sources share. One that names none counts contributions. */
  private Unit unitOf(List<Activity> activities) {
    Set<String> units = new LinkedHashSet<>();
    for (Activity activity : activities) {
      units.add(requireNonNullElse(activity.unit(), Unit.CONTRIBUTIONS).words());
    }
    String first = units.iterator().next();
    if (units.stream().allMatch(first::equalsIgnoreCase)) {
      return new Unit(first);
    }
    reporter.warn(
        "the sources count "
            + String.join(" and ", units.stream().map(Wording::quoted).toList())
            + ", so their sum is called contributions; `unit` gives it another name");
    return Unit.CONTRIBUTIONS;
  }

  private static String joined(List<Activity> activities, Function<Activity, String> nameOf) {
    Set<String> names = new LinkedHashSet<>();
    for (Activity activity : activities) {
      names.add(Wording.oneLine(nameOf.apply(activity), LONGEST_NAME));
    }
    String joined = String.join(" + ", names);
    if (joined.length() <= LONGEST_NAME) {
      return joined;
    }
    String others = " + " + (names.size() - 1) + " more";
    return Wording.oneLine(names.iterator().next(), LONGEST_NAME - others.length()) + others;
  }
}
