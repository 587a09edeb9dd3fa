package skyline.internal.source;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import skyline.internal.calendar.Calendar;
import skyline.internal.calendar.Caption;
import skyline.internal.calendar.DateRange;
import skyline.internal.calendar.Parts;
import skyline.internal.calendar.Period;
import skyline.internal.calendar.Tally;
import skyline.internal.calendar.Unit;
import skyline.internal.calendar.Wording;
import skyline.internal.report.Failure;
import skyline.internal.report.Reporter;
import skyline.internal.source.contract.Activity;
import skyline.internal.source.contract.Source;
import skyline.internal.source.contract.SourceRequest;
import skyline.internal.source.contract.Units;

/**
 * A query that has passed every usage check: the sum of its sources over one period. It is loaded
 * once, and holds no connection or thread before or after.
 */
public final class PreparedQuery {
  private static final int LONGEST_NAME = 100;

  private final Inputs inputs;
  private final SourceRequest request;
  private final Split split;
  private final Reporter reporter;
  private final Set<String> notes = new LinkedHashSet<>();

  PreparedQuery(Inputs inputs, SourceRequest request, Split split, Reporter reporter) {
    this.inputs = inputs;
    this.request = request;
    this.split = split;
    this.reporter = reporter;
  }

  public LoadedCalendar load() {
    List<Reading> readings;
    try (inputs) {
      readings = Selection.of(read(withoutRepeats(inputs.all())), request.filter());
    }
    DateRange range = Coverage.of(readings, request);
    List<Activity> activities = readings.stream().map(Reading::activity).toList();
    Unit unit = Units.unify(activities, request.unit(), reporter);
    Tally sum = new Tally();
    Parts parts = split.sum(readings, range, sum);
    activities.forEach(activity -> notes.addAll(activity.notes));
    if (!request.filter().keys().isEmpty()) {
      notes.add("Counted only where " + request.filter() + ".");
    }

    Period period = request.period();
    LocalDate today = request.boundary().today();
    String scope =
        joined(activities.stream().filter(a -> !a.scope.isEmpty()).toList(), a -> a.scope);
    return new LoadedCalendar(
        new Calendar(joined(activities, a -> a.name), range, sum::count, unit, parts, today, scope),
        joined(activities, activity -> requireNonNullElse(activity.label, activity.name)),
        Caption.of(range, today),
        period == null ? Caption.slug(range, today) : period.toString(),
        activities.stream().map(activity -> activity.via).distinct().collect(joining(" + ")),
        List.copyOf(notes));
  }

  private List<Input> withoutRepeats(List<Input> all) {
    Map<Object, Input> distinct = new LinkedHashMap<>();
    for (Input input : all) {
      if (distinct.putIfAbsent(input.source().identity(), input) != null) {
        notes.add(Wording.quoted(input.origin()) + " is given twice, and counts once.");
      }
    }
    return List.copyOf(distinct.values());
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
