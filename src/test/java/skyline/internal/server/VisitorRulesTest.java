package skyline.internal.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.URI;
import java.net.URLEncoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.YearMonth;
import java.time.ZoneOffset;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import skyline.internal.report.Failure;
import skyline.internal.server.Served.Answer;
import skyline.internal.source.forge.FakeGitHub;
import skyline.internal.source.git.GitProject;

/** What a visitor may not name, see or cost. Every address here is the test's own. */
@Timeout(120)
class VisitorRulesTest {
  @AutoClose private final Served site = new Served();

  @TempDir private Path folder;

  private void publish(String json) throws IOException {
    Path table =
        Files.writeString(
            folder.resolve("work.csv"),
            "date,who,count\n2023-05-01,ann,1\n2024-03-01,ann,2\n2024-09-01,bo,4\n");
    site.published =
        Files.writeString(
            folder.resolve("published.json"),
            json.replace('\'', '"').replace("TABLE", table.toString().replace('\\', '/')));
  }

  @Test
  void noOptionNamesAFileAHostOrAnOrganisation() {
    site.env.put("GH_TOKEN", FakeGitHub.TOKEN);
    for (String option :
        List.of(
            "add=samples/made-up-year.csv",
            "add=.",
            "add=-",
            "add=@",
            "add=org:acme",
            "add=repo:acme/app",
            "add=git+" + site.forge.url() + "/acme/app",
            "add=github+" + site.forge.url() + "/someone",
            "add=127.0.0.1/someone",
            "source=someone",
            "demo",
            "each",
            "theme=src/main/resources/themes/day.json",
            "theme=day,absent.json",
            "logo=models/mark.obj",
            "font=absent.ttf",
            "output=a.svg",
            "publish=a.json",
            "share-private")) {
      String query = "?" + URLEncoder.encode(option, UTF_8).replaceFirst("%3D", "=");
      assertThat(site.get("/someone.svg" + query).status()).as(option).isEqualTo(400);
      assertThat(site.post("/-/file.svg" + query, "2024-01-01").status()).as(option).isEqualTo(400);
    }
    for (String path :
        List.of(
            "/@",
            "/-",
            "/org:acme",
            "/README.md",
            "/samples/made-up-year.csv/last",
            "/127.0.0.1/someone")) {
      assertThat(site.get(path).status()).as(path).isEqualTo(404);
    }
    assertThat(site.forge.requests).isEmpty();
  }

  @Test
  void tagsPeopleAndAnEarlierPeriodAreTheOperatorsToShow() throws IOException {
    GitProject app = new GitProject(folder.resolve("app")).commit("ann", "a.c").commit("bo", "b.c");
    app.git("tag", "v1.0");
    publish(
        "{'shut': {'source': 'APP', 'period': '2024'}, 'open': {'source': 'APP', 'period': '2024', 'mark': 'tags', 'facts': 'people'}}"
            .replace("APP", app.toString()));
    for (String option : List.of("mark=tags", "facts=age,people", "versus=2023", "no-merges")) {
      site.get("/shut.svg?" + option).assertRefused(403, "cannot be changed");
    }
    assertThat(site.get("/shut.svg?card&grain=week&mark=2024-03-01=Launch").text())
        .contains("Launch")
        .doesNotContain("v1.0", "people");
    assertThat(site.get("/open/2024-03.svg?card").text()).contains("v1.0", "people: 2");
    site.get("/someone.svg?mark=tags").assertRefused(400, "published repository");
    assertThat(site.get("/someone/2024-02.svg?versus=2023-02").text()).contains("up 4%");
  }

  @Test
  void aCostlyJobIsRefusedBeforeAnyFetch() {
    site.get("/someone.png?size=4000x4000").assertRefused(400, "pixels in a picture");
    site.get("/someone.gif?frames=3600").assertRefused(400, "pixels in all its frames");
    site.get("/someone/1990-2024.svg").assertRefused(400, "35 years");
    site.get("/someone.svg?" + "add=a&".repeat(8)).assertRefused(400, "9 sources");
    site.get("/someone.svg?theme=day,night").assertRefused(400, "one `theme`");
    assertThat(site.forge.requests).isEmpty();
  }

  @Test
  void aTokenShowsNoPrivateCountNameLanguageOrKind() throws IOException {
    site.env.put("GH_TOKEN", FakeGitHub.TOKEN);
    site.forge.privateEachDay = 5;
    site.forge.lists.add("commits", "2024-02-05T08:00:00Z", "open/app", 1);
    site.forge.lists.add("issues", "2024-02-06T12:00:00Z", "secret/app-java", 1);
    assertThat(site.get("/someone/2024-02.json").total()).isEqualTo(29);
    assertThat(site.get("/someone/2024-02.json?by=repo").text())
        .contains("open/app")
        .doesNotContain("secret", "private");
    assertThat(site.get("/someone/2024-02.json?by=language").text())
        .contains("other")
        .doesNotContain("Java");
    assertThat(site.get("/someone/2024-02.json?by=kind").text())
        .contains("commits")
        .doesNotContain("issues");
    assertThat(site.get("/someone/2024-02.json?where=language=x").text())
        .contains("other")
        .doesNotContain("Java");
  }

