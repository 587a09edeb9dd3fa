package skyline.internal.source;

import static java.nio.charset.StandardCharsets.UTF_8;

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
import skyline.internal.report.Reporter;
import skyline.internal.source.contract.Condition;
import skyline.internal.source.contract.DayBoundary;
import skyline.internal.source.contract.Filter;
import skyline.internal.source.contract.Gaps;
import skyline.internal.source.contract.ReadAs;
import skyline.internal.source.contract.SourceRequest;
import skyline.internal.source.contract.TableOptions;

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
      readAs.add(ReadAs.of(word, List.of()));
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
        period,
        LocalDate.now(clock),
        new DayBoundary(zone, clock),
        by,
        new Filter(conditions),
        TableOptions.NONE,
        unit,
        new Gaps(partial, this));
  }

  public PreparedQuery prepare(String... sources) {
    return new Sources(env, clock, stdin, this)
        .prepare(
            new SourceQuery(
                List.of(sources),
                demo,
                period,
                authors,
                noBots,
                zone,
                new TableOptions(dateColumn, countColumn, sheet, readAs),
                by,
                conditions,
                needsParts,
                unit,
                partial));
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
