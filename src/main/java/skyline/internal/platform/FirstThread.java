package skyline.internal.platform;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import skyline.internal.report.Failure;
import skyline.internal.report.Reasons;

/** macOS shows windows only from a process's first thread, which Java gives out only if asked. */
public final class FirstThread {
  private FirstThread() {}

  public static boolean needsRelaunch() {
    String started = "JAVA_STARTED_ON_FIRST_THREAD_" + ProcessHandle.current().pid();
    return Os.current() == Os.MACOS
        && System.getenv(started) == null
        && !Boolean.getBoolean("skyline.relaunched");
  }

  /** Runs the program again on the first thread, and gives its exit code. */
  public static int relaunch(Class<?> main, List<String> arguments) {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(
        List.of(
            "-XstartOnFirstThread",
            "-Dskyline.relaunched=true",
            "--enable-native-access=ALL-UNNAMED",
            "-cp",
            System.getProperty("java.class.path"),
            main.getName()));
    command.addAll(arguments);
    try {
      return new ProcessBuilder(command).inheritIO().start().onExit().join().exitValue();
    } catch (IOException e) {
      throw new Failure("cannot start the viewer: " + Reasons.of(e), e);
    }
  }
}
