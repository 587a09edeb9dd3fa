package skyline.internal.source.git;

import static skyline.internal.job.option.SourceOptions.AUTHOR;
import static skyline.internal.job.option.SourceOptions.NO_BOTS;

import java.io.IOException;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import skyline.internal.calendar.DateRange;
import skyline.internal.calendar.Tally;
import skyline.internal.calendar.Unit;
import skyline.internal.calendar.Wording;
import skyline.internal.report.Failure;
import skyline.internal.report.Reporter;
import skyline.internal.source.contract.Activity;
import skyline.internal.source.contract.DistinctNames;
import skyline.internal.source.contract.Key;
import skyline.internal.source.contract.Source;
import skyline.internal.source.contract.SourceKeys;
import skyline.internal.source.contract.SourceRequest;
import skyline.internal.source.git.FolderReader.Folder;

/**
 * The folders among one query's sources. They are read together, because a commit that two of them
 * hold counts once. It names no JGit class, so making one loads none.
 */
public final class GitFolders {
  /** The command that lists the dates of the commits that count, for messages to offer. */
  public static final String LIST_DATES = "git log --branches --remotes --tags HEAD --format=%aI";

  private final List<Path> paths = new ArrayList<>();
  private final List<Path> identities = new ArrayList<>();
  private List<Activity> activities = List.of();

  public boolean isEmpty() {
    return paths.isEmpty();
  }

  /** The source that gives this folder's share. */
  public Source add(Path folder) {
    Path real = realPath(folder);
    if (!identities.contains(real)) {
      identities.add(real);
      paths.add(folder);
    }
    int index = identities.indexOf(real);
    return new Source() {
      @Override
      public Activity read(SourceRequest request) {
        if (activities.isEmpty()) {
          activities = readAll(request);
        }
        return activities.get(index);
      }

      @Override
      public boolean splitsBy(String key) {
        return isOwnKey(key);
      }

      @Override
      public Object identity() {
        return real;
      }
    };
  }

  private static Path realPath(Path folder) {
    try {
      return folder.toRealPath();
    } catch (IOException e) {
      // Reading it names the fault.
      return folder;
    }
  }

  private List<Activity> readAll(SourceRequest request) {
    AuthorFilter filter = new AuthorFilter(request.job().all(AUTHOR), request.job().get(NO_BOTS));
    FolderReader reader = new FolderReader(filter, request);
    List<Folder> folders = paths.stream().map(path -> reader.read(path, paths.size() > 1)).toList();
    List<Clone> clones = folders.stream().flatMap(folder -> folder.clones().stream()).toList();
    List<String> names = folders.stream().map(Folder::name).distinct().toList();
    String name = Wording.oneLine(String.join(" + ", names), 100);
    if (clones.isEmpty()) {
      throw new Failure("cannot read " + name + ": no repository in it can be read");
    }
    Ledger ledger = new Ledger(clones);
    clones.forEach(clone -> ledger.cutOf(clone).ifPresent(cut -> checkCut(clone, cut, request)));

    // A second clone that adds nothing does not cost the first its plain name.
    List<Clone> adding =
        clones.stream().filter(one -> !ledger.countsOf(one).days().isEmpty()).toList();
    Iterator<String> repos =
        DistinctNames.of(adding, Clone::name, one -> one.root().toString()).iterator();
    Optional<String> author = filter.namesAuthors() ? ledger.soleAuthor() : Optional.empty();
    List<Activity> read = new ArrayList<>();
    Tally all = new Tally();
    for (Folder folder : folders) {
      Tally sum = new Tally();
      for (Clone clone : folder.clones()) {
        if (!ledger.countsOf(clone).days().isEmpty()) {
          addWanted(ledger.countsOf(clone), repos.next(), request, sum);
        }
      }
      sum.days().forEach(day -> all.add(day, sum.count(day)));
      read.add(activity(folder, sum, author, request));
    }
    DateRange range = request.days().orElseGet(() -> all.sinceFirstActiveYear(request.today()));
    if (request.filter().keys().isEmpty() || !all.total().isZero()) {
      warn(name, filter.misses(), all, range, request);
    }
    read.forEach(one -> one.counts().over(range));
    long copies = ledger.copies().total(range).whole();
    String note =
        "Left out as rebased, cherry-picked or cloned copies: " + Wording.counted(copies, "commit");
    List<String> notes = copies == 0 ? List.of() : List.of(note + ".");
    return read.stream().map(one -> one.noting(notes)).toList();
  }

  /** Adds a repository's commits that the filter wants, in the parts that were asked for. */
  private static void addWanted(Tally byAuthor, String repo, SourceRequest request, Tally sum) {
    byAuthor.keep(request.filter().on(Key.AUTHOR.word()));
    if (request.filter().on(Key.REPO.word()).test(repo)) {
      sum.addAll(byAuthor, Key.named(request.by()) == Key.REPO ? author -> repo : author -> author);
    }
  }

  private static Activity activity(
      Folder folder, Tally counts, Optional<String> author, SourceRequest request) {
    int clones = folder.clones().size();
    String via = clones == 1 ? "a git repository" : Wording.number(clones) + " git repositories";
    Key by = isOwnKey(request.by()) ? Key.named(request.by()) : null;
    return new Activity(counts, via)
        .in(Unit.COMMITS)
        .with(new Activity.Owner(folder.name(), author.orElse(folder.name()), "", ""))
        .with(SourceKeys.of(by, List.of(Key.AUTHOR.word(), Key.REPO.word())));
  }

  private static boolean isOwnKey(@Nullable String typed) {
    return Key.named(typed) == Key.AUTHOR || Key.named(typed) == Key.REPO;
  }

  /** What a shallow clone lacks is no newer than its edge, so a later period is whole. */
  private static void checkCut(Clone clone, LocalDate cut, SourceRequest request) {
    if (request.days().map(days -> !days.first().isAfter(cut)).orElse(true)) {
      String lack = " is a shallow clone, which lacks commits up to " + Wording.date(cut);
      String gap = FolderReader.shown(clone.root()) + lack;
      request.gaps().found(gap, "run \"git fetch --unshallow\" in it", "the commits that it has");
    }
  }

  private static void warn(
      String name, List<String> misses, Tally counts, DateRange range, SourceRequest request) {
    Reporter reporter = request.reporter();
    misses.forEach(miss -> reporter.warn(name + " has " + miss));
    long future = counts.total(new DateRange(request.today().plusDays(1), LocalDate.MAX)).whole();
    if (future > 0 && range.last().equals(request.today())) {
      reporter.warn(
          name + ": leaving out " + Wording.counted(future, "commit") + " dated after today");
    }
    if (counts.total(range).isZero() && misses.isEmpty()) {
      Optional<String> elsewhere =
          counts.span().map(span -> " in this period; it has some from " + Wording.dates(span));
      reporter.warn(name + " has no commits" + elsewhere.orElse(""));
    }
  }
}
