package skyline.internal.source;

import static java.util.stream.Collectors.joining;
import static skyline.internal.job.option.OutputOptions.COMPARE;
import static skyline.internal.job.option.OutputOptions.EACH;
import static skyline.internal.job.option.PictureOptions.MARK;
import static skyline.internal.job.option.SourceOptions.AUTHOR;
import static skyline.internal.job.option.SourceOptions.BY;
import static skyline.internal.job.option.SourceOptions.DEMO;
import static skyline.internal.job.option.SourceOptions.NO_BOTS;
import static skyline.internal.job.option.SourceOptions.NO_MERGES;
import static skyline.internal.job.option.SourceOptions.PARTIAL;
import static skyline.internal.job.option.SourceOptions.PERIOD;
import static skyline.internal.job.option.SourceOptions.READ_AS;
import static skyline.internal.job.option.SourceOptions.TIMEZONE;
import static skyline.internal.job.option.SourceOptions.UNIT;
import static skyline.internal.job.option.SourceOptions.VERSUS;
import static skyline.internal.job.option.SourceOptions.WHERE;

import java.time.Clock;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import skyline.internal.calendar.Calendar;
import skyline.internal.calendar.Caption;
import skyline.internal.calendar.DateRange;
import skyline.internal.calendar.Details;
import skyline.internal.calendar.Parts;
import skyline.internal.calendar.Period;
import skyline.internal.calendar.Tally;
import skyline.internal.calendar.Unit;
import skyline.internal.calendar.Wording;
import skyline.internal.job.Job;
import skyline.internal.job.Policy;
import skyline.internal.job.value.MarkChoice;
import skyline.internal.job.value.ReadAs;
import skyline.internal.report.Cancellation;
import skyline.internal.report.Failure;
import skyline.internal.report.Misuse;
import skyline.internal.report.Reporter;
import skyline.internal.source.Inputs.Input;
import skyline.internal.source.contract.Activity;
import skyline.internal.source.contract.Activity.Owner;
import skyline.internal.source.contract.DayBoundary;
import skyline.internal.source.contract.Filter;
import skyline.internal.source.contract.Gaps;
import skyline.internal.source.contract.Key;
import skyline.internal.source.contract.Source;
import skyline.internal.source.contract.SourceRequest;
import skyline.internal.source.contract.Units;
import skyline.internal.source.file.CalendarFile;
import skyline.internal.source.file.Piped;
import skyline.internal.source.http.Http;

/**
 * Gives a job's calendar: the sum of its sources over one period.
 *
 * @param http asked for only by a forge
 * @param clock its zone is taken as the machine's
 */
