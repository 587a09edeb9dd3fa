package skyline.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.io.Writer;
import java.net.InetAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import mockwebserver3.MockResponse;
import mockwebserver3.MockWebServer;
import okhttp3.Headers;
import org.apache.commons.io.output.BrokenWriter;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import skyline.internal.job.option.Options;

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
      octocat -o ~/a.png --color greenish | --color
      octocat -o ~/a.png --theme nite | no theme
      octocat -o ~/a.png --theme night,day | {theme}
      octocat -o ~/a.png --lights candle | directional, point, spot
      octocat -o ~/a.stl --width 0 | --width
      octocat -o ~/a.stl --timezone Mars | --timezone
      octocat --format png | -o city.png
      octocat --stl | -o city.stl
      octocat --title Hi | --label
      octocat city.png | use -o
      --demo city.png | use -o
      octocat hubot | --add
      2024 octocat | SOURCE first
      octocat --each -o ~/a.stl | --each needs {name}
      octocat -o ~/a.3mf --filaments 6 | --filaments must be
      octocat -o ~/a.png --move-light 10 | --move-light must be two numbers
      octocat -o ~/a.png --size huge | banner
      octocat --demo -o ~/a.stl | give one of
      octocat 2024 --full -o ~/a.stl | give one of
      """)
  void wrongUsageExitsWith2BeforeAnyRequest(String line, String advice) {
    run(line).assertRefused(2, advice);
    assertThat(github.getRequestCount()).isZero();
    assertThat(folder).isEmptyDirectory();
  }

  @ParameterizedTest
  @CsvSource({"pom.xml/a.stl, is not a folder", "~/a.mp4, needs ffmpeg"})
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
    run("~/a.csv -o ~/./a.csv").assertRefused(2, "one of the inputs");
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
  void aSmallPrintsDepthIncludesItsLettering() {
    assertThat(run("--demo 2024 --width 20 -o ~/a.stl").out()).contains("20 x 5.2 x");
  }

  @Test
  void quietPrintsNothingAndDebugAddsTheTrace() {
    assertThat(run("--demo -q -o ~/a.json")).isEqualTo(new Outcome(0, "", ""));
    assertThat(run("~/none.csv -o ~/a.stl --debug").err()).contains("\tat skyline.");
  }

  @Test
  void theHelpGivesEachOptionOneLineAfterLessThanAScreen() {
    String help = run("--help").out();
    assertThat(help).contains(Flags.parser().getCommandSpec().optionsMap().keySet());
    assertThat(help.lines())
        .hasSizeLessThan(18 + Options.GROUPS.size() + Flags.ALL.size())
        .allMatch(line -> line.length() <= 80);
  }

  @Test
  void repeatedOptionsAddUpOrTheLastCountsWhereverTheyStand() throws IOException {
    Files.writeString(folder.resolve("a.csv"), "2024-01-01,3\n");
    Files.writeString(folder.resolve("b.csv"), "2024-01-01,4\n");
    Files.writeString(folder.resolve("c.csv"), "2024-01-01,5\n");
    Outcome outcome =
        run(
            "--unit m --add ~/b.csv -o ~/1.json ~/a.csv --week-start monday --add ~/c.csv --unit km -o ~/2.json");
    outcome.assertDone();
    assertThat(outcome.out()).contains("12 km", "1.json", "2.json");
  }

  @Test
  void onlyAPrintWarnsOfThePrintersBed() {
    run("--demo --width 400 -o ~/a.html").assertDone();
    assertThat(run("--demo --width 400 -o ~/a.html -o ~/a.stl").err())
        .contains("bed")
        .hasLineCount(1);
  }

  @Test
  void aLegendThatWillShowBoxesWarns() throws IOException {
    Files.writeString(folder.resolve("a.csv"), "date,count,who\n2024-01-01,3,a\ue123\n");
    assertThat(run("~/a.csv --by who -o ~/a.svg").err()).contains("boxes", "--font");
  }

  @Test
  void aTokenGivenAsAnOptionIsNotRepeated() {
    assertThat(run("octocat --token=secret").err()).contains("GH_TOKEN").doesNotContain("secret");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      -o ~/a.svg --motion sway | --motion changes only an animation
      -o ~/100%done.png --size 64x64 --fps 5 | --fps changes only an animation
      -o ~/a.svg --width 800 --height 400 | --size sets
      -o ~/a.csv --size 200 | --width sets
      -o ~/a.csv --card | --card changes only a picture
      -o ~/a.stl --color teal --lights spot | --color changes only a picture, a page or a model in colour
      -o ~/a.stl --theme day | --theme changes only a picture, a page or a model in colour
                -o ~/a.svg --facts best-day | --facts changes only a card or a page
          -o ~/a.stl --mark tags | --mark changes only a picture, a page or a .json
          -o ~/a.html --pan 1,1 | --pan changes only a picture
          -o ~/a.stl --filaments 4 | only a 3MF
      -o ~/a.stl --back {name} | --back keeps {name}
      -o ~/{name}.csv | --each fills it in
      """)
  void anOptionThatCannotDoWhatWasMeantWarnsAndTheRunGoesOn(String line, String advice) {
    Outcome outcome = run("--demo " + line);
    outcome.assertExit(0);
    assertThat(outcome.err()).startsWith("skyline: warning: ").contains(advice).hasLineCount(1);
    assertThat(folder.toFile().list()).hasSize(1);
  }

  @Test
  void aLoginThatIsAlsoAFolderHereSaysHowToNameTheFolder() {
    github.enqueue(new MockResponse(404, Headers.of(), ""));
    run("docs 2024 -o ~/a.csv").assertRefused(1, "write ./docs");
    run("docs --author ann -o ~/a.csv").assertRefused(2, "write ./docs");
    assertThat(run("@docs --author ann -o ~/a.csv").err()).doesNotContain("./docs");
  }

  @Test
  void aMissingFolderIsMadeAndRemovedAgainIfTheRunFails() {
    run("~/none.csv -o ~/new/deep/a.csv").assertRefused(1, "none.csv");
    assertThat(folder).isEmptyDirectory();
    run("--demo -o ~/new/deep/a.csv").assertDone();
    assertThat(folder.resolve("new/deep/a.csv")).isNotEmptyFile();
  }

  @Test
  void artOnlyDrawsAboveTheSummaryAndWritesNothing() throws IOException {
    Files.writeString(folder.resolve("me.csv"), "2024-01-01,3\n2024-12-31,1\n");
    Outcome outcome = run("~/me.csv --art-only");
    outcome.assertDone();
    assertThat(outcome.out()).containsSubsequence("\u2588", "Best day");
    assertThat(run("~/me.csv -a -q").out()).contains("\u2588").doesNotContain("Best day");
    assertThat(folder.toFile().list()).containsExactly("me.csv");
  }

  @Test
  @Tag("linux")
  void viewWithNoDisplayFailsBeforeAnyRequestAndOffersThePage() {
    run("octocat --view -o ~/a.csv").assertRefused(1, "-o city.html");
    assertThat(github.getRequestCount()).isZero();
    assertThat(folder).isEmptyDirectory();
  }

  @ParameterizedTest
  @CsvSource({"No space left on device, 1", "Broken pipe, 0"})
  void aFailedWriteToStandardOutputFailsTheRunUnlessAPipeWasClosed(String reason, int code) {
    Writer failing = new BrokenWriter(() -> new IOException(reason));
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    assertThat(
            Main.run(
                new String[] {"--print-theme", "day"},
                Map.of(),
                new Console(failing, new PrintStream(err), false)))
        .isEqualTo(code);
    assertThat(err.toString(UTF_8).contains(reason)).isEqualTo(code == 1);
  }
}
