package skyline.cli;

/** Every option, in the order and groups of the help. Released names are permanent. */
enum Flag {
  OUTPUT(Group.OUTPUT, "-o --output", "FILE", "write a file; repeat for more"),
  VIEW(Group.OUTPUT, "--view", "", "open the viewer, even with -o"),
  ART_ONLY(Group.OUTPUT, "-a --art-only", "", "draw a text skyline in the terminal"),
  DEMO(Group.SOURCE, "--demo", "", "use a built-in, made-up year"),
  ADD(Group.SOURCE, "--add", "SOURCE", "sum in another source; repeat for more"),
  AUTHOR(Group.SOURCE, "--author", "WHO", "count this author's commits; repeat for more"),
  TIMEZONE(Group.SOURCE, "--timezone", "ZONE", "where days begin, as in Europe/Paris"),
  NO_BOTS(Group.SOURCE, "--no-bots", "", "leave out git authors named NAME[bot]"),
  DATE_COLUMN(Group.SOURCE, "--date-column", "NAME|N", "a table's dates"),
  COUNT_COLUMN(Group.SOURCE, "--count-column", "NAME|N|rows", "a table's counts"),
  UNIT(Group.SOURCE, "--unit", "WORDS", "what is counted"),
  BY(Group.SOURCE, "--by", "KEY", "split each day into parts"),
  COMPARE(Group.SOURCE, "--compare", "", "give each part its own strip"),
  USER(Group.SOURCE, "-u --user", "LOGIN", "the same as @LOGIN"),
  YEAR(Group.SOURCE, "-y --year", "PERIOD", "the same as PERIOD"),
  FULL(Group.SOURCE, "-f --full", "", "the same as the period all"),
  THEME(Group.COLOUR, "--theme", "NAME|FILE", "a theme, or several with commas"),
  COLOR(Group.COLOUR, "--color", "HEX", "shade the columns from one colour"),
  BACKGROUND(Group.COLOUR, "--background", "HEX", "the page's colour, or transparent"),
  LIGHTS(Group.COLOUR, "--lights", "KIND", "theme, directional, point or spot"),
  MOVE_LIGHT(Group.COLOUR, "--move-light", "DEG,UP", "carry the key light around, and lift it"),
  STATS(Group.COLOUR, "--stats", "", "add the total, best day and longest streak"),
  CARD(Group.COLOUR, "--card", "", "compose a card"),
  EACH(Group.OUTPUT, "--each", "", "files for each part"),
  BACK(Group.COLOUR, "--back", "TEXT", "the back"),
  FILAMENTS(Group.COLOUR, "--filaments", "N", "filaments"),
  LIST_THEMES(Group.COLOUR, "--list-themes", "", "list the built-in themes"),
  PRINT_THEME(Group.COLOUR, "--print-theme", "NAME", "print a theme's file, to copy and edit"),
  SIZE(Group.CAMERA, "--size", "WxH", "pixels (1600x900; 800x450 for animations)"),
  YAW(Group.CAMERA, "--yaw", "DEG", "around the city; 0 is in front (-24)"),
  PITCH(Group.CAMERA, "--pitch", "DEG", "above the floor; 90 looks down (25)"),
  ZOOM(Group.CAMERA, "--zoom", "X", "1 fits the frame"),
  PAN(Group.CAMERA, "--pan", "X,Y", "move right and up, in frame heights"),
  PROJECTION(Group.CAMERA, "--projection", "KIND", "perspective or orthographic"),
  MOTION(Group.CAMERA, "--motion", "KIND", "orbit, sway or grow"),
  FRAMES(Group.CAMERA, "--frames", "N", "frames in one loop (120)"),
  FPS(Group.CAMERA, "--fps", "N", "frames a second (20)"),
  LABEL(Group.LETTERING, "--label", "TEXT", "the name on the plinth; empty hides it"),
  CAPTION(Group.LETTERING, "--caption", "TEXT", "the period on the plinth; empty hides it"),
  LOGO(Group.LETTERING, "--logo", "FILE", "an SVG or OBJ logo, or none"),
  FONT(Group.LETTERING, "--font", "FILE", "a TTF or OTF font"),
  RELIEF(Group.LETTERING, "--relief", "KIND", "raised or engraved"),
  SCALE(Group.SHAPE, "--scale", "KIND", "auto, linear, sqrt or log"),
  MAX(Group.SHAPE, "--max", "COUNT", "the count that stands at full height"),
  WIDTH(Group.SHAPE, "--width", "MM", "the model's length"),
  HEIGHT(Group.SHAPE, "--height", "MM", "the tallest column"),
  GAP(Group.SHAPE, "--gap", "MM", "the space between columns"),
  WEEK_START(Group.SHAPE, "--week-start", "DAY", "the back row (sunday)"),
  QUIET(Group.GENERAL, "-q --quiet", "", "print only warnings and errors"),
  DEBUG(Group.GENERAL, "-d --debug", "", "add the stack trace to an error"),
  HELP(Group.GENERAL, "-h --help", "", "show this help"),
  VERSION(Group.GENERAL, "-V --version", "", "show the version");

  /** A heading in the help. */
  enum Group {
    OUTPUT("Output"),
    SOURCE("Source and period"),
    COLOUR("Colour and light"),
    CAMERA("Camera and animation"),
    LETTERING("Lettering"),
    SHAPE("Shape"),
    GENERAL("General");

    final String heading;

    Group(String heading) {
      this.heading = heading;
    }
  }

  final Group group;
  final String names;

  /** What its value is called; empty for a switch. */
  final String label;

  final String description;

  Flag(Group group, String names, String label, String description) {
    this.group = group;
    this.names = names;
    this.label = label;
    this.description = description;
  }

  /** The long name, as in "--output". */
  @Override
  public String toString() {
    return names.substring(names.indexOf("--"));
  }
}