public record Sources(
    Policy policy, Supplier<Http> http, Clock clock, Piped stdin, Reporter reporter) {

  /** It is loaded once, and holds no connection or thread before or after. */
  public interface PreparedQuery {
    LoadedCalendar load();
  }

  /** Makes every usage check, before anything is fetched. */
  public PreparedQuery prepare(Job job, Cancellation cancellation) {
    Inputs inputs = new Inputs(job, policy, http, stdin, reporter);
    List<Source> sources = inputs.all().stream().map(Input::source).toList();
    if (!inputs.hasRepository()) {
      checkWithoutRepository(job);
    }

    boolean needsParts = job.get(COMPARE) || job.get(EACH);
    Split split = new Split(job.find(BY), needsParts, reporter);
    if (sources.stream().noneMatch(split::mayBeGivenBy)) {
      throw new Misuse(split.refusal(sources, List.of()));
    }
    // Compared with itself alone, the demo would show nothing of what a comparison is.
    boolean comparesDemo = needsParts && !job.has(BY) && job.get(DEMO) && sources.size() == 1;
    SourceRequest asked =
        requestFor(comparesDemo ? job.with(BY, Key.SOURCE.word()) : job, sources, cancellation);
    VersusPeriods versus = job.has(VERSUS) ? versus(asked) : null;
    SourceRequest request = versus == null ? asked : asked.over(versus.both());
    inputs.all().forEach(input -> SourceFilter.check(input, request.filter()));
    // Asking for the days is what refuses a period in the future.
    if (request.days().isPresent()) {
      policy.limit(request.days().get());
      sources.forEach(source -> source.check(request));
    }
    if (versus == null) {
      return () -> load(inputs, request, split, List.of());
    }
    return () ->
        versus.cut(
            load(inputs, request, split, List.of(versus.earlier(), versus.main())),
            asked.boundary().today());
  }

  private void checkWithoutRepository(Job job) {
    if (job.has(AUTHOR)) {
      throw new Misuse("`author` narrows a git repository: give its folder as the source");
    }
    if (!job.get(DEMO) && job.all(MARK).stream().anyMatch(MarkChoice::isTags)) {
      throw new Misuse("`mark` tags needs a git repository: give its folder, or repo:OWNER/NAME");
    }
    if (job.get(NO_BOTS)) {
      reporter.warn("`noBots` leaves out git authors, but no source is a git repository");
    }
    if (job.get(NO_MERGES)) {
      reporter.warn("`noMerges` leaves out git commits, but no source is a git repository");
    }
  }

  private static VersusPeriods versus(SourceRequest request) {
    Job job = request.job();
    Period period =
        request.period() == null && job.get(DEMO) ? Demo.USUAL_PERIOD : request.period();
    return VersusPeriods.of(
        period, job.get(VERSUS).on(request.boundary().today()), request.today());
  }

  private SourceRequest requestFor(Job job, List<Source> sources, Cancellation cancellation) {
    Clock local = job.has(TIMEZONE) ? clock.withZone(job.get(TIMEZONE)) : clock;
    LocalDate today = Collections.max(sources.stream().map(source -> source.today(local)).toList());
    boolean finite = sources.stream().allMatch(Source::isFinite);
    Period period = job.has(PERIOD) || finite ? job.find(PERIOD) : Period.LAST;
    ReadAs.check(job.all(READ_AS));
    return new SourceRequest(
        job,
        // West of UTC, today may already be in next year.
        period == null ? null : period.on(LocalDate.now(local)),
        today,
        new DayBoundary(job.find(TIMEZONE), clock),
        new Filter(job.all(WHERE)),
        new Gaps(job.get(PARTIAL), reporter),
        policy,
        cancellation);
  }

  private LoadedCalendar load(
      Inputs inputs, SourceRequest request, Split split, List<DateRange> versus) {
    Set<String> notes = new LinkedHashSet<>();
    List<Activity> activities;
    try (inputs) {
      List<Input> distinct = withoutRepeats(inputs.all(), notes);
      activities = SourceFilter.of(read(distinct, request, split), request.filter());
    }
    DateRange range = Coverage.of(activities, request, versus);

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
        new Calendar(name, range, sum::count, unit, parts, today, scope)
            .with(Details.sum(activities.stream().map(Activity::details).toList()).during(range)),
        joined(owners.stream().map(Owner::label)),
        Caption.of(range, today),
        period == null ? Caption.slug(range, today) : period.toString(),
        activities.stream().map(Activity::via).distinct().collect(joining(" + ")),
        List.copyOf(notes),
        Split.keys(
            inputs.all().stream()
                .map(Input::source)
                .filter(one -> !(one instanceof CalendarFile))
                .toList(),
            activities),
        Coverage.otherDays(activities, request));
  }

  private static List<Input> withoutRepeats(List<Input> all, Set<String> notes) {
    Map<Object, Input> distinct = new LinkedHashMap<>();
    for (Input input : all) {
      if (distinct.putIfAbsent(input.source().identity(), input) != null) {
        notes.add(Wording.quoted(input.origin()) + " is given twice, and counts once.");
      }
    }
    return List.copyOf(distinct.values());
  }

  /** Those that may give the parts go first, so that nothing else is fetched if none does. */
  private static List<Activity> read(List<Input> all, SourceRequest request, Split split) {
    Activity[] read = new Activity[all.size()];
    List<Source> unread = new ArrayList<>();
    for (int i = 0; i < read.length; i++) {
      if (split.mayBeGivenBy(all.get(i).source())) {
        read[i] = all.get(i).read(request);
      } else {
        unread.add(all.get(i).source());
      }
    }
    List<Activity> first = Stream.of(read).filter(Objects::nonNull).toList();
    if (first.stream().noneMatch(split::isGivenBy)) {
      throw new Failure(split.refusal(unread, first));
    }
    Arrays.setAll(read, i -> read[i] == null ? all.get(i).read(request) : read[i]);
    return List.of(read);
  }

  private static String joined(Stream<String> all) {
    List<String> names = all.map(name -> Wording.name(name)).distinct().toList();
    String joined = String.join(" + ", names);
    if (joined.length() <= Wording.LONGEST_NAME) {
      return joined;
    }
    String others = " + " + (names.size() - 1) + " more";
    return Wording.oneLine(names.get(0), Wording.LONGEST_NAME - others.length()) + others;
  }
}
