package skyline.internal.source.file;

import java.io.InputStream;

/**
 * What the source "-" reads.
 *
 * @param name what messages call it
 * @param fileName which names a calendar that holds no name
 */
public record Piped(String name, String fileName, InputStream content) {
  public static final String NO_FILE_NAME = "calendar";

  public static Piped standardInput(InputStream stdin) {
    return new Piped("standard input", NO_FILE_NAME, stdin);
  }
}
