package skyline.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;
import static skyline.internal.job.option.ColorOptions.LIST_THEMES;
import static skyline.internal.job.option.ColorOptions.PRINT_THEME;
import static skyline.internal.job.option.OutputOptions.DEBUG;
import static skyline.internal.job.option.OutputOptions.HELP;
import static skyline.internal.job.option.OutputOptions.QUIET;
import static skyline.internal.job.option.OutputOptions.VERSION;
import static skyline.internal.job.option.ServerOptions.SERVE;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintStream;
import java.io.Writer;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import skyline.internal.platform.FirstThread;
import skyline.internal.platform.Os;
import skyline.internal.platform.WindowsProcess;
import skyline.internal.report.Failure;
import skyline.internal.report.Misuse;
import skyline.internal.theme.Themes;

/** The program's entry, which turns every outcome into a line of text and an exit code. */
public final class Main {
  private static final int DONE = 0;
  private static final int FAILED = 1;
  private static final int MISUSED = 2;

  private Main() {}

  @SuppressWarnings("SystemConsoleNull") // Only Java 22 to 24 give a console with no terminal.
  public static void main(String[] arguments) {
    // Java cannot tell whether standard error is a terminal, so the launcher says.
    String told = System.getProperty("skyline.terminal");
    boolean terminal = told == null ? System.console() != null : Boolean.parseBoolean(told);
    String[] typed = arguments;
    if (Os.current() == Os.WINDOWS) {
      typed = WindowsProcess.useUnicode(Main.class, arguments);
    }
    // System.out would swallow a failed write.
    Writer out = new OutputStreamWriter(new FileOutputStream(FileDescriptor.out), UTF_8);
    System.exit(
        run(
            typed,
            System.getenv(),
            new Console(out, new PrintStream(System.err, true, UTF_8), terminal)));
  }

  static int run(String[] arguments, Map<String, String> env, Console console) {
    boolean debug = false;
    try {
      Arguments given = new Arguments(arguments);
      debug = given.has(DEBUG);
      console.setQuiet(given.has(QUIET));
      Command command = new Command(given, env, console);
      String information = information(given);
      if (information != null) {
        console.print(information);
      } else if (given.has(SERVE)) {
        ServeCommand.run(given, env, console);
      } else if (command.opensViewer() && FirstThread.needsRelaunch()) {
        return FirstThread.relaunch(Main.class, List.of(arguments));
      } else {
        command.run();
      }
    } catch (RuntimeException | VirtualMachineError | LinkageError e) {
      boolean misused = Failure.of(e) instanceof Misuse;
      String example = ". For example: skyline octocat 2025; see skyline --help";
      console.error(Flags.in(explain(e)) + (misused && arguments.length == 0 ? example : ""));
      if (debug) {
        console.trace(e);
      }
      return misused ? MISUSED : FAILED;
    }
    String fault = console.outputFault();
    if (fault != null) {
      console.error("cannot write to standard output: " + fault);
    }
    return fault == null ? DONE : FAILED;
  }

  /** What an option that only informs asks for, if one is given. */
  private static @Nullable String information(Arguments given) {
    if (given.has(HELP)) {
      return Help.text();
    }
    if (given.has(VERSION)) {
      return "skyline " + version() + "\n";
    }
    if (given.has(LIST_THEMES)) {
      return Help.themes();
    }
    String theme = given.last(PRINT_THEME);
    return theme == null ? null : new String(Themes.source(theme), UTF_8);
  }

  static String version() {
    return requireNonNullElse(Main.class.getPackage().getImplementationVersion(), "(unpackaged)");
  }

  private static String explain(Throwable fault) {
    Failure failure = Failure.of(fault);
    if (failure != null) {
      return String.valueOf(failure.getMessage());
    }
    if (fault instanceof OutOfMemoryError || fault.getCause() instanceof OutOfMemoryError) {
      return "out of memory; try a smaller --size or a shorter period, or give Java more with -Xmx";
    }
    return "unexpected " + fault + "; run again with --debug and report what it prints";
  }
}