  @Test
  void onlyTheOperatorHearsOfARejectedToken() {
    site.env.put("GH_TOKEN", "expired");
    site.sharesPrivate = true;
    site.get("/someone/2024-02.json").assertRefused(503, "cannot be read just now");
    assertThat(site.get("/-/city/someone/2024-03?partial").text())
        .contains("are left out")
        .doesNotContain("TOKEN");
    site.await(() -> site.log.toString().contains("drawing the public calendar"));
  }

  @Test
  void whatTheForgeDoesNotListIsNoOutage() {
    site.env.put("GH_TOKEN", FakeGitHub.TOKEN);
    for (int i = 0; i < 120; i++) {
      site.forge.lists.add("commits", "2024-02-05T08:00:00Z", "open/" + i, 1);
    }
    site.forge.countOn = day -> 120;
    site.get("/someone/2024-02.json?where=kind=commits").assertRefused(422, "leave out `where`");
  }

  @Test
  void aDownloadHasTheNameOnItsPlinth() throws IOException {
    GitProject app = new GitProject(folder.resolve("client")).commit("ann", "a.c");
    publish(
        "{'me': {'source': 'APP', 'period': '2024', 'author': 'ann'}}"
            .replace("APP", app.toString()));
    assertThat(site.get("/me.stl").header("Content-Disposition"))
        .contains("ann-2024-skyline.stl")
        .doesNotContain("client");
  }

  @Test
  void sharingShowsThemButToNoOtherOrigin() throws IOException {
    site.env.put("GH_TOKEN", FakeGitHub.TOKEN);
    site.forge.privateEachDay = 5;
    site.sharesPrivate = true;
    Answer shared = site.get("/someone/2024-02.json");
    assertThat(shared.total()).isEqualTo(6 * 29);
    assertThat(shared.header("Access-Control-Allow-Origin")).isEmpty();
  }

  @Test
  void aPublishedGroupShowsNoHiddenMemberOrPrivateCount() throws IOException {
    site.env.put("GH_TOKEN", FakeGitHub.TOKEN);
    site.forge.privateEachDay = 5;
    site.forge.members = List.of("someone-hidden", "someone");
    site.forge.hidden = 1;
    publish(
        "{'all': {'source': 'org:acme', 'period': '2024-02'}, 'core': {'source': 'org:acme/core', 'period': '2024-02'}}");
    assertThat(site.get("/all.json").total()).isEqualTo(29);
    assertThat(site.get("/core.json").total()).isEqualTo(58);
    assertThat(site.get("/core.json?compare").text())
        .contains("core")
        .doesNotContainIgnoringCase("someone");
  }

  @Test
  void aPublishedSourceChangesOnlyInLookAndToANarrowerPeriod() throws IOException {
    publish(
        "{'App': {'source': 'TABLE', 'period': 2024, 'where': ['who=ann', 'who=bo']}, 'someone': {'source': 'TABLE'}}");
    Answer whole = site.get("/app.json?theme=day");
    assertThat(whole.total()).isEqualTo(6);
    assertThat(whole.header("Access-Control-Allow-Origin")).isEmpty();
    assertThat(site.get("/app/2024-03.json").total()).isEqualTo(2);
    assertThat(site.get("/someone/2023.json").total()).isEqualTo(1);
    assertThat(site.get("/someone/all.json").total()).isEqualTo(7);
    for (String wider : List.of("2023", "2023-2024", "all", "last")) {
      site.get("/app/" + wider + ".json")
          .assertRefused(403, "only 1 Jan 2024 to 31 Dec 2024 is published");
    }
    for (String option :
        List.of("by=who", "where=who=ann", "count-column=rows", "partial", "add=ann")) {
      site.get("/app.json?" + option).assertRefused(403, "cannot be changed");
    }
    site.get("/ann.json?add=app").assertRefused(400, "`add` takes only a login");
    assertThat(site.get("/-/city/app").text())
        .contains("\"published\"")
        .doesNotContain("work.csv", "who=");
    assertThat(site.forge.requests).isEmpty();
  }

  @Test
  void aPublishedLoginIsItsLastYearAndIsReadOnceForEveryPeriod() throws IOException {
    publish("{'boss': {'source': 'someone', 'theme': ['day', 'night']}}");
    assertThat(site.get("/boss.svg").status()).isEqualTo(200);
    site.forge.requests.clear();
    YearMonth month = YearMonth.now(ZoneOffset.UTC).minusMonths(2);
    assertThat(site.get("/boss/" + month + ".json").total()).isEqualTo(month.lengthOfMonth());
    for (String wider : List.of("all", "2019-" + month.getYear(), "1960-" + month.getYear())) {
      site.get("/boss/" + wider + ".json").assertRefused(403, "is published; give a period");
    }
    assertThat(site.forge.requests).isEmpty();
  }

