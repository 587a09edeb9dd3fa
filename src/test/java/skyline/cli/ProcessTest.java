package skyline.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Tag("linux")
@Tag("opengl")
@Timeout(120)
class ProcessTest {
  private static final Map<String, String> NO_DRIVER =
      Map.of("__EGL_VENDOR_LIBRARY_FILENAMES", "none.json");
  @TempDir Path folder;

  @Test
  void withNoDisplayAndNoOutputItWritesAPicture() throws Exception {
    try (Child child = Child.start(folder, Map.of(), "--demo 2024 --size 64x36")) {
      assertThat(child.exitCode()).isZero();
      assertThat(folder.toFile().list()).containsExactly("demo-2024-skyline.png");
      assertThat(child.output()).contains("no display", "demo-2024-skyline.png");
    }
  }

  @Test
  void withNoOpenGlAPictureSaysWhatToInstall() throws Exception {
    try (Child child = Child.start(folder, NO_DRIVER, "--demo -q -o a.png")) {
      assertThat(child.exitCode()).isEqualTo(1);
      assertThat(child.output()).contains("libegl1").hasLineCount(1);
      assertThat(folder).isEmptyDirectory();
    }
  }

  @Test
  void withNoRoomForTheNativeLibrariesItSaysSoInOneLine() throws Exception {
    try (Child child =
        Child.start(folder, Map.of(), "--demo -q -o a.png", "-Dorg.lwjgl.libname=absent")) {
      assertThat(child.exitCode()).isEqualTo(1);
      assertThat(child.output().lines()).singleElement().asString().contains("make room");
    }
  }

  @Test
  void aFileRedirectedToStandardInputIsNeverOverwritten() throws Exception {
    Path input = Files.writeString(folder.resolve("n.csv"), "2024-01-01,3\n");
    try (Child child =
        Child.start(folder, Map.of(), ProcessBuilder.Redirect.from(input.toFile()), "- -o n.csv")) {
      assertThat(child.exitCode()).isEqualTo(2);
      assertThat(input).hasContent("2024-01-01,3");
    }
  }

  @Test
  void modelsAndSvgNeedNoOpenGl() throws Exception {
    try (Child child =
        Child.start(folder, NO_DRIVER, "--demo -o a.stl -o a.3mf -o a.glb -o a.svg")) {
      assertThat(child.exitCode()).isZero();
      assertThat(folder.toFile().list()).hasSize(4);
    }
  }

  @Test
  void aStreamNeedsNoTemporaryFolder() throws Exception {
    Path program =
        Files.writeString(
            folder.resolve("Svg.java"),
            """
        class Svg {
          public static void main(String[] arguments) throws Exception {
            var city = skyline.Skyline.builder().build();
            city.write(city.load(skyline.Query.demo()), "svg", System.out);
          }
        }""");
    Process java =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Djava.io.tmpdir=" + folder.resolve("absent"),
                "-cp",
                System.getProperty("java.class.path"),
                program.toString())
            .redirectErrorStream(true)
            .start();
    assertThat(new String(java.getInputStream().readAllBytes(), UTF_8)).contains("</svg>");
  }

  @Test
  void beingStoppedLeavesTheOldFileAndNoDraftOrProcess() throws Exception {
    Path old = Files.writeString(folder.resolve("a.mp4"), "good");
    try (Child child =
        Child.start(
            folder,
            Map.of(),
            "--demo -q --frames 3600 -o a.mp4 -o b.gif",
            "-Djava.io.tmpdir=" + folder)) {
      // An earlier ffmpeg only lists its encoders, before there is any draft.
      child.await(
          () ->
              child
                  .process()
                  .children()
                  .anyMatch(
                      started -> started.info().commandLine().orElse("").contains("rawvideo")));
      List<ProcessHandle> helpers = child.process().descendants().toList();
      child.process().destroy();
      assertThat(child.exitCode()).isNotZero();
      assertThat(child.output()).isEmpty();
      assertThat(helpers).noneMatch(ProcessHandle::isAlive);
    }
    assertThat(folder.toFile().list()).containsExactly("a.mp4");
    assertThat(old).hasContent("good");
  }
}
