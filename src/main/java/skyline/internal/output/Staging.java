package skyline.internal.output;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.util.Objects.requireNonNull;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ThreadLocalRandom;
import skyline.internal.report.Failure;
import skyline.internal.report.Reasons;

/**
 * Files written beside their targets and moved into place together, so that a run that fails
 * changes nothing. Closing it, from any thread, removes whatever was not committed.
 */
public final class Staging implements AutoCloseable {
  private static final int MOST_LINKS = 16;

  private final Map<Path, Path> draftByTarget = new LinkedHashMap<>();
  private final Deque<Path> madeFolders = new ArrayDeque<>();
  private boolean closed;

  /** Writes a file's bytes. */
  public interface Content {
    void writeTo(OutputStream out) throws IOException;
  }

  /** Where a name leads: a symbolic link is written through, not replaced. */
  static Path destination(Path file) {
    try {
      Path path = file.toAbsolutePath();
      for (int links = 0; Files.isSymbolicLink(path) && links < MOST_LINKS; links++) {
        path = path.resolveSibling(Files.readSymbolicLink(path));
      }
      Path folder = requireNonNull(path.getParent());
      while (!Files.exists(folder) && folder.getParent() != null) {
        folder = folder.getParent();
      }
      if (!Files.isDirectory(folder)) {
        throw new IOException(folder + " is not a folder; choose another name");
      }
      return folder
          .toRealPath()
          .resolve(path.subpath(folder.getNameCount(), path.getNameCount()))
          .normalize();
    } catch (IOException e) {
      throw cannotWrite(file, e);
    }
  }

  /** Whether writing {@code file} would destroy {@code input}, by whatever name it is known. */
  static boolean replaces(Path file, Path input) {
    try {
      return Files.isSameFile(destination(file), input);
    } catch (IOException e) {
      return false;
    }
  }

  static Failure cannotWrite(Path file, IOException fault) {
    return new Failure("cannot write " + file + ": " + Reasons.of(fault), fault);
  }

  /** The empty file that will become {@code file}, made when first asked for. */
  synchronized Path draft(Path file) {
    if (closed) {
      throw new Failure("stopped before " + file + " was written");
    }
    Path target = destination(file);
    Path draft = draftByTarget.get(target);
    if (draft == null) {
      draft = hiddenSibling(target);
      try {
        makeFolder(requireNonNull(target.getParent()));
        checkReplaceable(target);
        draftByTarget.put(target, Files.createFile(draft));
      } catch (IOException e) {
        throw cannotWrite(file, e);
      }
    }
    return draft;
  }

  private static void checkReplaceable(Path target) throws IOException {
    try {
      if (!Files.readAttributes(target, BasicFileAttributes.class).isRegularFile()) {
        throw new IOException("it is not a regular file; choose another name");
      }
      if (!Files.isWritable(target)) {
        throw new IOException("it is read-only; choose another name");
      }
    } catch (NoSuchFileException e) {
      // A new file replaces nothing.
    }
  }

  OutputStream open(Path file) throws IOException {
    return new BufferedOutputStream(
        Files.newOutputStream(draft(file), StandardOpenOption.WRITE), 1 << 16);
  }

  public void write(Path file, Content content) {
    try (OutputStream out = open(file)) {
      content.writeTo(out);
    } catch (IOException e) {
      throw cannotWrite(file, e);
    }
  }

  /** Moves every draft into place. If one cannot be moved, the files before it are put back. */
  public synchronized void commit() {
    if (closed) {
      throw new Failure("stopped before the files were written");
    }
    Map<Path, Path> backupByTarget = new HashMap<>();
    List<Path> moved = new ArrayList<>();
    for (Map.Entry<Path, Path> staged : draftByTarget.entrySet()) {
      Path target = staged.getKey();
      try {
        if (Files.isRegularFile(target)) {
          keepPermissions(target, staged.getValue());
          // Nothing can fail after the last move, so a lone file is replaced in one step.
          if (moved.size() < draftByTarget.size() - 1) {
            backupByTarget.put(target, Files.move(target, hiddenSibling(target), ATOMIC_MOVE));
          }
        }
        moved.add(Files.move(staged.getValue(), target, ATOMIC_MOVE));
      } catch (IOException e) {
        moved.forEach(Staging::deleteIfPossible);
        throw new Failure(cannotWrite(target, e).getMessage() + putBack(backupByTarget), e);
      }
    }
    backupByTarget.values().forEach(Staging::deleteIfPossible);
    draftByTarget.clear();
    madeFolders.clear();
  }

  /** Says where any old file is that could not be put back. */
  private static String putBack(Map<Path, Path> backupByTarget) {
    StringBuilder stranded = new StringBuilder();
    backupByTarget.forEach(
        (file, backup) -> {
          try {
            Files.move(backup, file, ATOMIC_MOVE);
          } catch (IOException e) {
            stranded.append("; the old ").append(file).append(" is kept as ").append(backup);
          }
        });
    return stranded.toString();
  }

  private static void deleteIfPossible(Path path) {
    try {
      Files.deleteIfExists(path);
    } catch (IOException e) {
      // A folder that something else has used since is meant to stay, and a stray draft does no
      // harm.
    }
  }

  private static void keepPermissions(Path old, Path draft) throws IOException {
    PosixFileAttributeView view = Files.getFileAttributeView(old, PosixFileAttributeView.class);
    if (view != null) {
      Files.setPosixFilePermissions(draft, view.readAttributes().permissions());
    }
  }

  private static Path hiddenSibling(Path file) {
    return file.resolveSibling(
        ".skyline-" + Long.toHexString(ThreadLocalRandom.current().nextLong()) + ".tmp");
  }

  private void makeFolder(Path folder) throws IOException {
    if (!Files.exists(folder)) {
      makeFolder(requireNonNull(folder.getParent()));
      madeFolders.push(Files.createDirectories(folder));
    }
  }

  /** Removes the drafts so far, and the folders that were made for them. */
  synchronized void discard() {
    draftByTarget.values().forEach(Staging::deleteIfPossible);
    madeFolders.forEach(Staging::deleteIfPossible);
    draftByTarget.clear();
    madeFolders.clear();
  }

  @Override
  public synchronized void close() {
    closed = true;
    discard();
  }
}
