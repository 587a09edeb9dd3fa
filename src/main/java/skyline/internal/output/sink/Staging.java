package skyline.internal.output.sink;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.util.Objects.requireNonNull;

import java.io.BufferedOutputStream;
import java.io.File;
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
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;
import org.apache.commons.io.function.IOConsumer;
import skyline.internal.report.Failure;
import skyline.internal.report.Misuse;

/**
 * Files written beside their targets and moved into place together, so that a run that fails
 * changes nothing. Closing it, from any thread, removes whatever was not committed.
 */
public final class Staging implements Sink {
  private static final int MOST_LINKS = 16;

  private final Map<Path, Path> draftByTarget = new LinkedHashMap<>();
  private final Deque<Path> madeFolders = new ArrayDeque<>();
  private final List<Path> inputs;
  private boolean closed;

  /** No file may replace one of the inputs, which are given as typed and need not exist. */
  public Staging(List<String> inputs) {
    this.inputs = inputs.stream().map(File::new).filter(File::isFile).map(File::toPath).toList();
  }

  @Override
  public void check(List<Path> files) {
    Set<Path> taken = new HashSet<>();
    for (Path file : files) {
      if (!taken.add(destination(file))) {
        throw new Misuse(
            file + " would be written twice; give each output and theme a name of its own");
      }
      if (inputs.stream().anyMatch(input -> replaces(file, input))) {
        throw new Misuse(
            file + " is one of the inputs, so it cannot be an output; choose another name");
      }
    }
  }

  @Override
  public void reserve(List<Path> files, boolean arePatterns) {
    files.forEach(this::onDisk);
    if (arePatterns) {
      discard();
    }
  }

  /** Where a name leads: a symbolic link is written through, not replaced. */
  private static Path destination(Path file) {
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
      throw Sink.cannotWrite(file, e);
    }
  }

  /** Whether writing {@code file} would destroy {@code input}, by whatever name it is known. */
  private static boolean replaces(Path file, Path input) {
    try {
      return Files.isSameFile(destination(file), input);
    } catch (IOException e) {
      return false;
    }
  }

  /** The empty file that will become {@code file}, made when first asked for. */
  @Override
  public synchronized Path onDisk(Path file) {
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
        throw Sink.cannotWrite(file, e);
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

  /** Never makes the file, which a cancelled run may just have removed. */
  @Override
  public OutputStream open(Path file) throws IOException {
    return new BufferedOutputStream(
        Files.newOutputStream(onDisk(file), StandardOpenOption.WRITE), 1 << 16);
  }

  @Override
  public long size(Path file) throws IOException {
    return Files.size(onDisk(file));
  }

  public void write(Path file, IOConsumer<OutputStream> content) {
    try (OutputStream out = open(file)) {
      content.accept(out);
    } catch (IOException e) {
      throw Sink.cannotWrite(file, e);
    }
  }

  /** Moves every draft into place. If one cannot be moved, the files before it are put back. */
  @Override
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
        throw new Failure(Sink.cannotWrite(target, e).getMessage() + putBack(backupByTarget), e);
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

  static void deleteIfPossible(Path path) {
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
  private synchronized void discard() {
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