  @Test
  void aNarrowedPeriodIsWhatReadingItWouldGive() throws IOException {
    Path saved =
        Files.write(
            folder.resolve("saved.json"), site.get("/someone/2024-03-01..2025-02-28.json").bytes());
    try (Served own = new Served()) {
      publish(
          "{'all': {'source': 'TABLE', 'by': 'who'}, 'year': {'source': 'TABLE', 'by': 'who', 'period': '2023'},"
              + " 'march': {'source': 'TABLE', 'by': 'who', 'period': '2024-03'},"
              + (" 'saved': {'source': '" + saved.toString().replace('\\', '/') + "'}}"));
      own.published = site.published;
      for (String end : List.of(".json", ".svg?card", ".stl")) {
        assertThat(own.get("/all/2023" + end).bytes()).isEqualTo(own.get("/year" + end).bytes());
        assertThat(own.get("/all/2024-03" + end).bytes())
            .isEqualTo(own.get("/march" + end).bytes());
      }
      assertThat(own.get("/all/2024.json").total()).isEqualTo(6);
      own.get("/all/1960-2024.json").assertRefused(400, "65 years");
      assertThat(own.get("/saved/all.json").total()).isEqualTo(365);
      own.get("/saved/2024.json").assertRefused(403, "only 1 Mar 2024 to 28 Feb 2025");
    }
  }

  @Test
  void whoIsServedTellsOfNoHiddenMember() throws IOException {
    site.env.put("GH_TOKEN", FakeGitHub.TOKEN);
    site.allowed = List.of("org:acme");
    site.forge.members = List.of("someone-hidden", "someone");
    site.forge.hidden = 1;
    assertThat(site.get("/someone/2024-02.json").total()).isEqualTo(29);
    site.get("/someone-hidden/2024-02.json").assertRefused(403, "does not serve");
  }

  @Test
  void onlyTheOperatorHearsWhyAPublishedSourceFails() throws IOException {
    publish("{'app': {'source': 'TABLE', 'where': 'who=cy'}}");
    site.get("/app.json").assertRefused(503, "cannot be read just now");
    site.await(() -> site.log.toString().contains("\"ann\""));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "[] | an object",
        "{'a': 'TABLE'} | holds no options",
        "{'a': {}} | names no source",
        "{'a b': {'source': 'x'}} | only letters",
        "{'a': {'source': './absent'}} | no file or folder ./absent",
        "{'a': {'source': 'x', 'colour': 'red'}} | no option",
        "{'a': {'source': 'x', 'by': null}} | must be a text",
        "{'a': {'source': 'x'}, 'A': {'source': 'y'}} | twice",
        "{'a': {'source': 'x'} | broken"
      })
  void aMistakeInThePublishedFileStopsTheStart(String json, String words) throws IOException {
    publish(json);
    assertThatThrownBy(site::server).isInstanceOf(Failure.class).hasMessageContaining(words);
  }

  @Test
  void onlyAllowedNamesAndMembersAreServed() throws IOException {
    site.allowed = List.of("SomeOne", "org:acme");
    site.forge.members = List.of("someone-else");
    assertThat(site.get("/someone/2024-02.json?add=SomeOne-Else").total()).isEqualTo(58);
    site.forge.requests.clear();
    site.get("/someone2.json").assertRefused(403, "does not serve");
    site.get("/someone.json?add=someone2").assertRefused(403, "does not serve");
    site.post("/-/file.json?add=someone2", "2024-01-01").assertRefused(403, "does not serve");
    assertThat(site.forge.requests).isEmpty();
  }

  @Test
  void theDemoServerAsksNoForge() throws IOException {
    site.defaults = "demo";
    assertThat(site.get("/demo/2024.json?by=language").json()).containsEntry("by", "language");
    site.get("/someone.json").assertRefused(404, "/demo");
    site.get("/demo.json?add=someone").assertRefused(404, "/demo");
    assertThat(site.forge.requests).isEmpty();
  }

  @Test
  void onLoopbackOnlyItsOwnNamesAreAnswered() throws IOException {
    site.publicUrl = URI.create("https://example.com/");
    for (String host : List.of("localhost:1", "127.0.0.1", "[::1]:80", "Example.com")) {
      assertThat(site.raw("GET /-/metrics HTTP/1.1\r\nHost: " + host)).startsWith("HTTP/1.1 200");
    }
    for (String host : List.of("rebound.invalid", "127.0.0.1.invalid", "localhost.invalid")) {
      assertThat(site.raw("GET /someone.json HTTP/1.1\r\nHost: " + host))
          .startsWith("HTTP/1.1 421");
    }
    assertThat(site.raw("GET /-/health HTTP/1.1\r\nHost: balancer.invalid"))
        .startsWith("HTTP/1.1 200");
    assertThat(site.raw("GET /%zz HTTP/1.1\r\nHost: localhost"))
        .startsWith("HTTP/1.1 400")
        .contains("text/plain");
  }

  @Test
  void aPublishedListOfThemesMayHaveCommas() throws IOException {
    publish("{'app': {'source': 'TABLE', 'theme': 'day, night'}}");
    assertThat(site.get("/app.svg").text()).isEqualTo(site.get("/app.svg?theme=day").text());
  }
}
