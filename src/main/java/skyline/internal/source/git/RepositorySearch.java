package skyline.internal.source.git;

import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * The repositories beneath a folder.
 *
 * @param roots clones before their linked worktrees, so that a shared commit is the clone's
 * @param unreadable the folders that could not be searched
 */
record RepositorySearch(List<Path> roots, List<Path> unreadable) {
  static final int DEPTH = 5;

  static RepositorySearch beneath(Path folder) {
    RepositorySearch found = new RepositorySearch(new ArrayList<>(), new ArrayList<>());
    if (!isBare(folder)) {
      found.search(folder, DEPTH);
    }
    found.roots.sort(
        Comparator.<Path, Boolean>comparing(root -> Files.isRegularFile(root.resolve(".git")))
            .thenComparing(Comparator.naturalOrder()));
    return found;
  }

  /** Whether the folder is, or was before some damage, a repository's own. */
  static boolean isRoot(Path folder) {
    return Files.exists(folder.resolve(".git")) || isBare(folder);
  }

  private static boolean isBare(Path folder) {
    return Files.isDirectory(folder.resolve("objects"))
        && Files.isDirectory(folder.resolve("refs"))
        && Files.exists(folder.resolve("HEAD"));
  }

  private void search(Path folder, int levels) {
    try (DirectoryStream<Path> children = Files.newDirectoryStream(folder, Files::isDirectory)) {
      for (Path child : children) {
        String name = String.valueOf(child.getFileName());

        if (!name.equals(".git") && isRoot(child)) {
          roots.add(child);
        }
        // Tools keep other people's clones in hidden folders, and a link may lead anywhere.
        boolean isAside =
            name.startsWith(".") || name.equals("node_modules") || Files.isSymbolicLink(child);
        if (levels > 1 && !isAside && !isBare(child)) {
          search(child, levels - 1);
        }
      }
    } catch (IOException | DirectoryIteratorException e) {
      unreadable.add(folder);
    }
  }
}
