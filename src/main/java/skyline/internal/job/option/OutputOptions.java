package skyline.internal.job.option;

import java.nio.file.Path;

/** The options that say what a run makes, and how much it says. */
public final class OutputOptions {
  static final Group GROUP = new Group("Output");

  public static final Option<Path> OUTPUT =
      GROUP
          .add("output", Types.file(), "write a file; repeat for more")
          .orShort('o')
          .repeatable()
          .commandOnly();
  public static final Option<Boolean> COMPARE =
      GROUP.addSwitch("compare", "give each part its own strip");
  public static final Option<Boolean> EACH =
      GROUP.addSwitch("each", "write the files for each part, as {name}");
  public static final Option<Boolean> VIEW =
      GROUP.addSwitch("view", "open the viewer, even after writing files").commandOnly();
  public static final Option<Boolean> ART_ONLY =
      GROUP.addSwitch("art-only", "draw a text skyline in the terminal").orShort('a').commandOnly();
  public static final Option<Boolean> QUIET =
      GROUP.addSwitch("quiet", "print only warnings and errors").orShort('q').commandOnly();
  public static final Option<Boolean> DEBUG =
      GROUP.addSwitch("debug", "add the stack trace to an error").orShort('d').commandOnly();
  public static final Option<Boolean> HELP =
      GROUP.addSwitch("help", "show this help").orShort('h').commandOnly();
  public static final Option<Boolean> VERSION =
      GROUP.addSwitch("version", "show the version").orShort('V').commandOnly();

  private OutputOptions() {}
}
