package skyline.internal.source.forge;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import mockwebserver3.MockResponse;
import mockwebserver3.RecordedRequest;
import okhttp3.Headers;
import org.assertj.core.util.Throwables;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import skyline.internal.calendar.Amount;
import skyline.internal.calendar.Calendar;
import skyline.internal.calendar.Calendars;
import skyline.internal.calendar.DateRange;
import skyline.internal.job.Policy;
import skyline.internal.source.LoadedCalendar;
import skyline.internal.source.Run;
import skyline.internal.source.contract.Activity;
import skyline.internal.source.http.RetryPolicy;

class GitHubTest {
  private static final MockResponse WENT_WRONG =
      FakeGitHub.ok(
          "{'data':null,'errors':[{'message':'Something went wrong while executing your query.'}]}");

  private final FakeGitHub gitHub = new FakeGitHub();
  private final Run run = new Run();

  @BeforeEach
  void pointAtTheFake() {
    run.env.put("GITHUB_SERVER_URL", gitHub.url());
  }

  @AfterEach
  void stop() {
    gitHub.close();
  }

  private Run withToken(boolean token) {
    run.env.put("GH_TOKEN", token ? FakeGitHub.TOKEN : "");
    return run;
  }

  private void assertHasEveryDay(LoadedCalendar loaded, String first, String last) {
    DateRange range = new DateRange(LocalDate.parse(first), LocalDate.parse(last));
    assertThat(loaded.calendar())
        .usingRecursiveComparison()
        .ignoringFields("today")
        .isEqualTo(Calendars.of("SomeOne", range, gitHub.countOn));
  }

