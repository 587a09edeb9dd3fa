package skyline.internal.source;

import static skyline.internal.job.option.SourceOptions.DEMO;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import okhttp3.HttpUrl;
import org.jspecify.annotations.Nullable;
import skyline.internal.calendar.Wording;
import skyline.internal.job.Choices;
import skyline.internal.job.Job;
import skyline.internal.job.Policy;
import skyline.internal.job.option.SourceOptions;
import skyline.internal.report.Failure;
import skyline.internal.report.Misuse;
import skyline.internal.report.Reporter;
import skyline.internal.report.SourceFailure;
import skyline.internal.source.contract.Activity;
import skyline.internal.source.contract.Source;
import skyline.internal.source.contract.SourceRequest;
import skyline.internal.source.file.CalendarFile;
import skyline.internal.source.file.Piped;
import skyline.internal.source.forge.Forges;
import skyline.internal.source.forge.github.api.Login;
import skyline.internal.source.git.GitFolders;
import skyline.internal.source.git.Remote;
import skyline.internal.source.http.Http;

/** Works out what each of a query's sources names, and owns what they share. */
final class Inputs implements AutoCloseable {
  private static final String ORGANISATION = "org:";

  private static final String REPOSITORY = "repo:";
  private static final String GIT = "git+";

  private final Policy policy;
  private final Supplier<Http> http;
  private final Reporter reporter;
  private final GitFolders gitFolders = new GitFolders();
  private final List<Input> all = new ArrayList<>();
  private @Nullable Forges forges;

  /** A source, and the path or address that tells it from another of the same name. */
  record Input(Source source, String origin) {
    Activity read(SourceRequest request) {
      try {
        return source.read(request).from(origin);
      } catch (Misuse e) {
        throw e;
      } catch (Failure e) {
        throw new SourceFailure(origin, e);
      }
    }
  }

  Inputs(Job job, Policy policy, Supplier<Http> http, Piped stdin, Reporter reporter) {
    this.policy = policy;
    this.http = http;
    this.reporter = reporter;

    List<String> sources = Choices.sources(job);
    policy.limit(Policy.Cost.SOURCES, sources.size());
    if (job.get(DEMO)) {
      all.add(new Input(new Demo(), "demo"));
    }
    if (Collections.frequency(sources, "-") > 1) {
      throw new Misuse("standard input is given twice, but can be read only once");
    }
    sources.forEach(typed -> all.add(typed.equals("-") ? piped(stdin) : named(typed)));
  }

  /** In the order given; never empty. */
  List<Input> all() {
    return all;
  }

  boolean hasRepository() {
    return !gitFolders.isEmpty();
  }

  private Input piped(Piped stdin) {
    policy.require(Policy.Permission.INPUT);
    return new Input(CalendarFile.of(stdin, reporter), stdin.name());
  }

  private Input named(String typed) {
    if (typed.equals(SourceOptions.TOKEN_OWNER)) {
      return new Input(forges().tokenOwner(), "the token's owner");
    }
    if (typed.regionMatches(true, 0, GIT, 0, GIT.length()) && typed.contains(":")) {
      policy.require(Policy.Permission.REPOSITORIES);
      return remote(Remote.parse(typed.substring(GIT.length())));
    }
    if (typed.regionMatches(true, 0, REPOSITORY, 0, REPOSITORY.length())) {
      policy.require(Policy.Permission.REPOSITORIES);
      return remote(forges().repository(typed.substring(REPOSITORY.length())));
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
    return policy.allows(Policy.Permission.FILES) && new File(typed).exists()
        ? local(typed)
        : notOnDisk(typed);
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
    policy.require(Policy.Permission.FILES);
    if (Login.isValid(first) && !new File(first).exists() && isRepositoryName(typed)) {
      throw new Failure(
          "cannot read "
              + typed
              + ": no such file or folder; to draw a repository with no clone, write repo:"
              + typed);
    }
    return local(typed);
  }

  /** As in OWNER/REPO. A repository's name may hold a dot, but hardly ends as a calendar's file. */
  private static boolean isRepositoryName(String typed) {
    return typed.matches("[\\w-]+/[\\w.-]{1,100}")
        && !typed.matches("(?i).*\\.(csv|tsv|txt|log|jsonl?|html?|xlsx)");
  }

  private Input remote(HttpUrl url) {
    Remote remote = new Remote(url, forges().http(), forges().gitSigning(url));
    return new Input(gitFolders.add(remote), remote.shown());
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
      forges = new Forges(policy, http.get(), reporter);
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
