package skyline.internal.source.git;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import org.apache.commons.io.function.IOFunction;
import org.eclipse.jgit.errors.CorruptObjectException;
import org.eclipse.jgit.errors.IncorrectObjectTypeException;
import org.eclipse.jgit.errors.MissingObjectException;
import org.eclipse.jgit.errors.RepositoryNotFoundException;
import org.eclipse.jgit.errors.RevWalkException;
import org.eclipse.jgit.lib.FileMode;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.Repository;
import org.eclipse.jgit.storage.file.FileRepositoryBuilder;
import org.eclipse.jgit.treewalk.TreeWalk;
import org.eclipse.jgit.treewalk.filter.PathFilter;

/** Opens a repository, and turns its faults into advice. */
final class Repositories {

  private static final String NO_GIT_FOLDER =
      "its .git is damaged, or leads to a repository that is gone";
  static final String DAMAGED = "it is damaged; run \"git fsck\"";

  private Repositories() {}

  static <T> T with(Path root, IOFunction<Repository, T> work) throws IOException {
    return ReadOnlySystem.during(
        () -> {
          try (Repository repository = open(root.toFile())) {
            return work.apply(repository);
          } catch (MissingObjectException
              | CorruptObjectException
              | IncorrectObjectTypeException
              | IllegalArgumentException
              | IndexOutOfBoundsException
              | RevWalkException e) {
            // JGit parses ids and commits unchecked, so that garbage comes out as the last three.
            throw new IOException(DAMAGED + " (" + e.getMessage() + ")", e);
          }
        });
  }

  /** Whether the repository's current commit has a file of its own in that folder. */
  static boolean tracksFilesIn(Path root, Path folder) throws IOException {
    String path = root.relativize(folder).toString().replace(File.separatorChar, '/');
    return with(
        root,
        repository -> {
          ObjectId tree = repository.isBare() ? null : repository.resolve("HEAD^{tree}");
          if (tree == null) {
            return false;
          }
          try (TreeWalk walk = new TreeWalk(repository)) {
            walk.addTree(tree);
            walk.setRecursive(true);
            walk.setFilter(PathFilter.create(path));
            boolean found = false;
            while (!found && walk.next()) {
              found = !FileMode.GITLINK.equals(walk.getRawMode(0));
            }
            return found;
          }
        });
  }

  private static Repository open(File root) throws IOException {
    // A search upwards would pass over a damaged repository to the next one.
    FileRepositoryBuilder builder =
        new FileRepositoryBuilder().addCeilingDirectory(root.getParentFile()).findGitDir(root);
    if (builder.getGitDir() == null) {
      throw new IOException(NO_GIT_FOLDER);
    }
    Repository repository;
    try {
      repository = builder.setMustExist(true).build();
    } catch (IllegalArgumentException e) {
      throw new IOException("its config file is broken; \"git status\" names the line", e);
    } catch (RepositoryNotFoundException e) {
      throw new IOException(NO_GIT_FOLDER, e);
    }
    if ("sha256".equals(repository.getConfig().getString("extensions", null, "objectformat"))) {
      repository.close();
      String advice = "save what \"" + GitFolders.LIST_DATES + "\" prints, and give that file";
      throw new IOException("it uses SHA-256; " + advice);
    }
    return repository;
  }
}
