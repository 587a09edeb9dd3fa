package skyline.dist;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import skyline.dist.Sandbox.Result;

@Tag("linux")
class SetupTest {
  private static final String SETUP = "\"$PROJECT/scripts/setup\" ";
  private static final String INSTALL = "install -y --no-install-recommends ";
  private static final String MESA = "libegl1 libegl-mesa0 libgl1-mesa-dri libopengl0 libgl1";
  private static final String ADVICE =
      "skyline: some packages are missing; run: sudo apt-get update && sudo apt-get " + INSTALL;
  private static final Result SILENCE = new Result(0, "", "");

  private Sandbox box;

  @BeforeEach
  void setUp(@TempDir Path folder) throws IOException {
    box = new Sandbox(folder);
    box.fakeCompleteMachine();
    box.fake("sudo", "\"$@\"");
  }

  @Test
  void completeMachineIsLeftAlone() throws IOException {
    box.fake("id", "echo 0");
    assertThat(box.run(SETUP)).isEqualTo(SILENCE);
    assertThat(box.calls("apt-get")).isEmpty();
  }

  @Test
  void rootInstallsWithoutReadingTheInput() throws IOException {
    box.fake("id", "echo 0");
    box.fake("ldconfig", "");
    Files.delete(box.tool("mvn"));
    assertThat(box.run("echo data | { " + SETUP + "&& cat; }"))
        .isEqualTo(new Result(0, "data\n", ""));
    assertThat(box.calls("apt-get")).containsExactly("update", INSTALL + "maven " + MESA);
  }

  @Test
  void userWithNoTerminalIsGivenTheCommand() throws IOException {
    Files.delete(box.tool("mvn"));
    assertThat(box.run("\"$PROJECT/skyline\" x")).isEqualTo(new Result(1, "", ADVICE + "maven\n"));
    assertThat(box.calls("sudo")).isEmpty();
  }

  @Test
  void missingMesaStopsTheTestsButNotARun() throws IOException {
    box.fake("ldconfig", "");
    assertThat(box.run("\"$PROJECT/skyline\" x"))
        .isEqualTo(new Result(0, "x\n", ADVICE + MESA + "\n"));
    Result tests = box.run(SETUP + "tests");
    assertThat(tests.code()).isEqualTo(1);
    assertThat(tests.err()).contains(MESA, "xvfb");
  }

  @Test
  void otherManagersHaveTheirOwnNames() throws IOException {
    Files.delete(box.tool("apt-get"));
    Files.delete(box.tool("javac"));
    box.fake("pacman", "");
    assertThat(box.run(SETUP).err()).endsWith("sudo pacman -S --needed --noconfirm jdk-openjdk\n");
  }

  @Test
  void failedInstallSaysWhy() throws IOException {
    box.fake("apt-get", "echo noise; echo 'E: no network'; exit 100");
    Files.delete(box.tool("mvn"));
    Result result = box.run(SETUP + "--yes");
    assertThat(result.code()).isEqualTo(1);
    assertThat(result.err()).hasLineCount(1).contains("(E: no network)", INSTALL + "maven");
  }

  @Test
  void wrongJavaHomeInstallsNothing() throws IOException {
    Result result = box.run("JAVA_HOME=/nowhere " + SETUP + "--yes");
    assertThat(result.code()).isEqualTo(1);
    assertThat(result.err()).hasLineCount(1).contains("/nowhere/bin/javac", "JAVA_HOME");
    assertThat(box.calls("apt-get")).isEmpty();
  }
}
