package skyline;

import java.nio.file.Path;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import skyline.internal.calendar.Period;
import skyline.internal.calendar.Unit;
import skyline.internal.source.SourceQuery;
import skyline.internal.source.contract.TableColumns;
import skyline.internal.source.forge.Login;

/**
 * What to read: sources, a period and how to count. It reads nothing itself, and each method
 * returns a changed copy.
 *
 * <pre>{@code Query.of("octocat").period("2024").by("language")}</pre>
 */
public final class Query {
  private final boolean demo;
  private List<String> sources = List.of();
  private List<String> authors = List.of();
  private boolean noBots;
  private @Nullable Period period;
  private @Nullable ZoneId timezone;
  private @Nullable String dateColumn;
  private @Nullable String countColumn;
  private @Nullable String by;
  private @Nullable Unit unit;

  private Query(boolean demo) {
    this.demo = demo;
  }

  private Query(Query other) {
    demo = other.demo;
    sources = other.sources;
    authors = other.authors;
    noBots = other.noBots;
    period = other.period;
    timezone = other.timezone;
    dateColumn = other.dateColumn;
    countColumn = other.countColumn;
    by = other.by;
    unit = other.unit;
  }

  /**
   * One source, spelt as on the command line: a GitHub login, {@code org:NAME}, a profile's URL,
   * the path of a calendar file or of git repositories, or {@code -} for standard input.
   *
   * <p>A source can name any file or host. For a login that a stranger typed, use {@link #ofLogin}.
   */
  public static Query of(String source) {
    return new Query(false).add(source);
  }

  /** A calendar file or a folder of repositories, whose name is never taken for a login. */
  public static Query of(Path path) {
    return of(path.isAbsolute() ? path.toString() : Path.of(".").resolve(path).toString());
  }

  /** A GitHub user, whose login is never taken for anything else. */
  public static Query ofLogin(String login) {
    if (!Login.isValid(login)) {
      throw new UsageException("a GitHub login has from 1 to 39 letters, digits, - and _", null);
    }
    return of("@" + login);
  }

  /** The GitHub user whose token is in the environment. */
  public static Query tokenOwner() {
    return of(SourceQuery.TOKEN_OWNER);
  }

  /** A made-up year, with made-up parts for every built-in key. It needs no network. */
  public static Query demo() {
    return new Query(true);
  }

  /** Sums in another source, spelt as for {@link #of(String)}. */
  public Query add(String source) {
    Query changed = new Query(this);
    changed.sources = appended(sources, source);
    return changed;
  }

  /**
   * The days to read, as in {@code 2024}, {@code 2019-2024}, {@code 2024-02}, {@code
   * 2024-03-01..2024-09-30}, {@code last} or {@code all}. By default a file is read whole, and
   * anything else for the last year.
   */
  public Query period(String days) {
    Query changed = new Query(this);
    changed.period = SkylineException.translating(() -> Period.parse(days));
    return changed;
  }

  /** Counts this author's commits in git repositories. Call it again for more authors. */
  public Query author(String nameOrEmail) {
    Query changed = new Query(this);
    changed.authors = appended(authors, nameOrEmail);
    return changed;
  }

  /** Whether to leave out git authors whose name ends in {@code [bot]}. */
  public Query noBots(boolean leftOut) {
    Query changed = new Query(this);
    changed.noBots = leftOut;
    return changed;
  }

  /** Where days begin, for sources that give times. */
  public Query timezone(ZoneId zone) {
    Query changed = new Query(this);
    changed.timezone = zone;
    return changed;
  }

  /** A table's column of dates, by name or by number from 1. */
  public Query dateColumn(String column) {
    Query changed = new Query(this);
    changed.dateColumn = column;
    return changed;
  }

  /** A table's column of counts, by name or by number from 1, or {@code rows} to count its rows. */
  public Query countColumn(String column) {
    Query changed = new Query(this);
    changed.countColumn = column;
    return changed;
  }

  /**
   * Splits each day into parts by {@code source}, {@code kind}, {@code language}, {@code repo},
   * {@code author} or the name of a table's column.
   */
  public Query by(String key) {
    Query changed = new Query(this);
    changed.by = Values.words("by", key);
    return changed;
  }

  /** What is counted, in place of "contributions". */
  public Query unit(String words) {
    Query changed = new Query(this);
    changed.unit = Values.unit(words);
    return changed;
  }

  SourceQuery toSourceQuery(boolean needsParts) {
    return new SourceQuery(
        sources,
        demo,
        period,
        authors,
        noBots,
        timezone,
        new TableColumns(dateColumn, countColumn),
        by,
        needsParts,
        unit);
  }

  /** What it may read, as paths. Standard input may be a redirected file. */
  List<String> inputs() {
    return sources.stream().map(source -> source.equals("-") ? "/dev/stdin" : source).toList();
  }

  private static List<String> appended(List<String> list, String item) {
    List<String> longer = new ArrayList<>(list);
    longer.add(item);
    return List.copyOf(longer);
  }
}
