package skyline.internal.source;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Collectors;
import skyline.internal.calendar.Calendars;
import skyline.internal.calendar.Period;
import skyline.internal.calendar.Unit;
import skyline.internal.report.Reporter;
import skyline.internal.source.contract.TableColumns;

/** Loads calendars as the command line would, on 17 June 2026, and keeps what was reported. */
public final class Run implements Reporter {
  public static final Clock CLOCK =
      Clock.fixed(Instant.parse("2026-06-17T12:00:00Z"), ZoneOffset.UTC);

  public final Map<String, String> env = new HashMap<>();
  public final List<String> warnings = new CopyOnWriteArrayList<>();
  public final List<String> progress = new CopyOnWriteArrayList<>();
  public boolean noBots;
  public TableColumns columns = TableColumns.UNCHOSEN;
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
                columns,
                by,
                needsParts,
                unit));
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
