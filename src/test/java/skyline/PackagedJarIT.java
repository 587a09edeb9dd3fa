package skyline;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Uses the jar as the manual and the launcher do. */
@Tag("opengl")
class PackagedJarIT {
  @TempDir Path folder;

  private String java(String... arguments) throws IOException, InterruptedException {
    List<String> command =
        new ArrayList<>(
            List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "--enable-native-access=ALL-UNNAMED",
                "-XX:TieredStopAtLevel=1",
                "-cp",
                Path.of("target/skyline.jar").toAbsolutePath().toString()));
    command.addAll(List.of(arguments));
    Process process =
        new ProcessBuilder(command).directory(folder.toFile()).redirectErrorStream(true).start();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    assertThat(process.waitFor()).as(output).isZero();
    return output;
  }

  @Test
  void theManualsExampleWritesAPictureAndAModelInSilence() throws Exception {
    Matcher block =
        Pattern.compile("(?s)```java\\R(.*?)```")
            .matcher(Files.readString(Path.of("docs/library.md")));
    assertThat(block.find()).isTrue();
    assertThat(block.group(1).lines()).hasSizeLessThanOrEqualTo(25);
    Files.writeString(folder.resolve("Example.java"), block.group(1));
    assertThat(java("Example.java")).isEmpty();
    assertThat(ImageIO.read(folder.resolve("city.png").toFile()).getWidth()).isEqualTo(1600);
    assertThat(folder.resolve("city.stl").toFile()).size().isGreaterThan(100_000);
  }

  /**
   * The first record to use its generated equals or hashCode costs a run a twentieth of its time.
   */
  @Test
  void aCardAndAPrintLinkNoGeneratedMethod() throws Exception {
    assertThat(
            java(
                "-verbose:class",
                "skyline.cli.Main",
                "--demo",
                "--card",
                "-o",
                "a.svg",
                "-o",
                "a.html",
                "-o",
                "a.stl"))
        .contains("skyline.internal.output.page.HtmlPage")
        .doesNotContain("java.lang.runtime.ObjectMethods");
  }

  @Test
  void theClassDataWarmupDoesEveryJobWithoutAFault() throws Exception {
    assertThat(java("skyline.cli.ClassDataWarmup", ".")).isEmpty();
    assertThat(folder.toFile().list())
        .contains("page.csv", "a.stl", "a.3mf", "a.svg", "a.html", "a.png", "a.gif");
  }
}
