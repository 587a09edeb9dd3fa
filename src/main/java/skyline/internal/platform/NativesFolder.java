package skyline.internal.platform;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import org.jspecify.annotations.Nullable;

/**
 * Gives each run a private folder for LWJGL to unpack its libraries in. In LWJGL's shared one, runs
 * that start together overwrite and delete one another's half-written files.
 */
final class NativesFolder {
  private static final String PROPERTY = "org.lwjgl.system.SharedLibraryExtractPath";

  private static @Nullable File claimed;

  private NativesFolder() {}

  static synchronized void claim() {
    // Windows cannot delete a loaded library, so there each run would leave its folder behind.
    if (Os.current() == Os.WINDOWS || System.getProperty(PROPERTY) != null) {
      return;
    }
    try {
      // Files.createTempDirectory would first seed a SecureRandom, which slows every start.
      Path folder =
          Files.createDirectory(
              Path.of(System.getProperty("java.io.tmpdir"), "skyline-natives-" + System.nanoTime()),
              PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")));
      System.setProperty(PROPERTY, folder.toString());
      claimed = folder.toFile();
      Runtime.getRuntime().addShutdownHook(new Thread(NativesFolder::release));
    } catch (IOException | InvalidPathException e) {
      // LWJGL then looks for another place, if this run needs it at all.
    }
  }

  static synchronized void release() {
    if (claimed != null) {
      delete(claimed);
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
