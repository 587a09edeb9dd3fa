package skyline.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Writes the archive's man page and shell completions. The build runs it. */
public final class Manuals {
  private Manuals() {}

  /** The arguments are a folder, which is laid out like /usr/share, and the version. */
  public static void main(String[] arguments) throws IOException {
    Path share = Path.of(arguments[0]);
    write(share.resolve("man/man1/skyline.1"), ManPage.text(arguments[1]));
    write(share.resolve("bash-completion/completions/skyline"), Completions.bash());
    write(share.resolve("zsh/site-functions/_skyline"), Completions.zsh());
    write(share.resolve("fish/vendor_completions.d/skyline.fish"), Completions.fish());
  }

  private static void write(Path file, String text) throws IOException {
    Files.createDirectories(file.getParent());
    Files.writeString(file, text);
  }
}
