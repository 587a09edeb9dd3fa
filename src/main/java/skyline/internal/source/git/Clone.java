package skyline.internal.source.git;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.eclipse.jgit.errors.CorruptObjectException;
import org.eclipse.jgit.errors.IncorrectObjectTypeException;
import org.eclipse.jgit.errors.MissingObjectException;
import org.eclipse.jgit.errors.RepositoryNotFoundException;
import org.eclipse.jgit.errors.RevWalkException;
import org.eclipse.jgit.lib.Constants;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.Ref;
import org.eclipse.jgit.lib.Repository;
import org.eclipse.jgit.storage.file.FileRepositoryBuilder;
import skyline.internal.source.contract.DayBoundary;

/**
 * What one repository on disk holds.
 *
 * @param root its working folder, or a bare repository's own
 * @param store the git folder that it shares with its worktrees
 */
record Clone(Path root, Path store, Map<Change, Credit> changes, boolean isShallow) {
  private static final String NO_GIT_FOLDER =
      "its .git is damaged, or leads to a repository that is gone";
  private static final String DAMAGED = "it is damaged; run \"git fsck\"";

  /** The repository that the folder is in, if it is in one. */
  static Optional<Clone> around(Path folder, AuthorFilter filter, DayBoundary boundary)
      throws IOException {
    return ReadOnlySystem.during(
        () -> {
          FileRepositoryBuilder builder = new FileRepositoryBuilder();
          boolean isRoot = RepositorySearch.isRoot(folder);
          if (isRoot) {
            // A search upwards would pass over a damaged repository to the next one.
            builder.addCeilingDirectory(folder.toFile().getParentFile());
          }
          if (builder.findGitDir(folder.toFile()).getGitDir() != null) {
            return Optional.of(read(builder, filter, boundary));
          }
          if (isRoot) {
            throw new IOException(NO_GIT_FOLDER);
          }
          return Optional.empty();
        });
  }

  /** A bare repository called ".git" or ".bare" is known by the folder around it. */
  String name() {
    File folder = root.toFile();
    boolean isNameless = folder.getName().equals(".git") || folder.getName().equals(".bare");
    return (isNameless ? folder.getParentFile() : folder)
        .getName()
        .replaceFirst("(?<=.)\\.git$", "");
  }

  /** Whether the repository with that root is this one again, as a linked worktree is. */
  boolean sharesStoreWith(Path other) throws IOException {
    File gitFolder =
        ReadOnlySystem.during(
            () -> new FileRepositoryBuilder().findGitDir(other.toFile()).getGitDir());
    if (gitFolder == null || !gitFolder.exists()) {
      return false;
    }
    Path real = gitFolder.toPath().toRealPath();
    return real.equals(store) || store.resolve("worktrees").equals(real.getParent());
  }

  private static Clone read(
      FileRepositoryBuilder builder, AuthorFilter filter, DayBoundary boundary) throws IOException {
    try (Repository repository = open(builder)) {
      if ("sha256".equals(repository.getConfig().getString("extensions", null, "objectformat"))) {
        throw new IOException(
            "it uses SHA-256; save what \""
                + GitFolders.LIST_DATES
                + "\" prints, and give that file");
      }
      File root = repository.isBare() ? repository.getDirectory() : repository.getWorkTree();
      History history = new History(filter, mailmapOf(repository), boundary);
      return new Clone(
          root.toPath().toRealPath(),
          repository.getCommonDirectory().toPath().toRealPath(),
          history.changesIn(repository, tipsOf(repository)),
          !repository.getObjectDatabase().getShallowCommits().isEmpty());
    } catch (MissingObjectException
        | CorruptObjectException
        | IncorrectObjectTypeException
        | IllegalArgumentException
        | IndexOutOfBoundsException
        | RevWalkException e) {
      // JGit parses ids and commits unchecked, so that garbage comes out as the last three.
      throw new IOException(DAMAGED + " (" + e.getMessage() + ")", e);
    }
  }

  private static Repository open(FileRepositoryBuilder builder) throws IOException {
    try {
      return builder.setMustExist(true).build();
    } catch (IllegalArgumentException e) {
      throw new IOException("its config file is broken; \"git status\" names the line", e);
    } catch (RepositoryNotFoundException e) {
      throw new IOException(NO_GIT_FOLDER, e);
    }
  }

  /** Stashes and notes are commits too, but they are not work. */
  private static List<ObjectId> tipsOf(Repository repository) throws IOException {
    List<Ref> refs =
        new ArrayList<>(
            repository
                .getRefDatabase()
                .getRefsByPrefix(Constants.R_HEADS, Constants.R_REMOTES, Constants.R_TAGS));
    Ref head = repository.exactRef(Constants.HEAD);
    if (head == null) {
      throw new IOException(DAMAGED + " (HEAD cannot be read)");
    }
    refs.add(head);
    return refs.stream().filter(ref -> ref.getObjectId() != null).map(Ref::getObjectId).toList();
  }

  private static Mailmap mailmapOf(Repository repository) throws IOException {
    byte[] text = {};
    if (repository.isBare()) {
      text = committedMailmap(repository);
    } else {
      Path file = repository.getWorkTree().toPath().resolve(".mailmap");
      text = Files.isRegularFile(file) ? Files.readAllBytes(file) : text;
    }
    return new Mailmap(new String(text, UTF_8).replace("\uFEFF", ""));
  }

  private static byte[] committedMailmap(Repository repository) throws IOException {
    try {
      ObjectId blob = repository.resolve("HEAD:.mailmap");
      return blob == null ? new byte[0] : repository.open(blob).getCachedBytes();
    } catch (MissingObjectException e) {
      // A partial clone has every commit, but not their files.
      return new byte[0];
    }
  }
}
