package skyline.internal.source.forge;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.LocalDate;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import skyline.internal.calendar.Amount;
import skyline.internal.calendar.DateRange;
import skyline.internal.calendar.Parts;
import skyline.internal.calendar.Share;
import skyline.internal.report.Misuse;
import skyline.internal.source.LoadedCalendar;
import skyline.internal.source.Run;

class GitHubPartsTest {
  private static final LocalDate DAY = LocalDate.of(2024, 3, 12);

  private final FakeGitHub gitHub = new FakeGitHub();
  private final FakeLists lists = gitHub.lists;
  private final Run run = new Run().period("2024");

  @BeforeEach
  void pointAtTheFake() {
    run.env.putAll(Map.of("GITHUB_SERVER_URL", gitHub.url(), "GH_TOKEN", FakeGitHub.TOKEN));
    gitHub.countOn = day -> day.equals(DAY) ? 10 : 0;
  }

  @AfterEach
  void stop() {
    gitHub.close();
  }

  private LoadedCalendar load(String by) {
    run.by = by;
    return run.load("someone");
  }

  private void addOneOfEachKind() {
    lists.add("commits", DAY + "T08:00:00Z", "me/app-java", 3);
    lists.add("commits", DAY + "T08:00:00Z", "secret/plan-java", 1);
    lists.add("issues", DAY + "T12:00:00Z", "secret/notes", 1);
    lists.add("pull_requests", DAY + "T12:00:00Z", "me/app-java", 1);
    lists.add("reviews", DAY + "T12:00:00Z", "me/docs", 1);
    lists.add("repositories", DAY + "T12:00:00Z", "me/docs", 1);
  }

  @ParameterizedTest
  @CsvSource({
    "kind, commits=4 issues=1 pull requests=1 repositories=1 reviews=1 other=2",
    "Repo, me/app-java=4 me/docs=2 private=2 other=2",
    "language, Java=5 other=5"
  })
  void whatIsNotListedIsOther(String by, String parts) {
    addOneOfEachKind();
    assertThat(Run.parts(load(by))).isEqualTo(parts);
    assertThat(run.warnings).isEmpty();
  }

  @Test
  void whereCountsOnlyWhatIsListedAsThat() {
    addOneOfEachKind();
    run.where("language", "java");
    assertThat(Run.total(load(null))).isEqualTo("5 contributions");
    assertThat(Run.parts(load("kind"))).isEqualTo("commits=4 pull requests=1");
    assertThatThrownBy(() -> run.where("repo", "secret/notes").load("someone"))
        .hasMessageEndingWith("\"me/app-java\", \"me/docs\", \"other\", \"private\"");
  }

  @Test
  void aLanguageKeepsItsColour() {
    addOneOfEachKind();
    assertThat(load("language").calendar().parts().all().get(0).color()).isEqualTo(0xb07219);
  }

  @Test
  void aBusyYearTakesFewCallsAndLosesNoPage() {
    gitHub.countOn = day -> 5;
    for (LocalDate day : DateRange.ofYears(2024, 2024).days()) {
      lists.add("commits", day + "T08:00:00Z", "me/app", 1);
      lists.add("issues", day + "T00:00:00Z", "me/app", 1);
      for (int i = 0; i < 3; i++) {
        lists.add("reviews", day + "T23:59:59Z", "me/app", 1);
      }
    }
    assertThat(Run.parts(load("kind"))).isEqualTo("reviews=1098 commits=366 issues=366");
    assertThat(gitHub.requests).hasSize(1 + 4 * 3);
  }

  @Test
  void aFullListOfRepositoriesOrOfOnesDaysShrinksTheWindow() {
    gitHub.countOn = day -> day.getMonthValue() == 3 ? 5 : 0;
    for (int i = 0; i < 31 * 5; i++) {
      lists.add(
          "commits",
          LocalDate.of(2024, 3, 1 + i / 5) + "T08:00:00Z",
          "me/" + (i % 5 == 0 ? 0 : i),
          1);
    }
    assertThat(Run.parts(load("kind"))).isEqualTo("commits=155");
    lists.pageSize = 4;
    assertThat(Run.parts(load("kind"))).isEqualTo("commits=155");
    assertThat(run.warnings).isEmpty();
  }

