package skyline.dist;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.Map;
import mockwebserver3.MockResponse;
import mockwebserver3.MockWebServer;
import okhttp3.Headers;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import skyline.dist.Sandbox.Result;

/** The Action's steps that get it packages and a jar, with a made-up release on loopback. */
@Tag("linux")
class ActionStartTest {
  private static final String JAR = "the released jar";

  private final MockWebServer github = new MockWebServer();
  private Sandbox box;

  @BeforeEach
  void setUp(@TempDir Path folder) throws IOException {
    github.start();
    box = new Sandbox(folder);
    box.fakeCompleteMachine();
    box.fake("sudo", "\"$@\"");
    box.env.put("GITHUB_ACTION_PATH", box.project.toString());
    box.env.put("GITHUB_SERVER_URL", "http://127.0.0.1:" + github.getPort());
    box.env.put("GITHUB_OUTPUT", box.home.resolve("output").toString());
    box.env.put("RUNNER_OS", "Linux");
    box.env.put("RUNNER_TEMP", box.home.toString());
    box.env.put("ACTION_REPOSITORY", "owner/skyline");
    box.env.put("ACTION_REF", "v1.2.3");
  }

  @AfterEach
  void tearDown() {
    github.close();
  }

  @ParameterizedTest
  @CsvSource({
    "'a.svg\nindex.html\na.3mf', '--logo a.svg', false, false",
    "'a.svg\nb.GIF \r', '', true, false",
    "a.stl, '--output a.jpeg', true, false",
    "'a.webp\na.svg', '', true, true"
  })
  void installsOnlyWhatItsFilesNeed(String files, String options, boolean mesa, boolean ffmpeg)
      throws IOException {
    box.fake("ldconfig", "");
    Files.delete(box.tool("mvn"));
    box.env.putAll(Map.of("INPUT_FILES", files, "INPUT_OPTIONS", options));

    assertThat(step("prepare")).isEqualTo(new Result(0, "", ""));

    String installed = String.join(" ", box.calls("apt-get"));
    assertThat(installed.contains("mesa")).isEqualTo(mesa);
    assertThat(installed.contains("ffmpeg")).isEqualTo(ffmpeg);
    assertThat(installed.isEmpty()).isEqualTo(!mesa);
    assertThat(installed).doesNotContain("maven");
  }

  @Test
  void passesOverAnOldDefaultJava() throws IOException {
    box.run("mkdir -p jdk/bin; mv bin/java bin/javac jdk/bin");
    box.fakeJava("11.0.21+9");
    box.env.putAll(Map.of("INPUT_FILES", "a.gif", "INPUT_OPTIONS", ""));
    box.env.put("JAVA_HOME", box.home.toString());
    box.env.put("JAVA_HOME_17_X64", box.home.resolve("jdk").toString());
    assertThat(step("prepare")).isEqualTo(new Result(0, "", ""));
  }

  @Test
  void aReleaseIsDownloadedThroughRedirectsAndBusyServers() throws Exception {
    reply(200, checksums());
    github.enqueue(new MockResponse(302, Headers.of("Location", "/store"), ""));
    reply(503, "busy");
    reply(200, JAR);

    assertThat(step("fetch").code()).isZero();

    assertThat(outputs()).containsOnlyKeys("jar");
    assertThat(Path.of(outputs().get("jar"))).hasContent(JAR);
    String release = "/owner/skyline/releases/download/v1.2.3/";
    assertThat(github.takeRequest().getTarget()).isEqualTo(release + "SHA256SUMS");
    assertThat(github.takeRequest().getTarget()).isEqualTo(release + "skyline.jar");
  }

  @ParameterizedTest
  @CsvSource({"200, does not match its checksum", "404, has no skyline.jar", "403, status: 403"})
  void aBadDownloadIsNeitherRunNorBuilt(int status, String message) throws Exception {
    reply(200, checksums());
    reply(status, "another jar");
    Result result = step("fetch");
    assertThat(result.code()).isEqualTo(1);
    assertThat(result.err()).hasLineCount(1).contains(message);
    assertThat(box.home.resolve("output")).doesNotExist();
  }

  @ParameterizedTest
  @ValueSource(ints = {404, 401, 200})
  void aTagWithNoReleaseIsBuilt(int status) throws IOException {
    reply(status, "<html>Sign in</html>");
    assertThat(step("fetch").code()).isZero();
    assertThat(outputs()).containsEntry("build", "true");

    box.env.put("JAR", outputs().get("jar"));
    box.fake("mvn", "echo built >target/skyline.jar");
    assertThat(step("build")).isEqualTo(new Result(0, "", ""));
    assertThat(Path.of(outputs().get("jar"))).hasContent("built");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "main", "0123abc"})
  void anotherRefIsBuiltWithNoRequest(String ref) throws IOException {
    box.env.put("ACTION_REF", ref);
    step("fetch");
    assertThat(outputs()).containsEntry("build", "true");
    assertThat(github.getRequestCount()).isZero();
  }

  @Test
  void aFailedBuildPrintsItsLog() throws IOException {
    box.env.put("JAR", "a.jar");
    box.fake("mvn", "echo '[ERROR] first'; echo '[INFO] status code: 429'; exit 1");
    Result result = step("build");
    assertThat(result.code()).isEqualTo(1);
    assertThat(result.err()).contains("the build failed", "status code: 429");
  }

  private Result step(String name) throws IOException {
    return box.run("\"$PROJECT/action/" + name + "\"");
  }

  private void reply(int status, String body) {
    github.enqueue(new MockResponse(status, Headers.of(), body));
  }

  private static String checksums() throws NoSuchAlgorithmException {
    byte[] sum = MessageDigest.getInstance("SHA-256").digest(JAR.getBytes(UTF_8));
    return "0".repeat(64)
        + "  skyline-1.2.3.zip\n"
        + HexFormat.of().formatHex(sum)
        + "  skyline.jar\n";
  }

  /** As on a runner, the last value of a name counts. */
  private Map<String, String> outputs() throws IOException {
    Map<String, String> outputs = new HashMap<>();
    for (String line : Files.readAllLines(box.home.resolve("output"))) {
      String[] pair = line.split("=", 2);
      outputs.put(pair[0], pair[1]);
    }
    return outputs;
  }
}
