package skyline.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/** What a command line gave, run in this process with no display. */
record Outcome(int code, String out, String err) {
  /** Words are parted by spaces, and "~" stands for the folder. */
  static Outcome of(String line, Path folder, Map<String, String> settings) {
    Map<String, String> env =
        new HashMap<>(Map.of("CI", "true", "GITHUB_SERVER_URL", "http://127.0.0.1:9"));
    env.putAll(settings);
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    int code =
        Main.run(
            Arrays.stream(line.split(" "))
                .map(word -> word.replace("~", folder.toString()))
                .toArray(String[]::new),
            env,
            new Console(
                new OutputStreamWriter(out, UTF_8), new PrintStream(err, true, UTF_8), false));
    return new Outcome(code, out.toString(UTF_8), err.toString(UTF_8));
  }

  void assertDone() {
    assertThat(err).isEmpty();
    assertThat(code).isZero();
  }

  void assertExit(int expectedCode) {
    assertThat(code).as(err).isEqualTo(expectedCode);
  }

  void assertRefused(int expectedCode, String words) {
    assertThat(err).startsWith("skyline: ").contains(words).hasLineCount(1);
    assertThat(code).isEqualTo(expectedCode);
  }
}
