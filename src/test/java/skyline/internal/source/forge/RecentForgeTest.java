package skyline.internal.source.forge;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.util.Map;
import java.util.stream.Stream;
import mockwebserver3.MockResponse;
import mockwebserver3.MockWebServer;
import mockwebserver3.RecordedRequest;
import okhttp3.Headers;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import skyline.internal.calendar.Calendars;
import skyline.internal.report.Misuse;
import skyline.internal.source.LoadedCalendar;
import skyline.internal.source.Run;

class RecentForgeTest {
  private final MockWebServer server = new MockWebServer();
  private final Run run = new Run();

  @BeforeEach
  void start() throws IOException {
    server.start();
  }

  @AfterEach
  void stop() {
    server.close();
  }

  private String load(String forge, String user, String reply) {
    server.enqueue(FakeGitHub.ok(reply));
    return Calendars.activeDays(run.load(forge + "+" + server.url("/") + user).calendar());
  }

  @Test
  void gitLabsRollingYearNeedsNoWarningAndGetsNoToken() throws InterruptedException {
    run.env.putAll(Map.of("GH_TOKEN", "secret", "GH_ENTERPRISE_TOKEN", "secret"));
    assertThat(load("gitlab", "git/a%2Fb%3F", "{'2026-06-17':2,'2025-06-16':1}"))
        .isEqualTo("2025-06-16=1 2026-06-17=2");
    RecordedRequest request = server.takeRequest();
    assertThat(request.getTarget()).isEqualTo("/git/users/a%2Fb%3F/calendar.json");
    assertThat(request.getHeaders().get("Authorization")).isNull();
    assertThat(run.warnings).isEmpty();
  }

  @Test
  void giteasBucketsFallOnTheChosenZonesDays() throws InterruptedException {
    String lateAndEarly =
        "[{'timestamp':1767310200,'contributions':1},{'timestamp':1767313800,'contributions':2}]";
    assertThat(load("gitea", "name", lateAndEarly)).isEqualTo("2026-01-01=1 2026-01-02=2");
    assertThat(server.takeRequest().getTarget()).isEqualTo("/api/v1/users/name/heatmap");
    run.zone("Europe/Berlin");
    assertThat(load("gitea", "name", lateAndEarly)).isEqualTo("2026-01-02=3");
  }

  private LoadedCalendar loadGitLab(String... others) {
    server.enqueue(FakeGitHub.ok("{'2025-12-01':1}"));
    return run.load(
        Stream.concat(Stream.of("gitlab+" + server.url("/name")), Stream.of(others))
            .toArray(String[]::new));
  }

  @Test
  void aPartlyForgottenPeriodIsDrawnOnlyOnRequestAndOnlyAsFarAsItIsKnown() {
    run.period("2025");
    assertThatThrownBy(this::loadGitLab)
        .hasMessageContainingAll("only since 17 Jun 2025", "`partial`");
    run.partial = true;
    assertThat(loadGitLab().caption()).isEqualTo("Jun-Dec 2025");
    assertThat(run.warnings).singleElement().asString().contains("only since 17 Jun 2025");
  }

  @Test
  void lastBeginsWhereTheForgesDaysDo() {
    assertThat(loadGitLab().calendar().range().first()).isEqualTo("2025-06-17");
  }

  @Test
  void allIsWholeUnlessAnotherSourceGoesBackFurther() {
    run.period("all").stdin("2025-01-01,0\n2025-08-01,2\n".getBytes(UTF_8));
    assertThat(loadGitLab("-").calendar().range().first()).isEqualTo("2025-06-17");
    byte[] older = "2020-01-01,2\n".getBytes(UTF_8);
    run.stdin(older);
    assertThatThrownBy(() -> loadGitLab("-")).hasMessageContaining("`partial`");
    run.stdin(older).partial = true;
    assertThat(Run.total(loadGitLab("-"))).isEqualTo("3 contributions");
  }

  @ParameterizedTest
  @CsvSource({"gitea, 10 Jun 2025", "forgejo, 12 Jun 2025"})
  void forgejoKeepsTwoDaysFewerThanGitea(String forge, String first) {
    server.enqueue(FakeGitHub.ok("[{'timestamp':1767310200,'contributions':1}]"));
    assertThat(run.period("all").load(forge + "+" + server.url("/name")).notes())
        .singleElement()
        .asString()
        .contains("nothing before " + first);
    assertThat(run.warnings).isEmpty();
  }

  @Test
  void gitLabsSignInPageAndIts404BothMeanUnknownOrPrivate() {
    server.enqueue(new MockResponse(302, Headers.of("Location", "/users/sign_in"), ""));
    server.enqueue(new MockResponse(403, Headers.of(), "<html>Checking your browser</html>"));
    server.enqueue(new MockResponse(404, Headers.of(), ""));
    for (int i = 0; i < 2; i++) {
      assertThatThrownBy(() -> run.load("gitlab+" + server.url("/nobody")))
          .hasMessageContaining("no user \"nobody\", or the profile is private");
    }
  }

  @Test
  void aForgottenPeriodIsRefusedBeforeAnyRequest() {
    assertThatThrownBy(() -> run.period("2020").prepare("gitea+" + server.url("/name")))
        .isInstanceOf(Misuse.class)
        .hasMessageContaining("only since");
  }

  @Test
  void anIdleUserIsDrawnButASignInPageIsNot() {
    assertThat(load("gitea", "name", "[]")).isEmpty();
    assertThat(run.warnings).singleElement().asString().contains("private");
    assertThatThrownBy(() -> load("gitlab", "name", "<html>Sign in</html>"))
        .hasMessageContaining("runs GitLab");
    assertThatThrownBy(() -> load("gitlab", "name", "")).hasMessageContaining("runs GitLab");
  }
}
