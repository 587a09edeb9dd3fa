package skyline.internal.source.forge;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.LocalDate;
import java.util.List;
import java.util.stream.IntStream;
import mockwebserver3.MockResponse;
import okhttp3.Headers;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import skyline.internal.calendar.Amount;
import skyline.internal.source.LoadedCalendar;
import skyline.internal.source.Run;

class OrganisationTest {
  private static final LocalDate DAY = LocalDate.of(2024, 3, 12);

  private final FakeGitHub gitHub = new FakeGitHub();
  private final Run run = new Run().period("2024-03");

  @BeforeEach
  void pointAtTheFake() {
    run.env.put("GITHUB_SERVER_URL", gitHub.url());
    run.env.put("GH_TOKEN", FakeGitHub.TOKEN);
    run.by = "source";
    gitHub.countOn = day -> day.equals(DAY) ? 2 : 0;
    gitHub.members = List.of("someone", "someone-else");
  }

  @AfterEach
  void stop() {
    gitHub.close();
  }

  private static List<String> members(int count) {
    return IntStream.range(0, count).mapToObj(i -> "someone-" + i).toList();
  }

  @Test
  void everyPageOfMembersIsReadWithProgress() {
    gitHub.members = members(101);
    LoadedCalendar loaded = run.load("org:acme");
    assertThat(loaded.calendar().name()).isEqualTo("acme");
    assertThat(loaded.calendar().parts().all())
        .hasSize(101)
        .allMatch(part -> part.total().equals(Amount.of(2)));
    assertThat(run.progress).startsWith("0/101").endsWith("101/101");
  }

  @Test
  void aTeamTooLargeForTheTokenIsToldBeforeItsBudgetIsSpent() {
    gitHub.members = members(200);
    run.by = "language";
    gitHub.points = 300;
    assertThatThrownBy(() -> run.period("2024").load("org:acme"))
        .hasMessageContainingAll("200 members", "about 376 more points", "has 276", "team");
    gitHub.points = 400;
    assertThat(Run.total(run.load("org:acme"))).isEqualTo("400 contributions");
    assertThat(gitHub.points).isZero();
  }

  @Test
  void membersAreCalledPublicUnlessAHiddenOneIsSeen() {
    LoadedCalendar narrow = run.load("org:acme");
    assertThat(narrow.notes()).first().isEqualTo("acme has 2 public members.");
    assertThat(narrow.calendar().scope()).isEqualTo("public members");

    gitHub.hidden = 1;
    assertThat(run.load("org:acme").notes()).first().isEqualTo("acme has 2 members.");
    assertThat(run.load("org:acme").calendar().scope()).isEmpty();
    run.env.remove("GH_TOKEN");
    assertThat(run.load("org:acme").calendar().scope()).isEqualTo("public members");
    assertThat(run.warnings).isEmpty();
  }

  @Test
  void aMemberWhoCannotBeReadIsLeftOutOnlyOnRequest() {
    gitHub.members = List.of("someone", "gone");
    run.partial = true;
    assertThat(Run.parts(run.load("org:acme"))).isEqualTo("SomeOne=2");
    assertThat(run.warnings).singleElement().asString().contains("gone");
  }

  @Test
  void whereKeepsSomeMembers() {
    LoadedCalendar loaded = run.where("source", "someone").load("org:acme");
    assertThat(Run.parts(loaded) + " of " + Run.total(loaded))
        .isEqualTo("SomeOne=2 of 2 contributions");
  }

  @Test
  void aMemberOfTwoTeamsCountsOnce() {
    assertThat(Run.parts(run.load("org:acme/core", "org:acme/web", "SomeOne")))
        .isEqualTo("SomeOne=2 someone-else=2");
    assertThat(gitHub.requests.get(0).getTarget())
        .isEqualTo("/api/v3/orgs/acme/teams/core/members?per_page=100");
  }

  @Test
  void membersGiveTheirOwnParts() {
    run.by = "kind";
    gitHub.lists.add("issues", DAY + "T12:00:00Z", "me/app", 1);
    assertThat(Run.parts(run.load("org:acme"))).isEqualTo("issues=2 other=2");
  }

  @Test
  void idleMembersAreStillPartsAndShareOneWarning() {
    gitHub.countOn = day -> 0;
    assertThat(Run.parts(run.load("org:acme"))).isEqualTo("SomeOne=0 someone-else=0");
    assertThat(run.warnings).singleElement().asString().startsWith("SomeOne, someone-else show no");
  }

  @Test
  void aRejectedTokenGivesThePublicMembersOnRequestButNoTeam() {
    run.env.put("GH_TOKEN", "expired");
    gitHub.members = members(20);
    gitHub.faults.add(new MockResponse(401, Headers.of(), ""));
    assertThatThrownBy(() -> run.load("org:acme")).hasMessageContainingAll("GH_TOKEN", "`partial`");
    run.partial = true;
    gitHub.faults.add(new MockResponse(401, Headers.of(), ""));
    assertThat(run.load("org:acme").calendar().total()).isEqualTo(Amount.of(40));
    assertThat(run.warnings).hasSize(2);
    gitHub.faults.add(new MockResponse(401, Headers.of(), ""));
    assertThatThrownBy(() -> run.load("org:acme/core")).hasMessageContaining("read:org");
  }

  @Test
  void whatCannotBeReadIsNamed() {
    assertThatThrownBy(() -> run.load("org:nowhere"))
        .hasMessageContaining("no organisation \"nowhere\"");
    gitHub.members = List.of("someone", "gone");
    assertThatThrownBy(() -> run.load("org:acme")).hasMessageContaining("gone, a member of acme");
    gitHub.members = List.of();
    assertThatThrownBy(() -> run.load("org:acme")).hasMessageContaining("no public members");
    gitHub.faults.add(FakeGitHub.ok("<html>Sign in</html>"));
    assertThatThrownBy(() -> run.load("org:acme")).hasMessageContaining("not a list of members");
  }

  @Test
  void tooManyMembersAreRefusedBeforeAnyIsFetched() {
    gitHub.members = members(5000);
    assertThatThrownBy(() -> run.load("org:acme")).hasMessageContaining("limit of 500");
    assertThat(gitHub.requests).hasSize(6);
  }
}
