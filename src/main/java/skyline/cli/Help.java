package skyline.cli;

import picocli.CommandLine;
import skyline.internal.output.Formats;
import skyline.internal.theme.Themes;

/** The words around the options in --help and the man page, which picocli lays out. */
final class Help {
  static final String PURPOSE = "Turns a contribution calendar into a 3D city. No token is needed.";
  static final String SYNOPSIS = "skyline [SOURCE] [PERIOD] [-o FILE]... [options]";
  static final String EXAMPLES =
      """
        skyline --serve                               make one in your browser
        skyline octocat 2025                          look around in a window
        skyline octocat 2025 --card -o year.png       a picture to post
        skyline octocat -o city.html -o city.stl      a page to share, and a print
        skyline ~/code all --author me@example.com --by repo
      """;
  private static final String OPERANDS =
      """
        SOURCE  a GitHub login; org:NAME; a profile's URL (self-hosted: github+URL,
                gitlab+URL, gitea+URL); a clone or a folder of them; repo:OWNER/NAME;
                git+URL; a CSV, JSON or .xlsx file, or - for standard input
        PERIOD  2024, 2019-2024, 2024-02, 2024-03-01..2024-09-30, this-year,
                last-year, last (12 months; the default) or all
      """;

  private Help() {}

  static String text() {
    CommandLine line = new CommandLine(Flags.underHeadings());
    line.setUsageHelpLongOptionsMaxWidth(24)
        .getCommandSpec()
        .usageMessage()
        .header(PURPOSE, "", EXAMPLES)
        .customSynopsis(SYNOPSIS)
        .description(operands().replace("%", "%%"));
    return line.getUsageMessage(CommandLine.Help.Ansi.OFF);
  }

  static String operands() {
    return OPERANDS
        + "  FILE    any of these, or numbered frames, as in f-%03d.png:\n    "
        + Formats.list()
        + "\n";
  }

  static String themes() {
    StringBuilder list = new StringBuilder();
    for (String name : Themes.NAMES) {
      list.append(name).append(" ".repeat(Math.max(1, 9 - name.length())));
      list.append(Themes.description(name)).append('\n');
    }
    return list.toString();
  }
}
