package skyline;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.OutputStream;
import java.net.InetAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import mockwebserver3.MockResponse;
import mockwebserver3.MockWebServer;
import mockwebserver3.RecordedRequest;
import okhttp3.Headers;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What a stranger's job may not do. Every address here is a server of the test's own. */
class RestrictedTest {
  private final MockWebServer github = new MockWebServer();
  private final MockWebServer other = new MockWebServer();

  @BeforeEach
  void start() throws IOException {
    github.start(InetAddress.getByName("127.0.0.1"), 0);
    other.start(InetAddress.getByName("127.0.0.1"), 0);
  }

  @AfterEach
  void stop() {
    github.close();
    other.close();
  }

  private SkylineBuilder builder() {
    return Skyline.builder()
        .restricted(true)
        .environment(
            Map.of(
                "GITHUB_SERVER_URL", "http://127.0.0.1:" + github.getPort(), "GH_TOKEN", "secret"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "samples/made-up-year.csv",
        "absent.csv",
        ".",
        "ann/repo",
        "-",
        "@",
        "org:acme",
        "gitlab+OTHER/ann",
        "github+OTHER/ann"
      })
  void noSourceNamesAFileAHostOrTheTokensOwner(String source) {
    String typed = source.replace("OTHER", "http://127.0.0.1:" + other.getPort());
    for (Query query : List.of(Query.of(typed), Query.of("ann").add(typed))) {
      assertThatThrownBy(() -> builder().build().load(query))
          .isInstanceOf(UsageException.class)
          .hasMessageContaining("not allowed here");
    }
    assertThat(github.getRequestCount() + other.getRequestCount()).isZero();
  }

  static Stream<Consumer<SkylineBuilder>> files() {
    return Stream.of(
        options -> options.theme("day", "src/main/resources/themes/day.json"),
        options -> options.theme("absent"),
        options -> options.logo(Path.of("models/mark.obj")),
        options -> options.logo(Path.of("none")),
        options -> options.font(Path.of("absent.ttf")));
  }

  @ParameterizedTest
  @MethodSource("files")
  void noOptionNamesAFile(Consumer<SkylineBuilder> option) {
    SkylineBuilder builder = builder();
    option.accept(builder);
    assertThatThrownBy(builder::build)
        .isInstanceOf(UsageException.class)
        .hasMessageContaining("not allowed here");
  }

  @Test
  void aLoginIsReadWithNoToken() throws Exception {
    github.enqueue(SkylineEngineTest.february());
    assertThat(
            builder()
                .theme("Dark")
                .noLogo()
                .build()
                .load(Query.of("ann").period("2024-02"))
                .total())
        .isEqualTo(29);
    RecordedRequest request = github.takeRequest();
    assertThat(request.getTarget()).startsWith("/users/ann/contributions");
    assertThat(request.getHeaders().get("Authorization")).isNull();
  }

  @Test
  void noRedirectLeavesTheForge() {
    github.enqueue(
        new MockResponse(302, Headers.of("Location", "http://127.0.0.1:" + other.getPort()), ""));
    assertThatThrownBy(() -> builder().build().load(Query.of("ann").period("2024")))
        .hasMessageContaining("redirects to another host");
    assertThat(other.getRequestCount()).isZero();
  }

  @ParameterizedTest
  @CsvSource({
    "2024, 1, 3509x2480, png, pixels in a picture",
    "2024, 1, 1920x1080, gif, pixels in all its frames",
    "2024, 1, 1x16384, gif, pixels in all its frames",
    "2024, 1, 64x36, mp4, a video",
    "1999-2024, 1, 64x36, svg, 26 years",
    "2024, 9, 64x36, svg, 9 sources"
  })
  void aCostlyJobIsRefusedBeforeAnyRequest(
      String period, int sources, String size, String format, String reason) {
    Query query = Query.of("ann").period(period);
    for (int more = 1; more < sources; more++) {
      query = query.add("ann" + more);
    }
    assertThatThrownBy(builder().size(size).build().start(query, format)::get)
        .cause()
        .isInstanceOf(UsageException.class)
        .hasMessageContaining(reason);
    assertThat(github.getRequestCount()).isZero();
  }

  @Test
  void themesAreLimitedToo() {
    assertThatThrownBy(builder().theme(Collections.nCopies(9, "day").toArray(new String[0]))::build)
        .hasMessageContaining("9 themes");
  }

  @Test
  void theRefusalIsTheSameForAFileThatExists(@TempDir Path folder) throws IOException {
    Path file = Files.writeString(folder.resolve("a.csv"), "good");
    assertThatThrownBy(() -> builder().build().write(Query.of(file), file))
        .hasMessageContaining("not allowed here");
    assertThat(file).hasContent("good");
  }

  @Test
  void aLongCalendarIsRefusedBeforeItIsDrawn() {
    Contributions century =
        Contributions.of("ann", Map.of(LocalDate.of(1930, 1, 1), 1, LocalDate.of(2024, 1, 1), 1));
    assertThatThrownBy(
            () -> builder().build().write(century, "svg", OutputStream.nullOutputStream()))
        .hasMessageContaining("95 years");
  }
}
