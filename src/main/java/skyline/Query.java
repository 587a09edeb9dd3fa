package skyline;

import java.nio.file.Path;
import java.time.ZoneId;
import skyline.internal.job.Job;
import skyline.internal.job.option.Option;
import skyline.internal.job.option.SourceOptions;
import skyline.internal.source.forge.github.api.Login;

/**
 * What to read: sources, a period and how to count. It reads nothing itself, and each method
 * returns a changed copy.
 *
 * <pre>{@code Query.of("octocat").period("2024").by("language")}</pre>
 */
public final class Query {
  private final Job job;

  private Query(Job job) {
    this.job = job;
  }

  /**
   * One source, spelt as on the command line: a GitHub login, {@code org:NAME}, a profile's URL,
   * {@code repo:OWNER/NAME}, {@code git+URL}, the path of a calendar file or of git repositories,
   * or {@code -} for standard input.
   *
   * <p>A source can name any file or host. For a login that a stranger typed, use {@link #ofLogin}.
   */
  public static Query of(String source) {
    return tokenOwner().with(SourceOptions.SOURCE, source);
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
    return new Query(Job.DEFAULT);
  }

  /** A made-up year, with made-up parts for every built-in key. It needs no network. */
  public static Query demo() {
    return tokenOwner().with(SourceOptions.DEMO, true);
  }

  /** Sums in another source, spelt as for {@link #of(String)}. */
  public Query add(String source) {
    return adding(SourceOptions.ADD, source);
  }

  /**
   * The days to read, as in {@code 2024}, {@code 2019-2024}, {@code 2024-02}, {@code
   * 2024-03-01..2024-09-30}, {@code last} or {@code all}. By default a file is read whole, and
   * anything else for the last year.
   */
  public Query period(String days) {
    return with(SourceOptions.PERIOD, days);
  }

  /**
   * Sets an earlier period behind the main one, aligned from each one's first day. Pictures then
   * lead with the change; what is loaded and saved is the main period.
   */
  public Query versus(String earlierPeriod) {
    return with(SourceOptions.VERSUS, earlierPeriod);
  }

  /** Whether to leave out git's merge commits. */
  public Query noMerges(boolean leftOut) {
    return with(SourceOptions.NO_MERGES, leftOut);
  }

  /** Counts this author's commits in git repositories. Call it again for more authors. */
  public Query author(String nameOrEmail) {
    return adding(SourceOptions.AUTHOR, nameOrEmail);
  }

  /** Whether to leave out git authors whose name ends in {@code [bot]}. */
  public Query noBots(boolean leftOut) {
    return with(SourceOptions.NO_BOTS, leftOut);
  }

  /** Where days begin, for sources that give times. */
  public Query timezone(ZoneId zone) {
    return with(SourceOptions.TIMEZONE, zone);
  }

  /** A table's column of dates, by name or by number from 1. */
  public Query dateColumn(String column) {
    return with(SourceOptions.DATE_COLUMN, column);
  }

  /** A table's column of counts, by name or by number from 1, or {@code rows} to count its rows. */
  public Query countColumn(String column) {
    return with(SourceOptions.COUNT_COLUMN, column);
  }

  /**
   * Splits each day into parts by {@code source}, {@code kind}, {@code language}, {@code folder},
   * {@code folder:N}, {@code repo}, {@code author} or the name of a table's column.
   */
  public Query by(String key) {
    return with(SourceOptions.BY, key);
  }

  /**
   * Counts only what has that value for a key that {@link #by} takes. Values of one key are
   * alternatives, and different keys must all hold.
   */
  public Query where(String key, String value) {
    if (key.contains("=")) {
      throw new UsageException(
          "a key of `where` cannot hold \"=\"; give its column's number", null);
    }
    return adding(SourceOptions.WHERE, key + "=" + value);
  }

  /** A workbook's sheet, by name or by number from 1, or {@code all} to sum them. */
  public Query sheet(String sheet) {
    return with(SourceOptions.SHEET, sheet);
  }

  /**
   * Settles a spelling that has two readings, by a word such as {@code dmy} or {@code
   * decimal-comma}. The refusal of such a file names the words that fit. Call it again for more.
   */
  public Query readAs(String word) {
    return adding(SourceOptions.READ_AS, word);
  }

  /** Whether to draw what can be read, with a warning, where the whole cannot. */
  public Query partial(boolean allowed) {
    return with(SourceOptions.PARTIAL, allowed);
  }

  /**
   * What is counted. Durations are converted to {@code hours}, {@code minutes} or {@code seconds}.
   */
  public Query unit(String words) {
    return with(SourceOptions.UNIT, words);
  }

  private Query with(Option<?> option, Object value) {
    return new Query(SkylineException.translating(() -> job.with(option, value.toString())));
  }

  private Query adding(Option<?> option, String text) {
    return new Query(SkylineException.translating(() -> job.adding(option, text)));
  }

  Job job() {
    return job;
  }
}
