package skyline.internal.resource;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import org.jspecify.annotations.Nullable;

/** Reads a file of the jar, by its path from the root. */
public final class Resources {
  private Resources() {}

  public static String text(String path) {
    return new String(bytes(path), UTF_8);
  }

  public static byte[] bytes(String path) {
    return requireNonNull(find(path), path);
  }

  public static byte @Nullable [] find(String path) {
    // Asking the module skips a search through all of the JDK's own.
    try (InputStream in = Resources.class.getModule().getResourceAsStream(path)) {
      return in == null ? null : in.readAllBytes();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
