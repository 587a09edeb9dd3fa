package skyline.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintStream;
import java.io.Writer;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import skyline.Skyline;
import skyline.SkylineException;
import skyline.UsageException;
import skyline.internal.platform.FirstThread;
import skyline.internal.platform.Os;
import skyline.internal.platform.WindowsProcess;
import skyline.internal.report.Failure;
import skyline.internal.report.Misuse;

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
    CommandLine line = Parser.create();
    CommandOptions options = line.getCommand();
    Command command = new Command(line, env, console);
    try {
      Parser.parse(line, arguments);
      console.setQuiet(options.run.quiet);
      String information = information(options);
      if (information != null) {
        console.print(information);
      } else if (command.opensViewer() && FirstThread.needsRelaunch()) {
        return FirstThread.relaunch(Main.class, List.of(arguments));
      } else {
        command.run();
      }
    } catch (RuntimeException | VirtualMachineError | LinkageError e) {
      console.error(command.withFlags(explain(e)));
      if (options.run.debug) {
        console.trace(e);
      }
      return e instanceof UsageException || e instanceof Misuse ? MISUSED : FAILED;
    }
    String fault = console.outputFault();
    if (fault != null) {
      console.error("cannot write to standard output: " + fault);
    }
    return fault == null ? DONE : FAILED;
  }

  /** What an option that only informs asks for, if one is given. */
  private static @Nullable String information(CommandOptions options) {
    if (options.run.help) {
      return Help.text();
    }
    if (options.run.version) {
      return "skyline "
          + requireNonNullElse(Main.class.getPackage().getImplementationVersion(), "(unpackaged)")
          + "\n";
    }
    if (options.color.listThemes) {
      return Help.themes();
    }
    return options.color.printTheme == null ? null : Skyline.themeFile(options.color.printTheme);
  }

  private static String explain(Throwable fault) {
    if (fault instanceof SkylineException || fault instanceof Failure) {
      return String.valueOf(fault.getMessage());
    }
    if (fault instanceof OutOfMemoryError || fault.getCause() instanceof OutOfMemoryError) {
      return "out of memory; try a smaller --size or a shorter period, or give Java more with -Xmx";
    }
    return "unexpected " + fault + "; run again with --debug and report what it prints";
  }
}
