package skyline.internal.source;

import static java.util.stream.Collectors.joining;
import static skyline.internal.job.option.SourceOptions.UNIT;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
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
import skyline.internal.source.contract.Activity.Owner;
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
    List<Activity> activities;
    try (inputs) {
      activities = SourceFilter.of(read(withoutRepeats(inputs.all())), request.filter());
    }
    DateRange range = Coverage.of(activities, request);

    Unit unit = Units.unify(activities, request.job().find(UNIT), reporter);
    Tally sum = new Tally();
    Parts parts = split.sum(activities, range, sum);
    activities.forEach(activity -> notes.addAll(activity.remarks().notes()));
    if (!request.filter().keys().isEmpty()) {
      notes.add("Counted only where " + request.filter() + ".");
    }

    Period period = request.period();
    LocalDate today = request.boundary().today();
    List<Owner> owners = activities.stream().map(Activity::owner).toList();
    String name = joined(owners.stream().map(Owner::name));
    String scope = joined(owners.stream().map(Owner::scope).filter(own -> !own.isEmpty()));
    return new LoadedCalendar(
        new Calendar(name, range, sum::count, unit, parts, today, scope),
        joined(owners.stream().map(Owner::label)),
        Caption.of(range, today),
        period == null ? Caption.slug(range, today) : period.toString(),
        activities.stream().map(Activity::via).distinct().collect(joining(" + ")),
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
  private List<Activity> read(List<Input> all) {
    Activity[] read = new Activity[all.size()];
    List<Source> unread = new ArrayList<>();
    for (int i = 0; i < read.length; i++) {
      if (split.mayBeGivenBy(all.get(i).source())) {
        read[i] = read(all.get(i));
      } else {
        unread.add(all.get(i).source());
      }
    }
    List<Activity> first = Stream.of(read).filter(Objects::nonNull).toList();
    if (first.stream().noneMatch(split::isGivenBy)) {
      throw new Failure(split.refusal(unread, first));
    }
    Arrays.setAll(read, i -> read[i] == null ? read(all.get(i)) : read[i]);
    return List.of(read);
  }

  private Activity read(Input input) {
    return input.source().read(request).from(input.origin());
  }

  private static String joined(Stream<String> all) {
    List<String> names = all.map(name -> Wording.oneLine(name, LONGEST_NAME)).distinct().toList();
    String joined = String.join(" + ", names);
    if (joined.length() <= LONGEST_NAME) {
      return joined;
    }
    String others = " + " + (names.size() - 1) + " more";
    return Wording.oneLine(names.get(0), LONGEST_NAME - others.length()) + others;
  }
}
