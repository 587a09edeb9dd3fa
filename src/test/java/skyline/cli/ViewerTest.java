package skyline.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Drives the real window under Xvfb. */
@Tag("linux")
@Tag("opengl")
@Timeout(120)
class ViewerTest {
  private static final String STEM = "demo-2024-skyline";
  @TempDir Path folder;
  private Process screen;
  private Map<String, String> display;
  private Child viewer;
  private String window;

  @BeforeEach
  void open() throws Exception {
    screen =
        new ProcessBuilder("Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", "800x600x24")
            .redirectError(ProcessBuilder.Redirect.DISCARD)
            .start();
    display = Map.of("DISPLAY", ":" + screen.inputReader(UTF_8).readLine());
    viewer = Child.start(folder, display, "--demo 2024 --size 480x270");
    viewer.await(() -> !xdotool("search --onlyvisible --name Skyline").isEmpty());
    window = xdotool("search --onlyvisible --name Skyline");
    xdotool("windowfocus " + window + " mousemove --window " + window + " 240 135");
    // Input counts only once the window listens, which a printed command proves.
    viewer.await(() -> xdotool("key c").isEmpty() && viewer.output().contains("--yaw"));
  }

  @AfterEach
  void close() throws IOException {
    viewer.close();
    screen.destroy();
  }

  private String xdotool(String line) throws IOException {
    ProcessBuilder builder = new ProcessBuilder(("xdotool " + line).split(" "));
    builder.environment().putAll(display);
    return new String(builder.start().getInputStream().readAllBytes(), UTF_8).strip();
  }

  private String lastCommand() throws IOException {
    return viewer
        .output()
        .lines()
        .filter(line -> line.startsWith("skyline "))
        .reduce((earlier, later) -> later)
        .orElseThrow();
  }

  @Test
  void savingNeverOverwritesAndEscapeQuits() throws Exception {
    Path old = Files.writeString(folder.resolve(STEM + ".png"), "good");
    xdotool("key p s keydown Escape");
    assertThat(viewer.exitCode()).isZero();
    assertThat(folder.toFile().list())
        .containsExactlyInAnyOrder(STEM + ".png", STEM + "-2.png", STEM + ".stl");
    assertThat(old).hasContent("good");
    assertThat(viewer.output()).doesNotContainIgnoringCase("error");
  }

  @Test
  void aSavedPictureIsTwiceTheWindowAndHoldsTheStatistics() throws Exception {
    xdotool("key r p i p keydown Escape");
    assertThat(viewer.exitCode()).isZero();
    BufferedImage with = ImageIO.read(folder.resolve(STEM + ".png").toFile());
    BufferedImage without = ImageIO.read(folder.resolve(STEM + "-2.png").toFile());
    assertThat(new int[] {with.getWidth(), with.getHeight()}).containsExactly(960, 540);
    assertThat(with.getRGB(40, 40, 300, 100, null, 0, 300))
        .isNotEqualTo(without.getRGB(40, 40, 300, 100, null, 0, 300));
    assertThat(with.getRGB(0, 300, 960, 240, null, 0, 960))
        .isEqualTo(without.getRGB(0, 300, 960, 240, null, 0, 960));
  }

  @Test
  void viewOpensTheWindowAfterWritingItsFiles() throws Exception {
    try (Child both = Child.start(folder, display, "--demo 2023 --size 200x100 --view -o a.csv")) {
      both.await(() -> !xdotool("search --onlyvisible --name 2023").isEmpty());
      assertThat(folder.resolve("a.csv")).isNotEmptyFile();
    }
  }

  @Test
  void thePrintedCommandDrawsTheViewThatTheUserMade() throws Exception {
    xdotool(
        "mousedown 1 mousemove_relative 60 40 sleep 0.5 mouseup 1 click 4 click 4 key t l Left");
    xdotool("windowsize " + window + " 400 300");
    viewer.await(() -> xdotool("key c").isEmpty() && lastCommand().contains("400x300"));
    xdotool("key i p c keydown Escape");
    assertThat(viewer.exitCode()).isZero();
    assertThat(lastCommand())
        .contains("--theme day", "--lights directional", "--move-light -6,0")
        .doesNotContain("--pitch 25 ");

    try (Child again =
        Child.start(
            folder, Map.of(), lastCommand().substring("skyline ".length()) + " --size 800x600")) {
      assertThat(again.exitCode()).isZero();
    }
    BufferedImage saved = ImageIO.read(folder.resolve(STEM + ".png").toFile());
    BufferedImage redrawn = ImageIO.read(folder.resolve(STEM + "-2.png").toFile());
    assertThat(
            IntStream.range(0, 800 * 600)
                .filter(
                    i ->
                        Math.abs(
                                (saved.getRGB(i % 800, i / 800) & 255)
                                    - (redrawn.getRGB(i % 800, i / 800) & 255))
                            > 16)
                .count())
        .isLessThan(2400);
  }
}
