package skyline.internal.source;

import java.io.File;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.time.Clock;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import skyline.internal.calendar.Wording;
import skyline.internal.report.Failure;
import skyline.internal.report.Misuse;
import skyline.internal.report.Reporter;
import skyline.internal.source.file.CalendarFile;
import skyline.internal.source.forge.Forges;
import skyline.internal.source.forge.github.api.Login;
import skyline.internal.source.git.GitFolders;
import skyline.internal.source.http.Http;
import skyline.internal.source.http.RetryPolicy;

/** Works out what each of a query's sources names, and owns what they share. */
final class Inputs implements AutoCloseable {
  private static final String ORGANISATION = "org:";

  private final Map<String, String> env;
  private final Clock clock;
  private final Reporter reporter;
  private final GitFolders gitFolders;
  private final List<Input> all = new ArrayList<>();
  private @Nullable Forges forges;

  Inputs(
      SourceQuery query,
      Map<String, String> env,
      Clock clock,
      InputStream stdin,
      Reporter reporter) {
    this.env = env;
    this.clock = clock;
    this.reporter = reporter;
    gitFolders = new GitFolders(query.authors(), query.noBots(), env, reporter);
    if (query.demo()) {
      all.add(new Input(new Demo(), "demo"));
    }
    if (Collections.frequency(query.sources(), "-") > 1) {
      throw new Misuse("standard input is given twice, but can be read only once");
    }
    for (String typed : query.sources()) {
      all.add(
          typed.equals("-")
              ? new Input(CalendarFile.ofStandardInput(stdin, reporter), "standard input")
              : named(typed));
    }
    if (all.isEmpty()) {
      all.add(named(SourceQuery.TOKEN_OWNER));
    }
  }

  /** In the order given; never empty. */
  List<Input> all() {
    return all;
  }

  boolean hasRepository() {
    return !gitFolders.isEmpty();
  }

  private Input named(String typed) {
    if (typed.equals(SourceQuery.TOKEN_OWNER)) {
      return new Input(forges().tokenOwner(), "the token's owner");
    }
    if (typed.contains("://")) {
      return profile(typed);
    }
    if (typed.startsWith("@")) {
      return user(typed.substring(1));
    }
    if (Login.isValid(typed) || typed.isEmpty()) {
      return user(typed);
    }
    return new File(typed).exists() ? local(typed) : notOnDisk(typed);
  }

  private Input notOnDisk(String typed) {
    if (typed.toLowerCase(Locale.ROOT).startsWith(ORGANISATION)) {
      return new Input(forges().organisation(typed.substring(ORGANISATION.length())), typed);
    }
    if (!typed.contains(".") && !typed.contains("/") && !typed.contains("\\")) {
      return user(typed);
    }
    String first = typed.substring(0, Math.max(0, typed.indexOf('/')));
    if (first.contains(".") && forges().isKnownHost(first)) {
      return profile("https://" + typed);
    }
    if (Login.isValid(first) && !new File(first).exists() && isRepositoryName(typed)) {
      throw new Failure(
          "cannot read "
              + typed
              + ": no such file or folder; to draw a repository, run \"git clone "
              + forges().cloneAddress(typed)
              + "\" and give its folder");
    }
    return local(typed);
  }

  /** As in OWNER/REPO. A repository's name may hold a dot, but hardly ends as a calendar's file. */
  private static boolean isRepositoryName(String typed) {
    return typed.matches("[\\w-]+/[\\w.-]{1,100}")
        && !typed.matches("(?i).*\\.(csv|tsv|txt|log|jsonl?|html?|xlsx)");
  }

  private Input user(String login) {
    return new Input(forges().gitHubUser(login), "@" + login);
  }

  private Input profile(String address) {
    return new Input(forges().profile(address), address.replaceAll("^.*?://|[?#].*", ""));
  }

  private Input local(String typed) {
    try {
      Path path = Path.of(typed);
      return new Input(
          Files.isDirectory(path) ? gitFolders.add(path) : CalendarFile.of(path, reporter), typed);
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

  @Override
  public void close() {
    if (forges != null) {
      forges.close();
    }
  }
}
