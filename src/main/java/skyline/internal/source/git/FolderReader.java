package skyline.internal.source.git;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import skyline.internal.calendar.Tally;
import skyline.internal.calendar.Wording;
import skyline.internal.report.Failure;
import skyline.internal.report.Reasons;
import skyline.internal.report.Reporter;
import skyline.internal.source.contract.Key;
import skyline.internal.source.contract.SourceRequest;

/** Reads the repository that a folder is in, or if it is in none, every one beneath it. */
final class FolderReader {
  /** What one repository adds to those that were read before it. */
  record Repo(String name, Path root, Tally counts) {}

  record Folder(String name, List<Repo> repos) {}

  private final AuthorFilter filter;
  private final Ledger ledger;
  private final SourceRequest request;
  private final Reporter reporter;

  FolderReader(AuthorFilter filter, Ledger ledger, SourceRequest request, Reporter reporter) {
    this.filter = filter;
    this.ledger = ledger;
    this.request = request;
    this.reporter = reporter;
  }

  Folder read(Path typed) {
    try {
      Path folder = typed.toRealPath();
      Optional<Clone> around = Clone.around(folder, filter, request.boundary());
      RepositorySearch search = RepositorySearch.beneath(typed);
      if (around.isEmpty()) {
        return new Folder(folder.toFile().getName(), readAll(search));
      }
      warnOfOthers(around.get(), search.roots());
      return new Folder(around.get().name(), List.of(count(around.get())));
    } catch (IOException e) {
      throw new Failure("cannot read " + shown(typed) + ": " + reason(e), e);
    }
  }

  private void warnOfOthers(Clone read, List<Path> beneath) throws IOException {
    List<Path> others = new ArrayList<>();
    for (Path root : beneath) {
      if (!read.sharesStoreWith(root)) {
        others.add(root);
      }
    }
    if (!others.isEmpty()) {
      reporter.warn(
          "only the repository "
              + read.name()
              + " is read, though the folder holds "
              + (others.size() == 1 ? "another, " : others.size() + " others, such as ")
              + shown(others.get(0))
              + "; `add` sums in more");
    }
  }

  private List<Repo> readAll(RepositorySearch search) throws IOException {
    List<Path> roots = search.roots();
    if (roots.isEmpty()) {
      throw new IOException(
          "it is not in a git repository, and holds none within "
              + RepositorySearch.DEPTH
              + " levels; give a repository's folder or a calendar file");
    }
    for (Path folder : search.unreadable()) {
      reporter.warn("leaving out " + shown(folder) + ", which cannot be searched");
    }
    List<Repo> repos = new ArrayList<>();
    for (int i = 0; i < roots.size(); i++) {
      reporter.progress("Reading repositories", i, roots.size());
      try {
        Clone.around(roots.get(i).toRealPath(), filter, request.boundary())
            .ifPresent(clone -> repos.add(count(clone)));
      } catch (IOException e) {
        reporter.warn("leaving out " + shown(roots.get(i)) + ": " + reason(e));
      }
    }
    reporter.progress("Reading repositories", roots.size(), roots.size());
    if (repos.isEmpty()) {
      throw new IOException("no repository in it can be read");
    }
    return repos;
  }

  private Repo count(Clone clone) {
    if (clone.isShallow()) {
      reporter.warn(
          clone.name()
              + " is a shallow clone, so older commits are missing: run \"git fetch --unshallow\"");
    }
    boolean byAuthor = Key.named(request.by()) == Key.AUTHOR;
    return new Repo(clone.name(), clone.root(), ledger.add(clone, byAuthor));
  }

  private static String shown(Path path) {
    return Wording.oneLine(path.toString(), 300);
  }

  private static String reason(IOException fault) {
    // JGit reads refs on another thread, and wraps what goes wrong there.
    return fault.getCause() instanceof ExecutionException wrapper
            && wrapper.getCause() instanceof IOException cause
        ? reason(cause)
        : Wording.oneLine(Reasons.of(fault), 200);
  }
}
