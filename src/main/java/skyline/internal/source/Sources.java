package skyline.internal.source;

import java.io.File;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.time.Clock;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import skyline.internal.calendar.Period;
import skyline.internal.calendar.Wording;
import skyline.internal.report.Misuse;
import skyline.internal.report.Reporter;
import skyline.internal.source.contract.DayBoundary;
import skyline.internal.source.contract.Source;
import skyline.internal.source.contract.SourceRequest;
import skyline.internal.source.file.CalendarFile;
import skyline.internal.source.forge.Forges;
import skyline.internal.source.forge.Login;
import skyline.internal.source.git.GitFolder;
import skyline.internal.source.http.Http;
import skyline.internal.source.http.RetryPolicy;

/** Works out what each SOURCE names, and checks a query before anything is fetched. */
public final class Sources {
  private final Map<String, String> env;
  private final Clock clock;
  private final InputStream stdin;
  private final Reporter reporter;
  private @Nullable Forges forges;

  /** The clock's zone is taken as the machine's. */
  public Sources(Map<String, String> env, Clock clock, InputStream stdin, Reporter reporter) {
    this.env = env;
    this.clock = clock;
    this.stdin = stdin;
    this.reporter = reporter;
  }

  public PreparedQuery prepare(SourceQuery query) {
    List<Source> sources = sourcesOf(query);
    Clock local = query.zone() == null ? clock : clock.withZone(query.zone());
    LocalDate today = LocalDate.MIN;
    boolean finite = true;
    boolean hasRepository = false;
    for (Source source : sources) {
      today = Collections.max(List.of(today, source.today(local)));
      finite &= source.isFinite();
      hasRepository |= source instanceof GitFolder;
    }
    if (!query.authors().isEmpty() && !hasRepository) {
      throw new Misuse("--author narrows a git repository: give its folder as the SOURCE");
    }
    Period period = query.period() == null && !finite ? Period.LAST : query.period();
    boolean demoAlone = query.demo() && sources.size() == 1;
    String by = query.by() == null && query.needsParts() && demoAlone ? "source" : query.by();
    SourceRequest question =
        new SourceRequest(period, today, new DayBoundary(query.zone(), clock), by, query.columns());
    // Asking for the days is what refuses a period in the future.
    if (question.days().isPresent()) {
      for (Source source : sources) {
        source.check(question);
      }
    }
    return new PreparedQuery(sources, question, query);
  }

  private List<Source> sourcesOf(SourceQuery query) {
    List<Source> sources = new ArrayList<>();
    if (query.demo()) {
      sources.add(new Demo());
    }
    Set<String> seen = new HashSet<>();
    for (String typed : query.sources()) {
      sources.add(sourceNamed(typed, query.authors()));
      if (seen.add(typed)) {
        continue;
      }
      if (typed.equals("-")) {
        throw new Misuse("standard input is given twice, but can be read only once");
      }
      reporter.warn(Wording.quoted(typed) + " is given twice, which doubles its counts");
    }
    return sources.isEmpty() ? List.of(forges().tokenOwner()) : sources;
  }

  private Source sourceNamed(String typed, List<String> authors) {
    if (typed.equals("-")) {
      return CalendarFile.ofStandardInput(stdin, reporter);
    }
    if (typed.equals(SourceQuery.TOKEN_OWNER)) {
      return forges().tokenOwner();
    }
    if (typed.contains("://")) {
      return forges().profile(typed);
    }
    if (typed.startsWith("@")) {
      return forges().gitHubUser(typed.substring(1));
    }
    boolean hasPathSign = typed.contains(".") || typed.contains("/") || typed.contains("\\");
    if (!hasPathSign && (Login.isValid(typed) || typed.isEmpty() || !new File(typed).exists())) {
      return forges().gitHubUser(typed);
    }
    Path path = pathOf(typed);
    return Files.isDirectory(path)
        ? new GitFolder(path, authors, reporter)
        : CalendarFile.of(path, reporter);
  }

  private static Path pathOf(String typed) {
    try {
      return Path.of(typed);
    } catch (InvalidPathException e) {
      throw new Misuse(Wording.quoted(typed) + " is not a path here: " + e.getReason());
    }
  }

  /** Made on first use, because an HTTP client is slow to load. */
  private Forges forges() {
    if (forges == null) {
      forges = new Forges(env, new Http(env, clock, RetryPolicy.USUAL, reporter), reporter);
    }
    return forges;
  }
}
