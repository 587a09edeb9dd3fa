package skyline.internal.source;

import java.io.InputStream;
import java.time.Clock;
import java.time.LocalDate;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import skyline.internal.calendar.Period;
import skyline.internal.report.Misuse;
import skyline.internal.report.Reporter;
import skyline.internal.source.contract.DayBoundary;
import skyline.internal.source.contract.Filter;
import skyline.internal.source.contract.Gaps;
import skyline.internal.source.contract.Key;
import skyline.internal.source.contract.Source;
import skyline.internal.source.contract.SourceRequest;

/** Checks a query before anything is fetched. Queries share nothing, so any thread may call it. */
public final class Sources {
  private final Map<String, String> env;
  private final Clock clock;
  private final InputStream stdin;
  private final Reporter reporter;

  /** The clock's zone is taken as the machine's. */
  public Sources(Map<String, String> env, Clock clock, InputStream stdin, Reporter reporter) {
    this.env = env;
    this.clock = clock;
    this.stdin = stdin;
    this.reporter = reporter;
  }

  public PreparedQuery prepare(SourceQuery query) {
    Inputs inputs = new Inputs(query, env, clock, stdin, reporter);
    List<Source> sources = inputs.all().stream().map(Input::source).toList();
    if (!query.authors().isEmpty() && !inputs.hasRepository()) {
      throw new Misuse("`author` narrows a git repository: give its folder as the source");
    }
    if (query.noBots() && !inputs.hasRepository()) {
      reporter.warn("`noBots` leaves out git authors, but no source is a git repository");
    }
    Split split = new Split(query, reporter);
    if (sources.stream().noneMatch(split::mayBeGivenBy)) {
      throw new Misuse(split.refusal(sources, List.of()));
    }
    SourceRequest request = requestFor(query, sources);
    for (Input input : inputs.all()) {
      SourceFilter.check(input, request.filter());
    }
    // Asking for the days is what refuses a period in the future.
    if (request.days().isPresent()) {
      sources.forEach(source -> source.check(request));
    }
    return new PreparedQuery(inputs, request, split, reporter);
  }

  private SourceRequest requestFor(SourceQuery query, List<Source> sources) {
    Clock local = query.zone() == null ? clock : clock.withZone(query.zone());
    LocalDate today = Collections.max(sources.stream().map(source -> source.today(local)).toList());
    boolean finite = sources.stream().allMatch(Source::isFinite);
    // Compared with itself alone, the demo would show nothing of what a comparison is.
    boolean comparesDemo =
        query.by() == null && query.needsParts() && query.demo() && sources.size() == 1;
    Period period = query.period() == null && !finite ? Period.LAST : query.period();
    return new SourceRequest(
        // West of UTC, today may already be in next year.
        period == null ? null : period.on(LocalDate.now(local)),
        today,
        new DayBoundary(query.zone(), clock),
        comparesDemo ? Key.SOURCE.word() : query.by(),
        new Filter(query.conditions()),
        query.table(),
        query.unit(),
        new Gaps(query.partial(), reporter));
  }
}
