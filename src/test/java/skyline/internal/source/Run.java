package skyline.internal.source;

import static java.nio.charset.StandardCharsets.UTF_8;
import static skyline.internal.job.option.OutputOptions.COMPARE;
import static skyline.internal.job.option.SourceOptions.ADD;
import static skyline.internal.job.option.SourceOptions.AUTHOR;
import static skyline.internal.job.option.SourceOptions.BY;
import static skyline.internal.job.option.SourceOptions.COUNT_COLUMN;
import static skyline.internal.job.option.SourceOptions.DATE_COLUMN;
import static skyline.internal.job.option.SourceOptions.DEMO;
import static skyline.internal.job.option.SourceOptions.NO_BOTS;
import static skyline.internal.job.option.SourceOptions.PARTIAL;
import static skyline.internal.job.option.SourceOptions.PERIOD;
import static skyline.internal.job.option.SourceOptions.READ_AS;
import static skyline.internal.job.option.SourceOptions.SHEET;
import static skyline.internal.job.option.SourceOptions.SOURCE;
import static skyline.internal.job.option.SourceOptions.TIMEZONE;
import static skyline.internal.job.option.SourceOptions.UNIT;
import static skyline.internal.job.option.SourceOptions.WHERE;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.time.Clock;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Collectors;
import skyline.internal.calendar.Calendars;
import skyline.internal.calendar.Period;
import skyline.internal.calendar.Unit;
import skyline.internal.job.Job;
import skyline.internal.job.Jobs;
import skyline.internal.job.Policy;
import skyline.internal.job.value.Condition;
import skyline.internal.job.value.ReadAs;
import skyline.internal.report.Cancellation;
import skyline.internal.report.Reporter;
import skyline.internal.source.Sources.PreparedQuery;
import skyline.internal.source.contract.DayBoundary;
import skyline.internal.source.contract.Filter;
import skyline.internal.source.contract.Gaps;
import skyline.internal.source.contract.SourceRequest;
import skyline.internal.source.file.Piped;
import skyline.internal.source.http.Clients;
import skyline.internal.source.http.Http;
import skyline.internal.source.http.RetryPolicy;

/** Loads calendars as the command line would, on 17 June 2026, and keeps what was reported. */
public final class Run implements Reporter {
  public static final Clock CLOCK =
      Clock.fixed(Instant.parse("2026-06-17T12:00:00Z"), ZoneOffset.UTC);

  public final Map<String, String> env = new HashMap<>();
  public final List<String> warnings = new CopyOnWriteArrayList<>();
  public final List<String> progress = new CopyOnWriteArrayList<>();
  public boolean noBots;
  public boolean partial;
  public String dateColumn;
  public String countColumn;
  public String sheet;
  private final Set<ReadAs> readAs = new HashSet<>();
  private final List<Condition> conditions = new ArrayList<>();
  public String by;
  public boolean needsParts;
  public Unit unit;

  /** Further options, as in an address. */
  public String more = "";

  private InputStream stdin = InputStream.nullInputStream();
  private Clock clock = CLOCK;
  private boolean demo;
  private Period period;
  private ZoneId zone;
  private List<String> authors = List.of();

  public Run() {
    // So that no slip in a test can reach the real GitHub.
    env.put("GITHUB_SERVER_URL", "http://127.0.0.1:9");
  }

  public Run stdin(byte[] bytes) {
    stdin = new ByteArrayInputStream(bytes);
    return this;
  }

  public Run clock(Clock clock) {
    this.clock = clock;
    return this;
  }

  public Run demo() {
    demo = true;
    return this;
  }

  public Run period(String text) {
    period = Period.parse(text);
    return this;
  }

  public Run zone(String id) {
    zone = ZoneId.of(id);
    return this;
  }

  public Run columns(String date, String count) {
    dateColumn = date;
    countColumn = count;
    return this;
  }

  public Run readAs(String... words) {
    for (String word : words) {
      readAs.add(READ_AS.parse(word));
    }
    return this;
  }

  public Run where(String key, String value) {
    conditions.add(new Condition(key, value));
    return this;
  }

  /** Takes options as the library names them, as in "countColumn=km readAs=dmy". */
  public Run with(String options) {
    for (String option : options == null ? new String[0] : options.split(" ")) {
      String[] words = option.split("=", 3);
      switch (words[0]) {
        case "dateColumn" -> dateColumn = words[1];
        case "countColumn" -> countColumn = words[1];
        case "sheet" -> sheet = words[1];
        case "by" -> by = words[1];
        case "unit" -> unit = new Unit(words[1]);
        case "readAs" -> readAs(words[1]);
        case "where" -> where(words[1], words[2]);
        default -> throw new IllegalArgumentException(option);
      }
    }
    return this;
  }

  /** The total and its unit, as in "8.75 hours". */
  public static String total(LoadedCalendar loaded) {
    return loaded.calendar().total() + " " + loaded.calendar().unit().words();
  }

  public Run authors(String... authors) {
    this.authors = List.of(authors);
    return this;
  }

  /** Each part's total, as in "Java=5 other=1", in the calendar's order. */
  public static String parts(LoadedCalendar loaded) {
    return loaded.calendar().parts().all().stream()
        .map(part -> part.name() + "=" + part.total())
        .collect(Collectors.joining(" "));
  }

  /** For a source that is read by itself. */
  public SourceRequest request() {
    return new SourceRequest(
        Jobs.of(BY, by),
        period,
        LocalDate.now(clock),
        new DayBoundary(zone, clock),
        new Filter(conditions),
        new Gaps(partial, this),
        Policy.trusting(env),
        new Cancellation());
  }

  public Http http(RetryPolicy retryPolicy) {
    return new Http(new Clients(), Policy.trusting(env), clock, retryPolicy, this);
  }

  public PreparedQuery prepare(String... sources) {
    List<String> all = List.of(sources);
    int first = demo ? 0 : Math.min(1, all.size());
    Job job =
        Job.DEFAULT
            .with(SOURCE, all.subList(0, first))
            .with(ADD, all.subList(first, all.size()))
            .with(AUTHOR, authors)
            .withValues(WHERE, conditions)
            .withValues(READ_AS, List.copyOf(readAs));
    job =
        job.and(
                Jobs.of(
                    DEMO,
                    demo,
                    PERIOD,
                    period,
                    NO_BOTS,
                    noBots,
                    TIMEZONE,
                    zone,
                    BY,
                    by,
                    COMPARE,
                    needsParts,
                    PARTIAL,
                    partial))
            .and(
                Jobs.of(
                    DATE_COLUMN,
                    dateColumn,
                    COUNT_COLUMN,
                    countColumn,
                    SHEET,
                    sheet,
                    UNIT,
                    unit == null ? null : unit.words()));
    return new Sources(
            Policy.trusting(env),
            () -> http(RetryPolicy.USUAL),
            clock,
            Piped.standardInput(stdin),
            this)
        .prepare(job.and(Job.parse(more)), new Cancellation());
  }

  public LoadedCalendar load(String... sources) {
    return prepare(sources).load();
  }

  /** Reads the text from standard input. */
  public LoadedCalendar read(String text) {
    return stdin(text.getBytes(UTF_8)).load("-");
  }

  public String activeDaysIn(String text) {
    return Calendars.activeDays(read(text).calendar());
  }

  @Override
  public void warn(String message) {
    warnings.add(message);
  }

  @Override
  public void progress(String task, int done, int total) {
    progress.add(done + "/" + total);
  }
}
