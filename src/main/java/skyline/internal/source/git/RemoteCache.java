package skyline.internal.source.git;

import static java.util.Objects.requireNonNull;

import java.io.File;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.function.IOFunction;
import org.apache.commons.io.function.IOSupplier;
import org.eclipse.jgit.errors.TransportException;
import org.eclipse.jgit.lib.Constants;
import org.eclipse.jgit.lib.Ref;
import skyline.internal.calendar.Wording;
import skyline.internal.job.Policy;
import skyline.internal.report.Failure;
import skyline.internal.report.Reasons;
import skyline.internal.report.UnknownName;
import skyline.internal.source.contract.SourceRequest;

/** The copy of one remote in the user's cache, which one run at a time may use. */
final class RemoteCache {
  private static final String UNBORN_HEAD = "ref: refs/heads/main";
  private static final Duration BETWEEN_TRIES = Duration.ofMillis(100);

  /** Each update adds a pack. Past this many, one fresh fetch is quicker to read. */
  private static final int MOST_PACKS = 100;

  /** A file's lock belongs to the whole process, and closing any channel to the file drops it. */
  private static final Set<Path> IN_USE = ConcurrentHashMap.newKeySet();

  private final Remote remote;
  private final SourceRequest request;
  private final Path folder;

  RemoteCache(Remote remote, SourceRequest request) {
    this.remote = remote;
    this.request = request;
    folder = home(request.policy()).resolve(DigestUtils.sha256Hex(remote.identity()));
  }

  private static Path home(Policy policy) {
    Map<String, String> env = policy.environment();
    String own = policy.home() + "/.cache";
    return Stream.of(env.get("XDG_CACHE_HOME"), env.get("LOCALAPPDATA"), own)
        .filter(name -> name != null && new File(name).isAbsolute())
        .map(Path::of)
        .findFirst()
        .orElse(Path.of(own))
        .resolve("skyline")
        .resolve("repositories");
  }

  /** Updates the copy and reads it. A damaged one is fetched anew. */
  <T> T read(IOFunction<Path, T> reading) throws IOException {
    waitUntil(() -> IN_USE.add(folder));
    try (FileChannel lock = openLock()) {
      waitUntil(() -> lock.tryLock() != null);
      boolean isNew = !Files.exists(folder.resolve(Constants.PACKED_REFS));
      try {
        return updateAndRead(isNew || packCount() > MOST_PACKS, reading);
      } catch (IOException e) {
        if (isNew) {
          throw e;
        }
        return updateAndRead(true, reading);
      }
    } finally {
      IN_USE.remove(folder);
    }
  }

  private FileChannel openLock() {
    Path home = requireNonNull(folder.getParent());
    try {
      Files.createDirectories(home);
      if (home.getFileSystem().supportedFileAttributeViews().contains("posix")) {
        Files.setPosixFilePermissions(home, PosixFilePermissions.fromString("rwx------"));
      }
      return FileChannel.open(
          Path.of(folder + ".lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
    } catch (IOException e) {
      throw new Failure(
          "cannot write to "
              + home
              + " ("
              + Reasons.of(e)
              + "); name another cache in XDG_CACHE_HOME",
          e);
    }
  }

  private void waitUntil(IOSupplier<Boolean> isFree) throws IOException {
    try {
      while (!isFree.get()) {
        request.reporter().progress("Waiting for another run", 0, 1);
        request.cancellation().sleep(BETWEEN_TRIES);
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new CancellationException();
    }
  }

  private <T> T updateAndRead(boolean anew, IOFunction<Path, T> reading) throws IOException {
    if (anew) {
      create();
    }
    // What a run that was killed had half received.
    for (File draft : FileUtils.listFiles(folder.resolve("objects").toFile(), null, false)) {
      Files.delete(draft.toPath());
    }
    try {
      update();
    } catch (Failure e) {
      if (anew || e instanceof UnknownName || !request.gaps().allowed()) {
        throw e;
      }
      request.gaps().found(String.valueOf(e.getMessage()), "try again", "the copy in the cache");
    }
    return reading.apply(folder);
  }

  /** The refs go first and come last, so that a copy which has them is whole. */
  private void create() throws IOException {
    Files.deleteIfExists(folder.resolve(Constants.PACKED_REFS));
    FileUtils.deleteDirectory(folder.toFile());
    Files.createDirectories(folder.resolve("objects/pack"));
    Files.createDirectories(folder.resolve("refs"));
    replace(folder.resolve(Constants.CONFIG), "[core]\n\tbare = true\n");
    replace(folder.resolve(Constants.HEAD), UNBORN_HEAD + "\n");
  }

  private void update() throws IOException {
    Repositories.with(
        folder,
        copy -> {
          try {
            RemoteFetch fetch = new RemoteFetch(remote, copy, request);
            writeRefs(fetch.history());
            fetch.settings();
            return copy;
          } catch (TransportException e) {
            request.cancellation().check();
            for (Throwable cause = e; cause != null; cause = cause.getCause()) {
              if (cause instanceof Failure own) {
                throw own;
              }
            }
            throw new Failure(
                ("cannot fetch " + Wording.origin(remote.shown()))
                    + (" ("
                        + Wording.oneLine(Reasons.of(e), 200)
                        + "); check the address, or try again"),
                e);
          }
        });
  }

  private int packCount() {
    String[] found =
        folder.resolve("objects/pack").toFile().list((in, name) -> name.endsWith(".pack"));
    return found == null ? 0 : found.length;
  }

  /** In one step, so that the copy is sound wherever a run stops. */
  private void writeRefs(List<Ref> refs) throws IOException {
    StringBuilder packed = new StringBuilder();
    String head = UNBORN_HEAD;
    for (Ref ref : refs) {
      if (ref.getName().equals(Constants.HEAD)) {
        head = ref.getObjectId().name();
      } else {
        packed.append(ref.getObjectId().name()).append(' ').append(ref.getName()).append('\n');
      }
    }
    replace(folder.resolve(Constants.HEAD), head + "\n");
    replace(folder.resolve(Constants.PACKED_REFS), packed);
  }

  private static void replace(Path file, CharSequence text) throws IOException {
    Path draft = Files.writeString(Path.of(file + ".new"), text);
    Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
  }
}
