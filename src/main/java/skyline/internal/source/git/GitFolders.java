package skyline.internal.source.git;

import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import skyline.internal.calendar.DateRange;
import skyline.internal.calendar.Tally;
import skyline.internal.calendar.Wording;
import skyline.internal.report.Reporter;
import skyline.internal.source.contract.Activity;
import skyline.internal.source.contract.DistinctNames;
import skyline.internal.source.contract.Key;
import skyline.internal.source.contract.Source;
import skyline.internal.source.contract.SourceRequest;
import skyline.internal.source.git.FolderReader.Folder;
import skyline.internal.source.git.FolderReader.Repo;

/**
 * The folders among one query's sources. They are read together, because a commit that two of them
 * hold counts once. It names no JGit class, so making one loads none.
 */
public final class GitFolders {
  /** The command that lists the dates of the commits that count, for messages to offer. */
  public static final String LIST_DATES = "git log --branches --remotes --tags HEAD --format=%aI";

  private final List<String> authors;
  private final boolean noBots;
  private final Reporter reporter;
  private final List<Path> paths = new ArrayList<>();
  private List<Activity> activities = List.of();

  public GitFolders(List<String> authors, boolean noBots, Reporter reporter) {
    this.authors = authors;
    this.noBots = noBots;
    this.reporter = reporter;
  }

  public boolean isEmpty() {
    return paths.isEmpty();
  }

  /** The source that gives this folder's share. */
  public Source add(Path folder) {
    int index = paths.size();
    paths.add(folder);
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
        return Key.named(key) == Key.AUTHOR || Key.named(key) == Key.REPO;
      }

      @Override
      public boolean leavesOutRepeats() {
        return true;
      }
    };
  }

  private List<Activity> readAll(SourceRequest request) {
    AuthorFilter filter = new AuthorFilter(authors, noBots);
    Ledger ledger = new Ledger();
    FolderReader reader = new FolderReader(filter, ledger, request, reporter);
    List<Folder> folders = paths.stream().map(reader::read).toList();
    DateRange range =
        request.days().orElseGet(() -> ledger.all().sinceFirstActiveYear(request.today()));
    String names = String.join(" + ", folders.stream().map(Folder::name).distinct().toList());
    warn(Wording.oneLine(names, 100), filter.misses(), ledger.all(), range, request.today());

    Key key = Key.named(request.by());
    String by = key == Key.AUTHOR || key == Key.REPO ? key.word() : null;
    Optional<String> author = filter.namesAuthors() ? ledger.soleAuthor() : Optional.empty();
    List<String> notes = notesOn(ledger.copies().within(range).total());
    List<Tally> counts = key == Key.REPO ? byRepo(folders) : summed(folders);
    List<Activity> read = new ArrayList<>();
    for (Folder folder : folders) {
      int repos = folder.repos().size();
      String via = repos == 1 ? "a git repository" : Wording.number(repos) + " git repositories";
      read.add(
          new Activity(folder.name(), counts.get(read.size()), range, via, by, null)
              .withLabel(author.orElse(folder.name()))
              .withNotes(notes));
    }
    return read;
  }

  private static List<Tally> summed(List<Folder> folders) {
    List<Tally> sums = new ArrayList<>();
    for (Folder folder : folders) {
      Tally sum = new Tally();
      folder.repos().forEach(repo -> sum.addAll(repo.counts()));
      sums.add(sum);
    }
    return sums;
  }

  private static List<Tally> byRepo(List<Folder> folders) {
    // A second clone that adds nothing does not cost the first its plain name.
    Iterator<String> names =
        DistinctNames.of(
                folders.stream()
                    .flatMap(GitFolders::reposWithCounts)
                    .map(repo -> new DistinctNames.Named(repo.name(), repo.root().toString()))
                    .toList())
            .iterator();
    List<Tally> sums = new ArrayList<>();
    for (Folder folder : folders) {
      Tally sum = new Tally();
      reposWithCounts(folder).forEachOrdered(repo -> sum.addAllTo(names.next(), repo.counts()));
      sums.add(sum);
    }
    return sums;
  }

  private static Stream<Repo> reposWithCounts(Folder folder) {
    return folder.repos().stream().filter(repo -> repo.counts().total() > 0);
  }

  private static List<String> notesOn(long copies) {
    return copies == 0
        ? List.of()
        : List.of(
            "Left out as rebased, cherry-picked or cloned copies: "
                + Wording.counted(copies, "commit")
                + ".");
  }

  private void warn(
      String name, List<String> misses, Tally counts, DateRange range, LocalDate today) {
    for (String miss : misses) {
      reporter.warn(name + " has " + miss);
    }
    long future = counts.total() - counts.within(new DateRange(LocalDate.MIN, today)).total();
    if (future > 0 && range.last().equals(today)) {
      reporter.warn(
          name + ": leaving out " + Wording.counted(future, "commit") + " dated after today");
    }
    if (counts.within(range).total() == 0 && misses.isEmpty()) {
      reporter.warn(
          name
              + " has no commits"
              + counts
                  .span()
                  .map(span -> " in this period; it has some from " + Wording.dates(span))
                  .orElse(""));
    }
  }
}
