package skyline.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;

/** Skyline in a process of its own, with no display unless it is given one. */
record Child(Process process, Path log) implements AutoCloseable {
  static Child start(Path folder, Map<String, String> env, String line, String... javaOptions)
      throws IOException {
    return start(folder, env, ProcessBuilder.Redirect.PIPE, line, javaOptions);
  }

  static Child start(
      Path folder,
      Map<String, String> env,
      ProcessBuilder.Redirect input,
      String line,
      String... javaOptions)
      throws IOException {
    List<String> command =
        new ArrayList<>(
            List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-cp",
                System.getProperty("java.class.path")));
    command.addAll(List.of(javaOptions));
    command.add(Main.class.getName());
    command.addAll(List.of(line.split(" ")));
    Path log = Files.createTempFile("skyline", ".log");
    ProcessBuilder builder =
        new ProcessBuilder(command)
            .directory(folder.toFile())
            .redirectInput(input)
            .redirectErrorStream(true)
            .redirectOutput(log.toFile());
    builder.environment().keySet().removeAll(List.of("DISPLAY", "WAYLAND_DISPLAY"));
    builder.environment().put("GITHUB_SERVER_URL", "http://127.0.0.1:9");
    builder.environment().putAll(env);
    return new Child(builder.start(), log);
  }

  String output() throws IOException {
    return Files.readString(log);
  }

  int exitCode() throws InterruptedException {
    return process.waitFor();
  }

  /** Waits for something that the running process is to bring about. */
  void await(Callable<Boolean> condition) throws Exception {
    while (!condition.call()) {
      assertThat(process.isAlive()).as(output()).isTrue();
      Thread.sleep(50);
    }
  }

  @Override
  public void close() throws IOException {
    process.destroyForcibly();
    Files.delete(log);
  }
}