  /** Waits are skipped, for the tests that provoke them. */
  private Activity readWithoutWaiting() {
    RetryPolicy retryPolicy =
        new RetryPolicy(
            2, Duration.ofSeconds(30), Duration.ofSeconds(90), Duration.ZERO, (stop, wait) -> {});
    return new Forges(Policy.trusting(withToken(true).env), run.http(retryPolicy), run)
        .gitHubUser("someone")
        .read(run.period("2024").request());
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void everyPeriodArrivesWhole(boolean token) {
    LoadedCalendar last = withToken(token).load("someone");
    assertHasEveryDay(last, "2025-06-15", "2026-06-17");
    assertThat(run.progress).containsExactly("0/2", "1/2", "2/2");
    assertThat(last.via()).contains(token ? "API" : "public");
    assertHasEveryDay(run.period("2024").load("@someone"), "2024-01-01", "2024-12-31");
    assertHasEveryDay(
        run.period("2023-11-15..2024-02-10").load("someone"), "2023-11-15", "2024-02-10");
    assertHasEveryDay(run.period("all").load("someone"), "2023-01-01", "2026-06-17");
    assertThat(gitHub.requests)
        .extracting(RecordedRequest::getMethod)
        .containsOnly(token ? "POST" : "GET");
    assertThat(run.warnings).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aBackdatedYearKeepsItsCounts(boolean token) {
    gitHub.years = List.of(2026, 1969);
    gitHub.countOn = day -> day.getYear() == 1969 || day.getYear() == 2026 ? 1 : 0;
    assertHasEveryDay(withToken(token).period("all").load("someone"), "1969-01-01", "2026-06-17");
    assertThat(gitHub.requests).hasSize(3);
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void oneMissingDayFailsTheRun(boolean token) {
    gitHub.lostDay = LocalDate.of(2024, 12, 31);
    assertThatThrownBy(() -> withToken(token).period("2023-2025").load("someone"))
        .hasMessageContaining("no count for 2024-12-31");
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void unknownUsersAndEmptyYearsAreExplained(boolean token) {
    assertThatThrownBy(() -> withToken(token).period("2022-2023").load("nobody"))
        .hasMessageContaining("no user \"nobody\"");
    run.load("someone");
    assertThat(run.warnings)
        .singleElement()
        .asString()
        .contains("no contributions in 2022", "private");
  }

  @ParameterizedTest
  @CsvSource({"false, 2026-06-12", "true, 2026-06-12", "false, 2025-12-31", "true, 2025-12-31"})
  void eastOfUtcTodaysWorkCountsButMayBeAbsent(boolean token, LocalDate inUtc) {
    LocalDate today = inUtc.plusDays(1);
    withToken(token).period("2026");
    run.clock(Clock.fixed(Instant.parse(inUtc + "T20:00:00Z"), ZoneId.of("Australia/Sydney")));
    gitHub.countOn = day -> 3;
    assertHasEveryDay(run.load("someone"), "2026-01-01", today.toString());
    gitHub.lostDay = today;
    Calendar calendar = run.load("someone").calendar();
    assertThat(calendar.total()).isEqualTo(Amount.of(3L * (calendar.range().length() - 1)));
  }

  @Test
  void tooMuchWorkIsFetchedInPiecesAndNeverRepeated() {
    gitHub.mostDays = 100;
    assertHasEveryDay(withToken(true).period("2024").load("someone"), "2024-01-01", "2024-12-31");
    for (MockResponse fault :
        List.of(
            new MockResponse(500, Headers.of(), ""),
            new MockResponse(502, Headers.of(), ""),
            WENT_WRONG)) {
      gitHub.tooMuchWork = fault;
      gitHub.requests.clear();
      assertHasEveryDay(run.load("someone"), "2024-01-01", "2024-12-31");
      assertThat(gitHub.requests).hasSize(1 + 2 + 4);
    }
  }

  @Test
  void aFaultWithStatus200IsRepeatedWhereNoLessCanBeAsked() {
    gitHub.faults.add(WENT_WRONG);
    assertHasEveryDay(
        withToken(true).period("2024-03-01..2024-03-03").load("someone"),
        "2024-03-01",
        "2024-03-03");
    assertThat(gitHub.requests).hasSize(2);
  }

  @Test
  void aBusyUsersYearsAreAskedOfOneDayAndThenOfThePublicPage() {
    gitHub.faults.add(gitHub.tooMuchWork);
    assertHasEveryDay(withToken(true).period("all").load("someone"), "2023-01-01", "2026-06-17");
    assertThat(gitHub.requests.get(0).getBody().utf8())
        .contains("2026-06-17T00:00:00Z", "2026-06-17T23:59:59Z");
    assertThat(gitHub.requests).filteredOn(request -> request.getMethod().equals("GET")).hasSize(1);
  }

  @Test
  void loadsOnSeveralThreadsAgree() throws Exception {
    withToken(true).period("2023-2025");
    Callable<LoadedCalendar> load = () -> run.load("someone");
    ExecutorService threads = Executors.newFixedThreadPool(4);
    try {
      for (Future<LoadedCalendar> loaded : threads.invokeAll(Collections.nCopies(8, load))) {
        assertHasEveryDay(loaded.get(), "2023-01-01", "2025-12-31");
      }
    } finally {
      threads.shutdown();
    }
    assertThat(gitHub.requests).hasSize(8 * 3);
  }

  @Test
  void oneAccountCountsOnceHoweverItIsGiven() {
    LoadedCalendar loaded =
        withToken(true).period("2024").load("@", "@SOMEONE", "github+" + gitHub.url() + "/someone");
    assertHasEveryDay(loaded, "2024-01-01", "2024-12-31");
    assertThat(loaded.notes()).hasSize(2).allMatch(note -> note.contains("counts once"));
  }

  @Test
  void aTokenIsNeverSentInTheClear() {
    run.env.putAll(Map.of("HTTP_PROXY", gitHub.url(), "GH_ENTERPRISE_TOKEN", FakeGitHub.TOKEN));
    String profile = "github+http://forge.invalid/someone";
    assertThatThrownBy(() -> run.period("2024").load(profile))
        .hasMessageContainingAll("in the clear", "https://", "`partial`");
    assertThat(gitHub.requests).isEmpty();
    run.partial = true;
    assertThat(run.load(profile).via()).contains("public");
    assertThat(gitHub.requests)
        .allMatch(request -> request.getHeaders().get("Authorization") == null);
  }

  @Test
  void splittingEnds() {
    gitHub.mostDays = 0;
    assertThatThrownBy(this::readWithoutWaiting).hasMessageContaining("Too much");
    assertThat(gitHub.requests).hasSizeLessThan(10);
  }

  @Test
  void aRateLimitInsideASuccessIsKnown() {
    gitHub.faults.add(FakeGitHub.error("RATE_LIMITED", "Slow down"));
    assertThat(readWithoutWaiting().counts().days()).hasSize(366);
    assertThat(run.warnings).singleElement().asString().contains("rate limit");
  }

  @ParameterizedTest
  @ValueSource(strings = {"expired-secret", "pasted\nsecret"})
  void aRejectedTokenFailsUnlessThePublicCalendarWillDo(String token) {
    run.env.put("GITHUB_TOKEN", token);
    assertThatThrownBy(() -> run.period("2024").load("someone"))
        .hasMessageContainingAll("GITHUB_TOKEN", "`partial`")
        .hasMessageNotContaining("secret");
    run.partial = true;
    LoadedCalendar loaded = run.period("2024").load("someone");
    assertHasEveryDay(loaded, "2024-01-01", "2024-12-31");
    assertThat(loaded.via()).contains("public");
    assertThat(run.warnings)
        .singleElement()
        .asString()
        .contains("GITHUB_TOKEN")
        .doesNotContain("secret");
    assertThatThrownBy(run::load).hasMessageContaining("name the user");
  }

  @Test
  void aServerThatEchoesTheTokenCannotShowIt() {
    gitHub.faults.add(FakeGitHub.error("ODD", "You sent " + FakeGitHub.TOKEN));
    gitHub.faults.add(FakeGitHub.ok("{'weeks':'" + "x".repeat(40) + FakeGitHub.TOKEN + "'}"));
    for (int i = 0; i < 2; i++) {
      assertThatThrownBy(this::readWithoutWaiting)
          .hasMessageContaining("***")
          .extracting(Throwables::getStackTrace)
          .asString()
          .doesNotContain("made-up-token");
    }
  }

  @Test
  void anotherHostGetsOnlyItsOwnToken() {
    try (FakeGitHub enterprise = new FakeGitHub()) {
      String profile = "github+" + enterprise.url() + "/someone";
      withToken(true).period("2024").load(profile);
      assertThat(enterprise.requests)
          .singleElement()
          .matches(request -> request.getHeaders().get("Authorization") == null);
      run.env.put("GH_ENTERPRISE_TOKEN", FakeGitHub.TOKEN);
      assertThat(run.load(profile).via()).contains("GH_ENTERPRISE_TOKEN");
      assertThat(enterprise.requests.get(1).getTarget()).isEqualTo("/api/graphql");
    }
  }

  @Test
  void withNoSourceTheTokensOwnerIsDrawn() {
    assertHasEveryDay(withToken(true).period("2024").load(), "2024-01-01", "2024-12-31");
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void withNoTokenEitherGhIsAsked(@TempDir Path bin) throws IOException {
    Path gh =
        Files.writeString(
            bin.resolve("gh"),
            "#!/bin/sh\n[ \"$1 $2\" = 'auth token' ] && echo " + FakeGitHub.TOKEN);
    assertThat(gh.toFile().setExecutable(true)).isTrue();
    run.env.put("PATH", bin.toString());
    assertThat(run.load().via()).contains("gh auth token");
  }
}
