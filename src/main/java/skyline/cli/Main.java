package skyline.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import java.io.InputStream;
import java.io.PrintStream;
import java.nio.file.InvalidPathException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import skyline.internal.calendar.Wording;
import skyline.internal.platform.FirstThread;
import skyline.internal.platform.Natives;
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
    Console console =
        new Console(
            new PrintStream(System.out, true, UTF_8),
            new PrintStream(System.err, true, UTF_8),
            terminal);
    System.exit(run(arguments, System.getenv(), System.in, console));
  }

  static int run(String[] arguments, Map<String, String> env, InputStream stdin, Console console) {
    Natives.configure();
    boolean debug = false;
    try {
      Arguments given = new Arguments(arguments);
      debug = given.has(Flag.DEBUG);
      console.setQuiet(given.has(Flag.QUIET));
      String information = information(given);
      if (information != null) {
        console.print(information);
        return DONE;
      }
      Command command = new Command(given, env, console);
      if (command.opensViewer() && FirstThread.needsRelaunch()) {
        return FirstThread.relaunch(Main.class, List.of(arguments));
      }
      command.run(stdin);
      return DONE;
    } catch (RuntimeException | VirtualMachineError | LinkageError e) {
      console.error(explain(e));
      if (debug) {
        console.trace(e);
      }
      return e instanceof Misuse || e instanceof InvalidPathException ? MISUSED : FAILED;
    }
  }

  /** What a flag that only informs asks for, if one is given. */
  private static @Nullable String information(Arguments given) {
    if (given.has(Flag.HELP)) {
      return Help.text();
    }
    if (given.has(Flag.VERSION)) {
      return "skyline "
          + requireNonNullElse(Main.class.getPackage().getImplementationVersion(), "(unpackaged)")
          + "\n";
    }
    if (given.has(Flag.LIST_THEMES)) {
      StringBuilder list = new StringBuilder();
      for (String name : Themes.NAMES) {
        list.append(name)
            .append(" ".repeat(Math.max(1, 9 - name.length())))
            .append(Themes.description(name))
            .append('\n');
      }
      return list.toString();
    }
    String theme = given.text(Flag.PRINT_THEME);
    return theme == null ? null : new String(Themes.source(theme.toLowerCase(Locale.ROOT)), UTF_8);
  }

  private static String explain(Throwable fault) {
    if (fault instanceof Failure) {
      return String.valueOf(fault.getMessage());
    }
    if (fault instanceof InvalidPathException path) {
      return Wording.quoted(path.getInput()) + " cannot be a file's name here: " + path.getReason();
    }
    if (fault instanceof OutOfMemoryError || fault.getCause() instanceof OutOfMemoryError) {
      return "out of memory; try a smaller --size or a shorter period, or give Java more with -Xmx";
    }
    if (fault instanceof UnsatisfiedLinkError || fault.getCause() instanceof UnsatisfiedLinkError) {
      return "cannot unpack and load the native libraries in "
          + System.getProperty("java.io.tmpdir")
          + "; make room there, or name another folder with JDK_JAVA_OPTIONS=-Djava.io.tmpdir=FOLDER";
    }
    return "unexpected " + fault + "; run again with --debug and report what it prints";
  }
}
