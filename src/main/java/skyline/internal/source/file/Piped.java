package skyline.internal.source.file;

import java.io.InputStream;

/** What the source "-" reads, and what messages call it. */
public record Piped(String name, InputStream content) {
  public static Piped standardInput(InputStream stdin) {
    return new Piped("standard input", stdin);
  }
}
