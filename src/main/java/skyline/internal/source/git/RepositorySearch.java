package skyline.internal.source.git;

import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * The repositories beneath a folder, at any depth and through links.
 *
 * @param roots clones before their linked worktrees, so that a shared commit is the clone's
 * @param unreadable the folders that could not be searched
 */
record RepositorySearch(List<Path> roots, List<Path> unreadable) {
  static RepositorySearch beneath(Path top) throws IOException {
    RepositorySearch found = new RepositorySearch(new ArrayList<>(), new ArrayList<>());
    Path real = top.toRealPath();
    Set<Path> seen = new HashSet<>();
    for (Deque<Path> pending = new ArrayDeque<>(List.of(top)); !pending.isEmpty(); ) {
      Path folder = pending.removeFirst();
      try {
        for (Path child : foldersIn(folder)) {
          Path target = child.toRealPath();
          // A link to a folder above would lead round in a circle, by way of all its neighbours.
          if (!real.startsWith(target) && seen.add(target)) {
            found.visit(child, pending);
          }
        }
      } catch (IOException | DirectoryIteratorException e) {
        found.unreadable.add(folder);
      }
    }
    found.roots.sort(
        Comparator.<Path, Boolean>comparing(root -> Files.isRegularFile(root.resolve(".git")))
            .thenComparing(Comparator.naturalOrder()));
    return found;
  }

  private static List<Path> foldersIn(Path folder) throws IOException {
    List<Path> folders = new ArrayList<>();
    try (DirectoryStream<Path> children = Files.newDirectoryStream(folder, Files::isDirectory)) {
      children.forEach(folders::add);
    }
    // Tools keep other people's clones in hidden folders.
    folders.removeIf(child -> child.endsWith(".git") || (isAside(child) && !isRoot(child)));
    Collections.sort(folders);
    return folders;
  }

  private void visit(Path folder, Deque<Path> pending) {
    if (isRoot(folder)) {
      roots.add(folder);
    }
    if (!isAside(folder) && !isBare(folder)) {
      pending.addLast(folder);
    }
  }

  private static boolean isAside(Path folder) {
    String name = String.valueOf(folder.getFileName());
    return name.startsWith(".") || name.equals("node_modules");
  }

  /** Whether the folder is, or was before some damage, a repository's own. */
  static boolean isRoot(Path folder) {
    return Files.exists(folder.resolve(".git"), LinkOption.NOFOLLOW_LINKS) || isBare(folder);
  }

  private static boolean isBare(Path folder) {
    return Files.isDirectory(folder.resolve("objects"))
        && Files.isDirectory(folder.resolve("refs"))
        && Files.exists(folder.resolve("HEAD"));
  }
}
