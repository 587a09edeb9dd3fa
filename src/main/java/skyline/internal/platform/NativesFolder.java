package skyline.internal.platform;

import java.io.File;
import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import org.lwjgl.system.Configuration;

/**
 * Gives each run its own folder for LWJGL to unpack its libraries in, and removes it. In LWJGL's
 * shared one, runs that start together overwrite and delete one another's half-written files.
 */
final class NativesFolder {
  private static List<File> claimed = List.of();

  private NativesFolder() {}

  static synchronized void claim() {
    // Windows cannot delete a loaded library, so there each run would leave its folder behind.
    if (Os.current() == Os.WINDOWS
        || Configuration.SHARED_LIBRARY_EXTRACT_PATH.get() != null
        || Configuration.SHARED_LIBRARY_EXTRACT_DIRECTORY.get() != null) {
      return;
    }
    String temporary = System.getProperty("java.io.tmpdir");
    String name = makePrivateFolder(temporary);
    Configuration.SHARED_LIBRARY_EXTRACT_DIRECTORY.set(name);
    // Where the first is read-only or lets no code run, LWJGL makes one of the others.
    claimed =
        List.of(
            new File(temporary, name),
            new File("." + name),
            new File(System.getProperty("user.home"), "." + name));
    Runtime.getRuntime().addShutdownHook(new Thread(NativesFolder::release));
  }

  /** Gives its name. Files.createTempDirectory would first seed a SecureRandom, which is slow. */
  private static String makePrivateFolder(String parent) {
    String name = "skyline-natives-" + System.nanoTime();
    try {
      Files.createDirectory(
          Path.of(parent, name),
          PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")));
    } catch (FileAlreadyExistsException e) {
      return makePrivateFolder(parent);
    } catch (IOException | InvalidPathException e) {
      // The name serves in LWJGL's other places too.
    }
    return name;
  }

  static synchronized void release() {
    for (File folder : claimed) {
      delete(folder);
    }
  }

  private static void delete(File file) {
    File[] children = file.listFiles();
    if (children != null) {
      for (File child : children) {
        delete(child);
      }
    }
    file.delete();
  }
}