  @Test
  void whatNoWindowCanListIsAnnounced() {
    gitHub.countOn = day -> day.equals(DAY) ? 120 : 0;
    for (int i = 0; i < 120; i++) {
      lists.add("commits", DAY + "T08:00:00Z", "me/" + i, 1);
    }
    assertThat(Run.parts(load("kind"))).isEqualTo("commits=100 other=20");
    assertThat(run.warnings).singleElement().asString().contains("20 contributions");
    assertThatThrownBy(() -> run.where("kind", "commits").load("someone"))
        .hasMessageContainingAll("20 contributions", "`partial`");
  }

  @Test
  void anExcessMovesToTheNearerDayWithRoomOrIsDropped() {
    gitHub.countOn = day -> Math.abs(day.toEpochDay() - DAY.toEpochDay()) <= 1 ? 1 : 0;
    lists.add("repositories", DAY + "T23:59:00Z", "me/app", 1);
    lists.add("reviews", DAY + "T22:00:00Z", "me/app", 1);
    lists.add("issues", DAY + "T01:00:00Z", "me/app", 1);
    lists.add("commits", DAY + "T08:00:00Z", "me/app", 1);
    Parts parts = load("kind").calendar().parts();
    assertThat(parts.on(DAY.minusDays(1))).containsExactly(new Share("issues", Amount.of(1)));
    assertThat(parts.on(DAY)).containsExactly(new Share("commits", Amount.of(1)));
    assertThat(parts.on(DAY.plusDays(1))).containsExactly(new Share("reviews", Amount.of(1)));
  }

  @ParameterizedTest
  @CsvSource({
    "'\"hasNextPage\":false', '\"hasNextPage\":true', no end",
    "'\"issues\":', '\"others\":', is missing",
    "T12:00:00Z, ' noon', not a time",
    "'{\"data\":', '{\"errors\":[{\"type\":\"ODD\",\"message\":\"Half done\"}],\"data\":', Half done",
    "'{\"data\":', '{\"data\":[', JSON"
  })
  void aReplyThatIsNotWholeFails(String old, String changed, String cause) {
    addOneOfEachKind();
    lists.tamper = reply -> reply.replace(old, changed);
    assertThatThrownBy(() -> load("kind")).hasMessageContaining(cause);
  }

  @Test
  void entriesThatTheTokenMayNotSeeAreOther() {
    lists.add("issues", DAY + "T12:00:00Z", "me/app", 1);
    lists.add("issues", DAY + "T13:00:00Z", "me/app", 1);
    lists.tamper =
        reply ->
            reply
                .replaceFirst("\"subject\":", "\"subject\":null,\"hidden\":")
                .replace("{\"data\":", "{\"errors\":[{\"type\":\"FORBIDDEN\"}],\"data\":");
    assertThat(Run.parts(load("kind"))).isEqualTo("issues=1 other=9");
    assertThat(run.warnings).singleElement().asString().contains("1 contribution by");
  }

  @Test
  void aForbiddenRepositoryCostsOnlyItsOwnPart() {
    addOneOfEachKind();
    lists.add("commits", DAY + "T08:00:00Z", "saml/work-java", 2);
    assertThat(Run.parts(load("repo"))).isEqualTo("me/app-java=4 me/docs=2 private=2 other=2");
    assertThat(run.warnings).singleElement().asString().contains("2 contributions by", "other");
  }

  @Test
  void withNoGoodTokenThereAreNoParts() {
    run.env.remove("GH_TOKEN");
    assertThatThrownBy(() -> load("language"))
        .isInstanceOf(Misuse.class)
        .hasMessageContaining("GH_TOKEN");
    assertThat(gitHub.requests).isEmpty();
    run.env.put("GH_TOKEN", "expired");
    assertThatThrownBy(() -> load("language")).hasMessageContaining("GH_TOKEN");
  }
}
