package skyline.dist;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import skyline.dist.Sandbox.Result;

@Tag("linux")
class LauncherTest {
  private static final String SKYLINE = "\"$PROJECT/skyline\" ";
  private static final Result RAN = new Result(0, "x\n", "");

  private Sandbox box;

  @BeforeEach
  void setUp(@TempDir Path folder) throws IOException {
    box = new Sandbox(folder);
    box.fakeCompleteMachine();
  }

  @ParameterizedTest
  @ValueSource(strings = {"17.0.2+8", "25"})
  void firstRunIsSilentAndKeepsArgumentsAndInput(String java) throws IOException {
    box.fakeJava(java);
    assertThat(box.run("echo calendar | " + SKYLINE + "- 'a  b' '' '$HOME' '*'"))
        .isEqualTo(new Result(0, "-\na  b\n\n$HOME\n*\ncalendar\n", ""));
    assertThat(box.calls("java")).last().asString().contains("-XX:SharedArchiveFile=");
  }

  @Test
  void theServerKeepsTheOptimisingCompilerAndTheVerifier() throws IOException {
    box.run(SKYLINE + "--demo --serve");
    assertThat(box.calls("java"))
        .last()
        .asString()
        .contains("--serve")
        .doesNotContain("TieredStopAtLevel", "BytecodeVerification", "SharedArchiveFile");
  }

  @ParameterizedTest
  @ValueSource(strings = {"./second", "bash second", "PATH=$PATH:. second", "'a checkout/skyline'"})
  void findsItsCheckoutThroughLinks(String command) throws IOException {
    Files.createSymbolicLink(box.tool("first"), Path.of("../a checkout/skyline"));
    Files.createSymbolicLink(box.home.resolve("second"), box.tool("first"));
    assertThat(box.run(command + " x")).isEqualTo(RAN);
  }

  @ParameterizedTest
  @CsvSource({
    "touch README.md, 1",
    "touch pom.xml, 2",
    "touch shaders/old.frag, 2",
    "touch src/main/New.java, 2",
    "rm shaders/old.frag, 2",
    "rm target/skyline.jar, 2"
  })
  void rebuildsOnlyAfterAChange(String change, int builds) throws IOException {
    box.run("touch \"$PROJECT/shaders/old.frag\";" + SKYLINE);
    box.run("cd \"$PROJECT\"; find . -exec touch -d 2020-01-01 {} +; " + change);
    assertThat(box.run(SKYLINE + "x")).isEqualTo(RAN);
    assertThat(box.calls("mvn")).hasSize(builds);
    assertThat(box.calls("java"))
        .filteredOn(call -> call.contains("ClassDataWarmup"))
        .hasSize(builds);
  }

  @ParameterizedTest
  @ValueSource(strings = {"flock", "perl"})
  void twoFirstRunsBuildOnce(String locker) throws IOException {
    box.fake(locker, "exec " + Sandbox.real(locker) + " \"$@\"");
    // The build lasts until the other run has asked for the lock, or begun a build of its own.
    box.fake(
        "mvn",
        "until [ \"$(cat ~/mvn.calls ~/%s.calls | grep -c .)\" -gt 2 ] || [ $SECONDS -gt 60 ]; do sleep 0.01; done"
                .formatted(locker)
            + "; touch target/skyline.jar");
    assertThat(box.run(SKYLINE + "x & " + SKYLINE + "x; wait $!"))
        .isEqualTo(new Result(0, "x\nx\n", ""));
    assertThat(box.calls("mvn")).hasSize(1);
  }

  @Test
  void interruptedBuildIsDoneAgain() throws IOException {
    box.fake("mvn", "touch target/skyline.jar; trap 'exit 130' INT; kill -INT 0");
    assertThat(box.run("exec " + SKYLINE + "x")).isEqualTo(new Result(130, "", ""));
    box.fakeCompleteMachine();
    assertThat(box.run(SKYLINE + "x")).isEqualTo(RAN);
    assertThat(box.calls("mvn")).hasSize(2);
  }

  @Test
  void interruptedWarmupStopsTheRunAndLeavesNothing() throws IOException {
    box.fake(
        "java",
        "case $* in -fullversion) echo 'full version \"17\"' ;;"
            + " *ClassDataWarmup*) trap 'exit 130' INT; kill -INT 0 ;; *) echo ran ;; esac");
    assertThat(box.run("exec " + SKYLINE)).isEqualTo(new Result(130, "", ""));
    assertThat(box.project.resolve("target").toFile().list())
        .containsExactlyInAnyOrder("build.log", "skyline.jar", "skyline.stamp");
  }

  @Test
  void failedWarmupIsNotRepeated() throws IOException {
    box.fake(
        "java",
        "case $* in -fullversion) echo 'full version \"17\"' ;; *Warmup*|*Archive*) exit 1 ;; *) echo x ;; esac");
    box.run(SKYLINE);
    assertThat(box.run(SKYLINE)).isEqualTo(RAN);
    assertThat(box.calls("java")).filteredOn(call -> call.contains("ClassDataWarmup")).hasSize(1);
  }

  @Test
  void failedBuildIsOneLine() throws IOException {
    box.fake("mvn", "echo '[INFO] noise'; echo '[ERROR] cannot find symbol'; exit 1");
    Result result = box.run(SKYLINE + "x");
    assertThat(result.code()).isEqualTo(1);
    assertThat(result.out()).isEmpty();
    assertThat(result.err()).hasLineCount(1).contains("cannot find symbol", "target/build.log");
  }

  @ParameterizedTest
  @CsvSource({"1.8.0_392-b08, 8, false", "11.0.21+9, 11, false", "16, 16, true"})
  void oldJavaIsOneLine(String version, int feature, boolean built) throws IOException {
    if (built) {
      box.run(SKYLINE + "; rm \"$PROJECT\"/target/*.jsa");
    }
    box.fakeJava(version);
    Result result = box.run(SKYLINE + "x");
    assertThat(result.code()).isEqualTo(1);
    assertThat(result.err())
        .hasLineCount(1)
        .contains("Java 17 or later", "is Java " + feature + ";");
  }
}
