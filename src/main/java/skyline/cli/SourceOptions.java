package skyline.cli;

import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import skyline.Query;
import skyline.internal.calendar.Period;
import skyline.internal.calendar.Wording;
import skyline.internal.report.Misuse;

/** The options that say what to read. */
final class SourceOptions {
  @Option(names = "--demo", description = "use a built-in, made-up year")
  boolean demo;

  @Option(
      names = "--add",
      paramLabel = "SOURCE",
      description = "sum in another source; repeat for more")
  List<String> added = new ArrayList<>();

  @Option(
      names = "--by",
      paramLabel = "KEY",
      completionCandidates = Choices.Keys.class,
      description = "source, kind, language, repo, author or a column")
  @Nullable String by;

  @Option(
      names = "--where",
      paramLabel = "KEY=VALUE",
      description = "count only this; repeat for more")
  List<String> conditions = new ArrayList<>();

  @Option(
      names = "--author",
      paramLabel = "WHO",
      description = "count this author's commits; repeat for more")
  List<String> authors = new ArrayList<>();

  @Option(names = "--no-bots", description = "leave out git authors named NAME[bot]")
  boolean noBots;

  @Option(
      names = "--date-column",
      paramLabel = "COL",
      description = "a table's dates, by name or number")
  @Nullable String dateColumn;

  @Option(
      names = "--count-column",
      paramLabel = "COL",
      description = "a table's counts, or rows to count those")
  @Nullable String countColumn;

  @Option(
      names = "--sheet",
      paramLabel = "SHEET",
      description = "a workbook's, by name or number, or all")
  @Nullable String sheet;

  @Option(
      names = "--read-as",
      paramLabel = "WORD",
      completionCandidates = Choices.Readings.class,
      description = "settle two readings, as a refusal suggests")
  List<String> readings = new ArrayList<>();

  @Option(names = "--partial", description = "draw what can be read, if the whole cannot")
  boolean partial;

  @Option(
      names = "--unit",
      paramLabel = "WORDS",
      description = "what is counted; hours converts durations")
  @Nullable String unit;

  @Option(
      names = "--timezone",
      paramLabel = "ZONE",
      description = "where days begin, as in Europe/Paris")
  @Nullable ZoneId timezone;

  @Option(
      names = {"-u", "--user"},
      paramLabel = "LOGIN",
      description = "the same as @LOGIN")
  List<String> users = new ArrayList<>();

  @Option(
      names = {"-y", "--year"},
      paramLabel = "PERIOD",
      completionCandidates = Choices.Periods.class,
      description = "the same as PERIOD")
  List<String> years = new ArrayList<>();

  @Option(
      names = {"-f", "--full"},
      description = "the same as the period all")
  boolean full;

  /** The source and the period can each be given in several ways, among them the lone words. */
  Query query(List<String> words) {
    Advice.checkOperands(words, hasSource());
    List<String> sources = new ArrayList<>(words);
    List<String> periods = new ArrayList<>(years);
    if (endsInPeriod(words)) {
      periods.add(sources.remove(sources.size() - 1));
    }
    if (full) {
      periods.add("all");
    }
    if (periods.size() > 1) {
      throw new Misuse(
          "give one of PERIOD, --year and --full; a range of years is written 2019-2024");
    }
    users.forEach(login -> sources.add(login.startsWith("@") ? login : "@" + login));
    Query query = first(sources).noBots(noBots).partial(partial);
    for (String source : added) {
      query = query.add(source);
    }
    for (String author : authors) {
      query = query.author(author);
    }
    for (String word : readings) {
      query = query.readAs(word);
    }
    for (String condition : conditions) {
      int equals = condition.indexOf('=');
      if (equals < 1) {
        throw new Misuse(
            "--where must be KEY=VALUE, as in type=run, not " + Wording.quoted(condition));
      }
      query = query.where(condition.substring(0, equals), condition.substring(equals + 1));
    }
    query = with(query, Query::sheet, sheet);
    query = with(query, Query::period, periods.isEmpty() ? null : periods.get(0));
    query = with(query, Query::timezone, timezone);
    query = with(query, Query::dateColumn, dateColumn);
    query = with(query, Query::countColumn, countColumn);
    return with(with(query, Query::by, by), Query::unit, unit);
  }

  private boolean hasSource() {
    return demo || !users.isEmpty();
  }

  /** A lone "this-year" is a login, unless the source is given in another way. */
  private boolean endsInPeriod(List<String> words) {
    if (words.size() != 1) {
      return !words.isEmpty();
    }
    return hasSource()
        ? Period.isSpelledAsPeriod(words.get(0))
        : Period.looksLikePeriod(words.get(0));
  }

  private Query first(List<String> sources) {
    if (sources.size() + (demo ? 1 : 0) > 1) {
      throw new Misuse("give one of SOURCE, --user and --demo; --add sums in another source");
    }
    if (demo) {
      return Query.demo();
    }
    return sources.isEmpty() ? Query.tokenOwner() : Query.of(sources.get(0));
  }

  private static <T> Query with(
      Query query, BiFunction<Query, T, Query> option, @Nullable T value) {
    return value == null ? query : option.apply(query, value);
  }
}
