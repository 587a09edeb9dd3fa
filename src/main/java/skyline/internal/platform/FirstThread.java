package skyline.internal.platform;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import skyline.internal.report.Failure;
import skyline.internal.report.Reasons;

/** macOS shows windows only from a process's first thread, which Java gives out only if asked. */
public final class FirstThread {
  private FirstThread() {}

  public static boolean needsRelaunch() {
    return Os.current() == Os.MACOS
        && System.getenv("JAVA_STARTED_ON_FIRST_THREAD_" + ProcessHandle.current().pid()) == null
        && !Boolean.getBoolean("skyline.relaunched");
  }

  /** Runs the program again on the first thread, and gives its exit code. */
  public static int relaunch(Class<?> main, List<String> arguments) {
    ProcessBuilder java =
        new ProcessBuilder(
            command(ManagementFactory.getRuntimeMXBean().getInputArguments(), main, arguments));
    // Their options are among those passed on, and Java would announce them again.
    java.environment().keySet().removeAll(List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS"));
    try {
      return java.inheritIO().start().onExit().join().exitValue();
    } catch (IOException e) {
      throw new Failure("cannot start the viewer: " + Reasons.of(e), e);
    }
  }

  /** Keeps Java's -D and -X options, which include the class-data archive, but starts no agent. */
  static List<String> command(List<String> javaOptions, Class<?> main, List<String> arguments) {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    for (String option : javaOptions) {
      if (option.startsWith("-D") || option.startsWith("-X")) {
        command.add(option);
      }
    }
    command.addAll(
        List.of(
            "-XstartOnFirstThread",
            "-Dskyline.relaunched=true",
            "--enable-native-access=ALL-UNNAMED",
            "-cp",
            System.getProperty("java.class.path"),
            main.getName()));
    command.addAll(arguments);
    return command;
  }
}
