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
import skyline.internal.calendar.DateRange;
import skyline.internal.calendar.Part;
import skyline.internal.calendar.Tally;
import skyline.internal.calendar.Unit;
import skyline.internal.calendar.Wording;
import skyline.internal.report.Failure;
import skyline.internal.report.Reporter;
import skyline.internal.source.contract.Activity;
import skyline.internal.source.contract.DistinctNames;
import skyline.internal.source.contract.Source;
import skyline.internal.source.contract.SourceRequest;
import skyline.internal.source.git.FolderReader.Folder;

/**
 * The folders and remote repositories among one query's sources. They are read together, because a
 * commit that two of them hold counts once. It names no JGit class, so making one loads none.
 */
public final class GitFolders {
  /** The command that lists the dates of the commits that count, for messages to offer. */
  public static final String LIST_DATES = "git log --branches --remotes --tags HEAD --format=%aI";

  private final List<Origin> origins = new ArrayList<>();
  private List<Activity> activities = List.of();

  public boolean isEmpty() {
    return origins.isEmpty();
  }

  /** The source that gives this folder's share. */
  public Source add(Path folder) {
    return add(new Origin.OnDisk(folder, realPath(folder)));
  }

  public Source add(Remote remote) {
    return add(new Origin.Fetched(remote));
  }

  private Source add(Origin origin) {
    int known = origins.stream().map(Origin::identity).toList().indexOf(origin.identity());
    int index = known < 0 ? origins.size() : known;
    if (known < 0) {
      origins.add(origin);
    }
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
        return CommitSums.isOwnKey(key);
      }

      @Override
      public Object identity() {
        return origin.identity();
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
    List<Folder> folders =
        origins.stream().map(one -> reader.read(one, origins.size() > 1)).toList();
    List<Clone> clones = folders.stream().flatMap(folder -> folder.clones().stream()).toList();
    List<String> names = folders.stream().map(Folder::name).distinct().toList();
    String name = Wording.name(String.join(" + ", names));
    if (clones.isEmpty()) {
      throw new Failure("cannot read " + name + ": no repository in it can be read");
    }
    Ledger ledger = new Ledger(clones);
    clones.forEach(clone -> ledger.cutOf(clone).ifPresent(cut -> checkCut(clone, cut, request)));

    // A second clone that adds nothing does not cost the first its plain name.
    List<Clone> adding = clones.stream().filter(one -> !ledger.countsOf(one).isEmpty()).toList();
    Iterator<String> repos = DistinctNames.of(adding, Clone::name, Clone::place).iterator();
    Optional<String> author = filter.namesAuthors() ? ledger.soleAuthor() : Optional.empty();
    List<Activity> read = new ArrayList<>();
    Tally all = new Tally();
    for (Folder folder : folders) {
      CommitSums sums = new CommitSums(request);
      for (Clone clone : folder.clones()) {
        List<Ledger.Counted> commits = ledger.countsOf(clone);
        sums.add(commits.isEmpty() ? "" : repos.next(), commits, clone.history().tags);
      }
      all.addAllTo(Part.OTHER, sums.counts());
      read.add(activity(folder, sums, author));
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

  private static Activity activity(Folder folder, CommitSums sums, Optional<String> author) {
    int clones = folder.clones().size();
    String via = clones == 1 ? "a git repository" : Wording.number(clones) + " git repositories";
    return new Activity(sums.counts(), via)
        .in(Unit.COMMITS)
        .with(new Activity.Owner(folder.name(), author.orElse(folder.name()), "", ""))
        .with(sums.keys())
        .with(sums.details());
  }

  /** What a shallow clone lacks is no newer than its edge, so a later period is whole. */
  private static void checkCut(Clone clone, LocalDate cut, SourceRequest request) {
    if (request.days().map(days -> !days.first().isAfter(cut)).orElse(true)) {
      String lack = " is a shallow clone, which lacks commits up to " + Wording.date(cut);
      String gap = Wording.origin(clone.place()) + lack;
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
          counts
              .span()
              .map(
                  span ->
                      " in this period; it has some from "
                          + Wording.dates(span)
                          + ", which the period all draws");
      reporter.warn(name + " has no commits" + elsewhere.orElse(""));
    }
  }
}
