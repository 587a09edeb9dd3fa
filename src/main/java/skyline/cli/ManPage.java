package skyline.cli;

import skyline.internal.theme.Themes;

/** The manual page, in roff, made of the same words as --help. */
final class ManPage {
  private static final String OPENING =
      """
      .SH NAME
      skyline \\- turn a contribution calendar into a 3D city
      .SH SYNOPSIS
      .B skyline
      [\\fISOURCE\\fR] [\\fIPERIOD\\fR] [\\fB\\-o\\fR \\fIFILE\\fR]... [\\fIoptions\\fR]
      .SH DESCRIPTION
      Builds a column for each active day, then shows the city in a window
      or writes it as pictures, animations and models. No token is needed.
      With no \\fB\\-o\\fR and no display, it writes a PNG.
      .PP
      """;

  private static final String CLOSING =
      """
      .SH ENVIRONMENT
      .TP
      .BR GH_TOKEN ", " GITHUB_TOKEN
      a token for the default GitHub; with none, the public calendar is read
      .TP
      .BR GH_ENTERPRISE_TOKEN ", " GITHUB_ENTERPRISE_TOKEN
      a token for any other GitHub
      .TP
      .BR GITHUB_SERVER_URL ", " GITHUB_GRAPHQL_URL
      where the default GitHub is
      .TP
      .BR HTTPS_PROXY ", " NO_PROXY
      a proxy, and the hosts to reach without it
      .TP
      .B JAVA_HOME
      the Java to run on, 17 or later
      .SH EXIT STATUS
      0 when done, 1 when the job failed, 2 for wrong usage.
      """;

  private ManPage() {}

  static String text(String version) {
    StringBuilder page = new StringBuilder(".TH SKYLINE 1 \"\" \"skyline " + version + "\"\n");
    page.append(OPENING).append(verbatim(Help.OPERANDS)).append(".SH OPTIONS\n");
    Flag.Group group = null;
    for (Flag flag : Flag.values()) {
      if (flag.group != group) {
        group = flag.group;
        page.append(".SS ").append(group.heading).append('\n');
      }
      page.append(entry(flag.names.replace(" ", ", "), flag.label, flag.description));
    }
    page.append(".SH THEMES\n");
    for (String theme : Themes.NAMES) {
      page.append(entry(theme, "", Themes.description(theme)));
    }
    return page + CLOSING + ".SH EXAMPLES\n" + verbatim(Help.EXAMPLES);
  }

  private static String entry(String name, String label, String description) {
    String value = label.isEmpty() ? "" : " \\fI" + escaped(label) + "\\fR";
    return ".TP\n\\fB" + escaped(name) + "\\fR" + value + "\n" + escaped(description) + "\n";
  }

  /** Set at the margin, since the help's lines are nearly as wide as a terminal. */
  private static String verbatim(String lines) {
    return ".nf\n.in 0\n" + escaped(lines) + ".in\n.fi\n";
  }

  private static String escaped(String text) {
    return text.replace("\\", "\\e")
        .replace("-", "\\-")
        .replace("'", "\\(aq")
        .replaceAll("(?m)^\\.", "\\\\&.");
  }
}
