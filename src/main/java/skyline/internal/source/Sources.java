package skyline.internal.source;

import static skyline.internal.job.option.OutputOptions.COMPARE;
import static skyline.internal.job.option.OutputOptions.EACH;
import static skyline.internal.job.option.SourceOptions.AUTHOR;
import static skyline.internal.job.option.SourceOptions.BY;
import static skyline.internal.job.option.SourceOptions.DEMO;
import static skyline.internal.job.option.SourceOptions.NO_BOTS;
import static skyline.internal.job.option.SourceOptions.PARTIAL;
import static skyline.internal.job.option.SourceOptions.PERIOD;
import static skyline.internal.job.option.SourceOptions.READ_AS;
import static skyline.internal.job.option.SourceOptions.TIMEZONE;
import static skyline.internal.job.option.SourceOptions.WHERE;

import java.io.InputStream;
import java.time.Clock;
import java.time.LocalDate;
import java.util.Collections;
import java.util.List;
import java.util.function.Supplier;
import skyline.internal.calendar.Period;
import skyline.internal.job.Job;
import skyline.internal.job.Policy;
import skyline.internal.job.value.ReadAs;
import skyline.internal.report.Cancellation;
import skyline.internal.report.Misuse;
import skyline.internal.report.Reporter;
import skyline.internal.source.contract.DayBoundary;
import skyline.internal.source.contract.Filter;
import skyline.internal.source.contract.Gaps;
import skyline.internal.source.contract.Key;
import skyline.internal.source.contract.Source;
import skyline.internal.source.contract.SourceRequest;
import skyline.internal.source.http.Http;

/** Checks what a job reads, before anything is fetched. */
public final class Sources {
  private final Policy policy;
  private final Supplier<Http> http;
  private final Clock clock;
  private final InputStream stdin;
  private final Reporter reporter;

  /** The clock's zone is taken as the machine's. Only a forge asks for the HTTP client. */
  public Sources(
      Policy policy, Supplier<Http> http, Clock clock, InputStream stdin, Reporter reporter) {
    this.policy = policy;
    this.http = http;
    this.clock = clock;
    this.stdin = stdin;
    this.reporter = reporter;
  }

  public PreparedQuery prepare(Job job, Cancellation cancellation) {
    Inputs inputs = new Inputs(job, policy, http, stdin, reporter);
    List<Source> sources = inputs.all().stream().map(Input::source).toList();
    if (job.has(AUTHOR) && !inputs.hasRepository()) {
      throw new Misuse("`author` narrows a git repository: give its folder as the source");
    }
    if (job.get(NO_BOTS) && !inputs.hasRepository()) {
      reporter.warn("`noBots` leaves out git authors, but no source is a git repository");
    }
    boolean needsParts = job.get(COMPARE) || job.get(EACH);
    Split split = new Split(job.find(BY), needsParts, reporter);
    if (sources.stream().noneMatch(split::mayBeGivenBy)) {
      throw new Misuse(split.refusal(sources, List.of()));
    }
    // Compared with itself alone, the demo would show nothing of what a comparison is.
    boolean comparesDemo = needsParts && !job.has(BY) && job.get(DEMO) && sources.size() == 1;
    SourceRequest request =
        requestFor(comparesDemo ? job.with(BY, Key.SOURCE.word()) : job, sources, cancellation);
    for (Input input : inputs.all()) {
      SourceFilter.check(input, request.filter());
    }
    // Asking for the days is what refuses a period in the future.
    request
        .days()
        .ifPresent(
            days -> {
              policy.limit(days);
              sources.forEach(source -> source.check(request));
            });
    return new PreparedQuery(inputs, request, split, reporter);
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
}
