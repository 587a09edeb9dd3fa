package skyline.internal.source.forge;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.util.Map;
import mockwebserver3.MockResponse;
import mockwebserver3.MockWebServer;
import mockwebserver3.RecordedRequest;
import okhttp3.Headers;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import skyline.internal.calendar.Calendars;
import skyline.internal.report.Misuse;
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

  @ParameterizedTest
  @ValueSource(strings = {"2025", "all"})
  void aPartlyForgottenPeriodWarns(String period) {
    run.period(period);
    load("gitlab", "name", "{'2025-12-01':1}");
    assertThat(run.warnings).singleElement().asString().contains("only since 17 Jun 2025");
  }

  @ParameterizedTest
  @CsvSource({"gitea, 10 Jun 2025", "forgejo, 12 Jun 2025"})
  void forgejoKeepsTwoDaysFewerThanGitea(String forge, String first) {
    run.period("all");
    load(forge, "name", "[{'timestamp':1767310200,'contributions':1}]");
    assertThat(run.warnings).singleElement().asString().contains("only since " + first);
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
