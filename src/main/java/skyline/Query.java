package skyline;

import java.nio.file.Path;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import skyline.internal.calendar.Period;
import skyline.internal.calendar.Unit;
import skyline.internal.source.SourceQuery;
import skyline.internal.source.contract.Condition;
import skyline.internal.source.contract.ReadAs;
import skyline.internal.source.contract.TableOptions;
import skyline.internal.source.forge.github.api.Login;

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
  private @Nullable String sheet;
  private List<ReadAs> readAs = List.of();
  private List<Condition> conditions = List.of();
  private boolean partial;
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
    sheet = other.sheet;
    readAs = other.readAs;
    conditions = other.conditions;
    partial = other.partial;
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

  /**
   * Counts only what has that value for a key that {@link #by} takes. Values of one key are
   * alternatives, and different keys must all hold.
   */
  public Query where(String key, String value) {
    Query changed = new Query(this);
    changed.conditions = appended(conditions, new Condition(Values.words("where", key), value));
    return changed;
  }

  /** A workbook's sheet, by name or by number from 1, or {@code all} to sum them. */
  public Query sheet(String sheet) {
    Query changed = new Query(this);
    changed.sheet = Values.words("sheet", sheet);
    return changed;
  }

  /**
   * Settles a spelling that has two readings, by a word such as {@code dmy} or {@code
   * decimal-comma}. The refusal of such a file names the words that fit. Call it again for more.
   */
  public Query readAs(String word) {
    Query changed = new Query(this);
    changed.readAs = appended(readAs, SkylineException.translating(() -> ReadAs.of(word, readAs)));
    return changed;
  }

  /** The words that {@link #readAs} takes. */
  public static List<String> readings() {
    return ReadAs.words();
  }

  /** Whether to draw what can be read, with a warning, where the whole cannot. */
  public Query partial(boolean allowed) {
    Query changed = new Query(this);
    changed.partial = allowed;
    return changed;
  }

  /**
   * What is counted. Durations are converted to {@code hours}, {@code minutes} or {@code seconds}.
   */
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
        new TableOptions(dateColumn, countColumn, sheet, Set.copyOf(readAs)),
        by,
        conditions,
        needsParts,
        unit,
        partial);
  }

  /** What it may read, as paths. Standard input may be a redirected file. */
  List<String> inputs() {
    return sources.stream().map(source -> source.equals("-") ? "/dev/stdin" : source).toList();
  }

  private static <T> List<T> appended(List<T> list, T item) {
    List<T> longer = new ArrayList<>(list);
    longer.add(item);
    return List.copyOf(longer);
  }
}
