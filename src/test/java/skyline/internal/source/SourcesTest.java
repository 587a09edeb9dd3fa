package skyline.internal.source;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.DayOfWeek;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import skyline.internal.calendar.Calendar;
import skyline.internal.calendar.Calendars;
import skyline.internal.calendar.DateRange;
import skyline.internal.calendar.Levels;
import skyline.internal.calendar.Strip;
import skyline.internal.report.Misuse;
import skyline.internal.source.Sources.PreparedQuery;

class SourcesTest {
  private final Run run = new Run();
  @TempDir private Path folder;

  private String file(String name, String text) throws IOException {
    return Files.writeString(folder.resolve(name), text).toString();
  }

  @Test
  void sourcesAddUpOverAllThatTheyHold() throws IOException {
    LoadedCalendar sum =
        run.load(
            file("work.csv", "2024-03-12,3\n2024-03-14,1\n"),
            file("home.csv", "2024-03-14,2\n2024-05-01,4\n"));
    assertThat(Calendars.activeDays(sum.calendar()))
        .isEqualTo("2024-03-12=3 2024-03-14=3 2024-05-01=4");
    assertThat(List.of(sum.calendar().name(), sum.caption(), sum.slug()))
        .containsExactly("work + home", "Mar-May 2024", "2024-03-12..2024-05-01");
  }

  @Test
  void aTeamsNameStillFitsThePlinth() throws IOException {
    String[] team = new String[12];
    for (int i = 0; i < team.length; i++) {
      team[i] = file("member-number-" + i + ".csv", "2024-03-12,1\n");
    }
    assertThat(run.load(team).calendar().name()).isEqualTo("member-number-0 + 11 more");
  }

  @Test
  void aSumThatOverflowsIsRefused() throws IOException {
    PreparedQuery query =
        run.prepare(file("a.csv", "2024-03-12,2000000000"), file("b.csv", "2024-03-12,2000000000"));
    assertThatThrownBy(query::load).hasMessageContaining("2024-03-12 is past the limit");
  }

  @ParameterizedTest
  @CsvSource({
    "no spaces!, not a GitHub login",
    "@../etc, not a GitHub login",
    "https://example.com/name, 'github+, gitlab+, gitea+, forgejo+'",
    "https://github.com/name/repository, repo:OWNER/NAME",
    "github.com/name/repository, repo:OWNER/NAME",
    "https://github.com/orgs/acme, org:NAME",
    "org:, org:NAME",
    "org:acme/.., org:NAME",
    "org:acme/core, read:org",
    "gitlab+https://example.com/, profile's address",
    "gitea+ftp://example.com/name, https://HOST/NAME",
    "https://name:secret@github.com/name, password"
  })
  void aWrongSourceIsMisuse(String source, String advice) {
    assertThatThrownBy(() -> run.prepare(source))
        .isInstanceOf(Misuse.class)
        .hasMessageContaining(advice)
        .hasMessageNotContaining("secret");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"gitlab.com/name", "www.GitLab.com/name/", "codeberg.org/name?tab=activity"})
  void aKnownForgeNeedsNoScheme(String typed) {
    // A forgotten year is refused by the forge's source, before any request.
    assertThatThrownBy(() -> run.period("2020").prepare(typed))
        .hasMessageContaining("publishes activity only since");
  }

  @Test
  void aRepositorysNameLeadsToItsSourceButAMissingFileDoesNot() {
    assertThatThrownBy(() -> run.load("owner/next.js")).hasMessageContaining("repo:owner/next.js");
    for (String missing : List.of("exports/runs.csv", "samples/runs", "example.com/name")) {
      assertThatThrownBy(() -> run.load(missing))
          .hasMessageContaining("no such file")
          .hasMessageNotContaining("clone");
    }
  }

  @Test
  void aRelativeYearNamesItsFilesByNumber() {
    assertThat(run.demo().period("last-year").load().slug()).isEqualTo("2025");
    assertThat(run.period("2024-02").load().slug()).isEqualTo("2024-02");
  }

  @Test
  void leavingOutBotsWithNoRepositoryWarns() {
    run.noBots = true;
    run.demo().load();
    assertThat(run.warnings).singleElement().asString().contains("`noBots`");
  }

  @Test
  void otherWrongUsageIsRefusedBeforeLoading() {
    assertThatThrownBy(() -> new Run().prepare())
        .isInstanceOf(Misuse.class)
        .hasMessageContaining("`demo`");
    assertThatThrownBy(() -> new Run().prepare("-", "-"))
        .isInstanceOf(Misuse.class)
        .hasMessageContaining("twice");
    assertThatThrownBy(() -> new Run().authors("a").prepare("name"))
        .isInstanceOf(Misuse.class)
        .hasMessageContaining("`author`");
    assertThatThrownBy(() -> new Run().period("2027").prepare("name"))
        .isInstanceOf(Misuse.class)
        .hasMessageContaining("future");
  }

  @Test
  void theDemoIsTheSameWheneverItIsRun() {
    LoadedCalendar demo = run.demo().load();
    assertThat(List.of(demo.calendar().name(), demo.caption(), demo.slug()))
        .containsExactly("demo", "2025", "2025");
    for (String now : List.of("1999-01-01T00:00:00Z", "2040-01-01T00:00:00Z")) {
      Calendar then =
          new Run().clock(Clock.fixed(Instant.parse(now), ZoneOffset.UTC)).demo().load().calendar();
      assertThat(Calendars.counts(then)).isEqualTo(Calendars.counts(demo.calendar()));
    }
  }

  @Test
  void theDemoShowsEveryLevelWell() {
    Calendar demo = run.demo().load().calendar();
    List<Integer> levels =
        demo.range().days().stream().map(demo::count).map(Levels.of(demo)::level).toList();
    assertThat(List.of(0, 1, 2, 3, 4))
        .allMatch(level -> Collections.frequency(levels, level) >= 20);
  }

  @Test
  void theDemoRestsAtWeekendsAndTakesAHoliday() {
    Calendar demo = run.demo().load().calendar();
    int[] byWeekday = new int[7];
    demo.range()
        .days()
        .forEach(day -> byWeekday[day.getDayOfWeek().ordinal()] += (int) demo.count(day).whole());
    assertThat(byWeekday[5] + byWeekday[6]).isPositive().isLessThan(byWeekday[1]);
    assertThat(Calendars.counts(demo)).containsSequence(Collections.nCopies(14, 0));
  }

  @Test
  void theDemoFillsAnyPeriod() {
    assertThat(Strip.of(run.demo().period("1990-1999").load().calendar(), DayOfWeek.SUNDAY))
        .hasSize(10);
    assertThat(run.period("last").load().calendar().range().last()).isEqualTo("2026-06-17");
  }

  @Test
  void theSamplesAreTheDemosYears() {
    assertThat(Calendars.counts(run.load("samples/made-up-year.csv").calendar()))
        .isEqualTo(Calendars.counts(new Run().demo().load().calendar()));
    assertThat(Calendars.counts(run.load("samples/made-up-decade.json").calendar()))
        .isEqualTo(Calendars.counts(new Run().demo().period("2016-2025").load().calendar()));
    assertThat(run.warnings).isEmpty();
  }

  @Test
  void thisYearIsTheLocalOneOnNewYearsEve() {
    Run eve = new Run();
    eve.clock(Clock.fixed(Instant.parse("2027-01-01T01:00:00Z"), ZoneId.of("America/Los_Angeles")))
        .demo()
        .period("this-year");
    assertThat(eve.load().calendar().range()).isEqualTo(DateRange.ofYears(2026, 2026));
  }
}
