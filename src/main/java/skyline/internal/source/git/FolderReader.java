package skyline.internal.source.git;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutionException;
import org.jspecify.annotations.Nullable;
import skyline.internal.calendar.Wording;
import skyline.internal.report.Failure;
import skyline.internal.report.Reasons;
import skyline.internal.source.contract.SourceRequest;

/** Reads the repository that a folder belongs to, or else every one beneath it. */
record FolderReader(AuthorFilter filter, SourceRequest request) {
  record Folder(String name, List<Clone> clones) {}

  /** With {@code hasCompany}, other folders could still be drawn without this one. */
  Folder read(Origin origin, boolean hasCompany) {
    return origin instanceof Origin.OnDisk folder
        ? read(folder.typed(), hasCompany)
        : fetch(((Origin.Fetched) origin).remote(), hasCompany);
  }

  private Folder fetch(Remote remote, boolean hasCompany) {
    try {
      return new Folder(remote.name(), List.of(Clone.fetch(remote, filter, request)));
    } catch (IOException e) {
      throw new Failure("cannot read " + remote.shown() + ": " + reason(e), e);
    } catch (Failure e) {
      if (!hasCompany || !request.gaps().allowed()) {
        throw e;
      }
      request.gaps().found(String.valueOf(e.getMessage()), "mend it", "the rest");
      return new Folder(remote.name(), List.of());
    }
  }

  private Folder read(Path typed, boolean hasCompany) {
    try {
      Path folder = typed.toRealPath();
      Path around = folder;
      while (around != null && !RepositorySearch.isRoot(around)) {
        around = around.getParent();
      }
      if (around != null && (around.equals(folder) || Repositories.tracksFilesIn(around, folder))) {
        Clone clone = readClone(around);
        return new Folder(clone.name(), List.of(clone));
      }
      return new Folder(folder.toFile().getName(), readAll(typed, around));
    } catch (IOException e) {
      if (!hasCompany) {
        throw new Failure("cannot read " + shown(typed) + ": " + reason(e), e);
      }
      leaveOut(typed, reason(e));
      return new Folder(typed.toFile().getName(), List.of());
    }
  }

  private List<Clone> readAll(Path folder, @Nullable Path around) throws IOException {
    RepositorySearch search = RepositorySearch.beneath(folder);
    List<Path> roots = search.roots();
    if (roots.isEmpty()) {
      throw new IOException(
          around == null
              ? "it is not in a git repository, and holds none; give a repository's folder or a calendar file"
              : "it holds no repository, and no file of the one around it; to read that, give "
                  + shown(around));
    }
    search.unreadable().forEach(path -> leaveOut(path, "it cannot be searched"));
    List<Clone> clones = new ArrayList<>();
    for (int i = 0; i < roots.size(); i++) {
      request.reporter().progress("Reading repositories", i, roots.size());
      try {
        clones.add(readClone(roots.get(i).toRealPath()));
      } catch (IOException e) {
        leaveOut(roots.get(i), reason(e));
      }
    }
    request.reporter().progress("Reading repositories", roots.size(), roots.size());
    return clones;
  }

  private Clone readClone(Path root) throws IOException {
    Clone clone = Clone.read(root, filter, request);
    if (!clone.brokenRefs().isEmpty()) {
      String gap = shown(root) + " has a broken ref, " + Wording.quoted(clone.brokenRefs().get(0));
      request.gaps().found(gap, "mend what \"git fsck\" reports", "the other branches");
    }
    return clone;
  }

  private void leaveOut(Path path, String reason) {
    request.gaps().found("cannot read " + shown(path) + " (" + reason + ")", "mend it", "the rest");
  }

  private static String shown(Path path) {
    return Wording.origin(path.toString());
  }

  private static String reason(IOException fault) {
    // JGit reads refs on another thread, and wraps what goes wrong there.
    return fault.getCause() instanceof ExecutionException wrapper
            && wrapper.getCause() instanceof IOException cause
        ? reason(cause)
        : Wording.oneLine(Reasons.of(fault), 400);
  }
}
