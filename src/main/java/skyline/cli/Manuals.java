package skyline.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.codegen.docgen.manpage.ManPageGenerator;

/** Writes the shell completions, and the man page as AsciiDoc. Only the build runs it. */
public final class Manuals {
  private static final String CLOSING =
      """
      == Environment
      GH_TOKEN, GITHUB_TOKEN:: a token for the default GitHub; with none, the public calendar is read
      GH_ENTERPRISE_TOKEN, GITHUB_ENTERPRISE_TOKEN:: a token for a GitHub Enterprise Server
      GH_HOST:: the only server that gets that token
      GITHUB_SERVER_URL, GITHUB_GRAPHQL_URL, GITHUB_API_URL:: where the default GitHub is
      HTTPS_PROXY, NO_PROXY:: a proxy, and the hosts to reach without it
      JAVA_HOME:: the Java to run on, 17 or later

      == Exit status
      0 when done, 1 when the job failed, 2 for wrong usage.
      """;

  private Manuals() {}

  /** The arguments are a folder laid out like /usr/share, one for the AsciiDoc, and the version. */
  public static void main(String[] arguments) throws IOException {
    Path share = Path.of(arguments[0]);
    CommandLine line = new CommandLine(Flags.underHeadings());
    write(share.resolve("bash-completion/completions/skyline"), AutoComplete.bash("skyline", line));
    write(share.resolve("zsh/site-functions/_skyline"), Completions.zsh());
    write(share.resolve("fish/vendor_completions.d/skyline.fish"), Completions.fish());
    CommandSpec page = line.getCommandSpec();
    page.version("skyline " + arguments[2])
        .usageMessage()
        .header(Help.PURPOSE)
        .customSynopsis(Help.SYNOPSIS)
        .description(literal(Help.operands()).replace("%", "%%"));
    Path folder = Files.createDirectories(Path.of(arguments[1]));
    ManPageGenerator.generateManPage(folder.toFile(), null, new boolean[0], true, page);
    Files.writeString(
        folder.resolve("skyline.adoc"),
        "\n\n== Themes\n"
            + literal(Help.themes())
            + CLOSING
            + "\n== Examples\n"
            + literal(Help.EXAMPLES),
        StandardOpenOption.APPEND);
  }

  /** As roff, set at the margin, since the help's lines are nearly as wide as a terminal. */
  private static String literal(String lines) {
    return "++++\n.nf\n.in 0\n" + lines.replace("-", "\\-") + ".in\n.fi\n++++\n\n";
  }

  private static void write(Path file, String text) throws IOException {
    Files.createDirectories(file.getParent());
    Files.writeString(file, text);
  }
}
