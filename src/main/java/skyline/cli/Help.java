package skyline.cli;

import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.ArgGroup;
import skyline.Skyline;

/** The words around the options in --help and the man page, which picocli lays out. */
final class Help {
  static final String PURPOSE = "Turns a contribution calendar into a 3D city. No token is needed.";
  static final String SYNOPSIS = "skyline [SOURCE] [PERIOD] [-o FILE]... [options]";
  static final String EXAMPLES =
      """
        skyline octocat 2025                          look around in a window
        skyline octocat 2025 --card -o year.png       a picture to post
        skyline octocat -o city.html -o city.stl      a page to share, and a print
        skyline ann 2025 --add bo --compare -o duel.png
        skyline ~/code all --author me@example.com --by repo
      """;
  private static final String OPERANDS =
      """
        SOURCE  a GitHub login; org:NAME; a GitHub, GitLab or Codeberg profile's URL
                (github+, gitlab+ or gitea+ before a self-hosted one); a CSV, JSON
                or .xlsx file, or - for standard input; a folder of git repositories
        PERIOD  2024, 2019-2024, 2024-02, 2024-03-01..2024-09-30, this-year,
                last-year, last (12 months; the default) or all
      """;

  /** Only for show: in parsing, picocli's groups lose the values of an option that is repeated. */
  @CommandLine.Command(name = "skyline", separator = " ", sortOptions = false)
  static final class Sections {
    @ArgGroup(validate = false, heading = "Output%n")
    @Nullable RunOptions run;

    @ArgGroup(validate = false, heading = "Source and period%n")
    @Nullable SourceOptions source;

    @ArgGroup(validate = false, heading = "Picture and animation%n")
    @Nullable PictureOptions picture;

    @ArgGroup(validate = false, heading = "Colour and light%n")
    @Nullable ColorOptions color;

    @ArgGroup(validate = false, heading = "Lettering and shape%n")
    @Nullable ModelOptions model;
  }

  private Help() {}

  static String text() {
    CommandLine line = new CommandLine(new Sections());
    line.setUsageHelpLongOptionsMaxWidth(24)
        .getCommandSpec()
        .usageMessage()
        .header(PURPOSE, "", EXAMPLES)
        .customSynopsis(SYNOPSIS)
        .description(operands().replace("%", "%%"));
    return line.getUsageMessage(CommandLine.Help.Ansi.OFF);
  }

  static String operands() {
    String extensions = String.join(" .", Skyline.formats().keySet()).replace(" .jpeg", "");
    return OPERANDS
        + "  FILE    any of these, or numbered frames, as in f-%03d.png:\n    ."
        + extensions
        + "\n";
  }

  static String themes() {
    StringBuilder list = new StringBuilder();
    Skyline.themes()
        .forEach(
            (name, description) ->
                list.append(name)
                    .append(" ".repeat(Math.max(1, 9 - name.length())))
                    .append(description)
                    .append('\n'));
    return list.toString();
  }
}
