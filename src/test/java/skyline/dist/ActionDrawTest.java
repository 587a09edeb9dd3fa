package skyline.dist;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import mockwebserver3.MockResponse;
import mockwebserver3.MockWebServer;
import mockwebserver3.RecordedRequest;
import okhttp3.Headers;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import skyline.dist.Sandbox.Result;
import skyline.internal.source.format.Markup;

/** The Action's drawing step, with the real program and a made-up GitHub on loopback. */
@Tag("linux")
class ActionDrawTest {
  private static final String TOKEN = "made-up-token-0123456789";
  private static final String DRAW = "\"$GITHUB_ACTION_PATH/action/draw\"";

  private final MockWebServer github = new MockWebServer();
  private final Map<LocalDate, Integer> days = new TreeMap<>();
  private Sandbox box;

  @BeforeEach
  void setUp(@TempDir Path folder) throws IOException {
    LocalDate.of(2021, 1, 1).datesUntil(LocalDate.of(2022, 1, 1)).forEach(day -> days.put(day, 2));
    github.start();
    box = new Sandbox(folder);
    // The classes under test stand in for the jar.
    box.fake(
        "java",
        "while [ \"$1\" != -jar ]; do shift; done; shift 2\n"
            + "exec '%s/bin/java' -XX:TieredStopAtLevel=1 skyline.cli.Main \"$@\""
                .formatted(System.getProperty("java.home")));
    box.env.put("JAR", "the.jar");
    box.env.put("CLASSPATH", System.getProperty("java.class.path"));
    box.env.put("GITHUB_ACTION_PATH", box.project.toString());
    box.env.put("GITHUB_SERVER_URL", "http://127.0.0.1:" + github.getPort());
    box.env.put("GITHUB_GRAPHQL_URL", "http://127.0.0.1:" + github.getPort() + "/graphql");
    box.env.put("GITHUB_REPOSITORY_OWNER", "someone");
    box.env.put("GITHUB_OUTPUT", box.home.resolve("output").toString());
    box.env.put("RUNNER_TEMP", box.home.toString());
    box.env.put("GH_TOKEN", TOKEN);
    box.env.put("INPUT_SOURCE", "");
    box.env.put("INPUT_PERIOD", "2021");
    box.env.put("INPUT_THEME", "night,day");
    box.env.put("INPUT_FILES", "a.csv");
    box.env.put("INPUT_OPTIONS", "");
  }

  @AfterEach
  void tearDown() {
    github.close();
  }

  @Test
  @Tag("opengl")
  void drawsTheOwnersYearInEachTheme() throws Exception {
    github.enqueue(new MockResponse(200, Headers.of(), Markup.graphQl("someone", days)));
    box.env.put("INPUT_FILES", "skyline-{theme}.gif\n\n  my city.stl \r\n");
    box.env.put("INPUT_OPTIONS", "--size 160x90\n--frames=2\n--stats\n");

    Result result = box.run(DRAW);

    assertThat(result.err()).isEmpty();
    assertThat(result.out()).contains("730").doesNotContain(TOKEN);
    assertThat(folder().toFile().list())
        .containsExactlyInAnyOrder("skyline-night.gif", "skyline-day.gif", "my city.stl");
    RecordedRequest request = github.takeRequest();
    assertThat(request.getTarget()).isEqualTo("/graphql");
    assertThat(request.getHeaders().get("Authorization")).isEqualTo("Bearer " + TOKEN);
    assertThat(request.getBody().utf8()).contains("\"someone\"");
  }

  @Test
  void emptyTokenReadsThePublicCalendar() throws Exception {
    github.enqueue(new MockResponse(200, Headers.of(), Markup.page("someone", days)));
    box.env.put("GH_TOKEN", "");
    box.env.put("GITHUB_TOKEN", TOKEN);

    assertThat(box.run(DRAW).err()).isEmpty();

    assertThat(folder().resolve("a.csv")).content().contains("2021-12-31,2");
    assertThat(github.takeRequest().getHeaders().get("Authorization")).isNull();
  }

  @Test
  void failedRunFailsTheStepAndNamesNoFolder() throws IOException {
    github.enqueue(new MockResponse(404, Headers.of(), ""));
    box.env.put("GH_TOKEN", "");
    assertThat(box.run(DRAW).code()).isEqualTo(1);
    assertThat(box.home.resolve("output")).doesNotExist();
  }

  @Test
  void startsJavaOnceAndMakesNoClassDataArchive() throws IOException {
    box.fakeJava("17");
    assertThat(box.run(DRAW).code()).isZero();
    assertThat(box.calls("java"))
        .singleElement()
        .asString()
        .contains("-jar the.jar")
        .doesNotContain("Archive");
  }

  @Test
  void inputsStayText() throws IOException {
    String text = "-x $(touch made) `touch made`;  'a' \"b\" \\ *";
    box.fakeJava("17");
    for (String input : new String[] {"SOURCE", "PERIOD", "THEME", "FILES"}) {
      box.env.put("INPUT_" + input, text);
    }
    box.env.put("INPUT_OPTIONS", "--label " + text + "\n--caption=");

    assertThat(box.run(DRAW).out().lines())
        .containsExactly(
            "--theme=" + text,
            "--output=" + folder() + "/" + text,
            "--label=" + text,
            "--caption=",
            "--",
            text,
            text);
    assertThat(box.home.resolve("made")).doesNotExist();
  }

  @ParameterizedTest
  @CsvSource({
    "INPUT_FILES, '', is empty",
    "INPUT_FILES, ../a.gif, without folders",
    "INPUT_OPTIONS, motion: sway, one long option per line"
  })
  void wrongInputIsOneLine(String input, String value, String advice) throws IOException {
    box.env.put(input, value);
    Result result = box.run(DRAW);
    assertThat(result.code()).isEqualTo(1);
    assertThat(result.err()).hasLineCount(1).contains(advice);
    assertThat(github.getRequestCount()).isZero();
  }

  @Test
  void actionPassesEveryInputAndOnlyThroughVariables() throws IOException {
    String action = Files.readString(Path.of("action.yml"));
    assertThat(action.lines().filter(line -> line.contains(" run:")))
        .isNotEmpty()
        .allMatch(line -> line.matches(" *run: '\"\\$GITHUB_ACTION_PATH/action/\\w+\"'"));
    String inputs = action.substring(action.indexOf("\ninputs:"), action.indexOf("\noutputs:"));
    assertThat(
            Pattern.compile("(?m)(?<=^  )\\w+(?=:)")
                .matcher(inputs)
                .results()
                .map(MatchResult::group))
        .isNotEmpty()
        .allSatisfy(name -> assertThat(action).contains(": ${{ inputs." + name + " }}"));
  }

  private Path folder() throws IOException {
    return Path.of(Files.readString(box.home.resolve("output")).strip().replace("folder=", ""));
  }
}
