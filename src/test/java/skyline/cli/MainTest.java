package skyline.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.InetAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import mockwebserver3.MockResponse;
import mockwebserver3.MockWebServer;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MainTest {
  @TempDir Path folder;
  private final MockWebServer github = new MockWebServer();

  @BeforeEach
  void start() throws IOException {
    github.start(InetAddress.getLoopbackAddress(), 0);
  }

  @AfterEach
  void stop() {
    github.close();
  }

  private Outcome run(String line) {
    return Outcome.of(
        line, folder, Map.of("GITHUB_SERVER_URL", "http://127.0.0.1:" + github.getPort()));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      octocat 2024 --them day | did you mean --theme
      octocat 2024 city.png | use -o
      octocat 20244 -o ~/a.stl | 20244
      octocat -o ~/a.bmp | .png
      octocat -o ~/a.png -o ~/a.png | written twice
      octocat -o ~/a.png --size 16385x10 | 16,384
      octocat -o ~/a.gif --frames 3601 | 3,600
      octocat -o ~/a.png --yaw NaN | --yaw
      octocat -o ~/a.png --color green | --color
      octocat -o ~/a.png --theme nite | no theme
      octocat -o ~/a.png --theme night,day | {theme}
      octocat -o ~/a.png --lights candle | directional, point, spot
      octocat -o ~/a.stl --width 0 | --width
      octocat -o ~/a.stl --timezone Mars | --timezone
      octocat --demo -o ~/a.stl | give one of
      octocat 2024 --full -o ~/a.stl | give one of
      """)
  void wrongUsageExitsWith2BeforeAnyRequest(String line, String advice) {
    run(line).assertRefused(2, advice);
    assertThat(github.getRequestCount()).isZero();
    assertThat(folder).isEmptyDirectory();
  }

  @ParameterizedTest
  @CsvSource({"~/none/a.stl, there is no folder", "~/a.mp4, needs ffmpeg"})
  void anOutputThatCannotBeMadeFailsBeforeAnyRequest(String file, String advice) {
    run("octocat 2024 -o " + file).assertRefused(1, advice);
    assertThat(github.getRequestCount()).isZero();
  }

  @Test
  void anUnknownUserLeavesTheOldOutput() throws IOException {
    Path old = Files.writeString(folder.resolve("a.stl"), "good");
    github.enqueue(new MockResponse.Builder().code(404).build());
    run("nobody 2024 -o ~/a.stl -o ~/b.csv").assertRefused(1, "nobody");
    assertThat(folder.toFile().list()).containsExactly("a.stl");
    assertThat(old).hasContent("good");
  }

  @Test
  void anInputIsNeverOverwritten() throws IOException {
    Path input = Files.writeString(folder.resolve("a.csv"), "2024-01-01,3\n");
    run("~/a.csv -o ~/./a.csv").assertRefused(2, "is read by this command");
    assertThat(input).hasContent("2024-01-01,3");
  }

  @Test
  void theSummaryGivesTheNumbersTheFilesAndThePrintsSize() throws IOException {
    Files.writeString(folder.resolve("me.csv"), "2024-01-01,3\n2024-01-02,1200\n2024-12-31,1\n");
    Outcome outcome = run("~/me.csv -o ~/a.stl -o ~/a.obj");
    outcome.assertDone();
    assertThat(outcome.out())
        .contains(
            "1,204 contributions",
            "Best day: 1,200 on 2 Jan 2024",
            "Longest streak: 2 days",
            "a.obj (with its .mtl",
            "x 35 mm",
            "swap filament at 10 mm");
    assertThat(folder.toFile().list())
        .containsExactlyInAnyOrder("me.csv", "a.stl", "a.obj", "a.mtl");
  }

  @Test
  void quietPrintsNothingAndDebugAddsTheTrace() {
    assertThat(run("--demo -q -o ~/a.json")).isEqualTo(new Outcome(0, "", ""));
    assertThat(run("~/none.csv -o ~/a.stl --debug").err()).contains("\tat skyline.");
  }

  @Test
  void theHelpNamesEveryOptionInTwoScreens() {
    String help = run("--help").out();
    assertThat(Flag.values()).allMatch(flag -> help.contains(flag.toString()));
    assertThat(help.lines()).hasSizeLessThan(80).allMatch(line -> line.length() <= 80);
  }

  @Test
  void theManualNamesEveryOption() throws IOException {
    String manual = Files.readString(Path.of("docs/options.md"));
    assertThat(Flag.values()).allMatch(flag -> manual.contains(flag.toString()));
  }
}
