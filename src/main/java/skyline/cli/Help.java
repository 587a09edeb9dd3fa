package skyline.cli;

/** The text of --help. */
final class Help {
  private static final int NAME_COLUMNS = 26;

  static final String EXAMPLES =
      """
        skyline octocat 2024                          look around in a window
        skyline octocat 2024 -o city.png -o city.stl  a picture and a model to print
        skyline octocat --theme night,day -o 'skyline-{theme}.gif'
        skyline . all --author me@example.com         a git repository's commits
        skyline --demo                                a made-up year, offline
      """;

  static final String OPERANDS =
      """
        SOURCE  a GitHub login; a GitHub, GitLab or Codeberg profile's URL (put
                github+, gitlab+ or gitea+ before a self-hosted one); a calendar
                file, or - for standard input; a git repository's folder
        PERIOD  2024, 2019-2024, 2024-03-01..2024-09-30, last (the default) or all
        FILE    pictures .png .jpg .svg    animations .gif .mp4 .webm .webp f-%03d.png
                models .stl .3mf .obj .glb    calendars .csv .json
      """;

  private Help() {}

  static String text() {
    StringBuilder text =
        new StringBuilder("Turns a contribution calendar into a 3D city. No token is needed.\n\n");
    text.append(EXAMPLES)
        .append("\nUsage: skyline [SOURCE] [PERIOD] [-o FILE]... [options]\n")
        .append(OPERANDS);
    Flag.Group group = null;
    for (Flag flag : Flag.values()) {
      if (flag.group != group) {
        group = flag.group;
        text.append('\n').append(group.heading).append('\n');
      }
      String usage = "  " + flag.names.replace(" ", ", ") + " " + flag.label;
      text.append(usage)
          .append(" ".repeat(NAME_COLUMNS - usage.length()))
          .append(flag.description)
          .append('\n');
    }
    return text.toString();
  }
}
