package skyline.internal.output;

import static java.util.Objects.requireNonNull;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.LinkedHashMap;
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
      if (!Files.isDirectory(folder)) {
        throw new Failure(
            "cannot write " + file + ": there is no folder " + folder + "; create it first");
      }
      return folder.toRealPath().resolve(path.getFileName());
    } catch (IOException e) {
      throw cannotWrite(file, e);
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
      draft =
          target.resolveSibling(
              ".skyline-" + Long.toHexString(ThreadLocalRandom.current().nextLong()) + ".tmp");
      try {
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

  public synchronized void commit() {
    for (Map.Entry<Path, Path> staged : draftByTarget.entrySet()) {
      Path target = staged.getKey();
      try {
        PosixFileAttributeView old =
            Files.getFileAttributeView(target, PosixFileAttributeView.class);
        if (old != null && Files.exists(target)) {
          Files.setPosixFilePermissions(staged.getValue(), old.readAttributes().permissions());
        }
        Files.move(staged.getValue(), target, StandardCopyOption.ATOMIC_MOVE);
      } catch (IOException e) {
        throw cannotWrite(target, e);
      }
    }
    draftByTarget.clear();
  }

  @Override
  public synchronized void close() {
    closed = true;
    for (Path draft : draftByTarget.values()) {
      draft.toFile().delete();
    }
  }
}
