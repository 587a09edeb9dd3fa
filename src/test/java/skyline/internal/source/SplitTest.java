package skyline.internal.source;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import skyline.internal.calendar.Calendar;
import skyline.internal.calendar.Calendars;
import skyline.internal.calendar.Part;
import skyline.internal.calendar.Parts;
import skyline.internal.calendar.Unit;
import skyline.internal.report.Misuse;
import skyline.internal.source.Sources.PreparedQuery;
import skyline.internal.source.contract.DistinctNames;
import skyline.internal.source.contract.Key;

class SplitTest {
  private final Run run = new Run();
  @TempDir private Path folder;

  private String file(String name, String text) throws IOException {
    Files.createDirectories(folder.resolve(name).getParent());
    return Files.writeString(folder.resolve(name), text).toString();
  }

  private String plain(String name, int count) throws IOException {
    return file(name, "date,count\n2025-03-12," + count + "\n");
  }

  @ParameterizedTest
  @EnumSource
  void theDemoHasPartsForEveryKeyAndTheSameCounts(Key key) {
    Calendar plain = run.demo().load().calendar();
    run.by = key.word();
    Calendar split = run.load().calendar();
    assertThat(Calendars.counts(split)).isEqualTo(Calendars.counts(plain));
    assertThat(split.parts().key()).isEqualTo(key.word());
    assertThat(split.parts().all()).hasSizeGreaterThan(2).noneMatch(Part::isOther);
  }

  @Test
  void everySourceIsAPartWithANameOfItsOwn() throws IOException {
    run.by = "Source";
    assertThat(
            Run.parts(
                run.load(
                    plain("home/runs.csv", 5),
                    plain("work/runs.csv", 4),
                    plain("other.csv", 3),
                    plain("rides.csv", 2),
                    plain("idle.csv", 0))))
        .isEqualTo("home/runs.csv=5 work/runs.csv=4 other.csv=3 rides=2 idle=0");
  }

  @Test
  void whereGivesWhatTheSamePartsHold() throws IOException {
    Parts languages = run.demo().with("by=language").load().calendar().parts();
    Run narrowed = new Run().demo().with("where=language=rust");
    assertThat(narrowed.load().calendar().total()).isEqualTo(languages.all().get(0).total());

    Run sources = new Run().with("where=source=a where=source=c");
    LoadedCalendar loaded = sources.load(plain("a.csv", 1), plain("b.csv", 2), plain("c.csv", 4));
    assertThat(loaded.label() + ": " + Run.total(loaded)).isEqualTo("a + c: 5 contributions");
  }

  @Test
  void timesAreSummedInOneUnitAndOtherMeasuresOnlyOnRequest() throws IOException {
    String hours = file("hours.csv", "date,hours\n2025-03-12,1.5\n");
    String minutes = file("minutes.csv", "date,minutes\n2025-03-12,30\n");
    String km = file("km.csv", "date,km\n2025-03-12,5\n");
    assertThat(Run.total(run.load(hours, minutes))).isEqualTo("120 minutes");
    assertThatThrownBy(() -> run.load(hours, km)).hasMessageContaining("`unit`");
    assertThat(Run.total(run.with("unit=hours").load(hours, minutes))).isEqualTo("2 hours");
  }

  @Test
  void oneLoginOnTwoForgesIsToldApartByHost() {
    assertThat(
            DistinctNames.of(
                List.of(
                    Map.entry("ann", "@ann"),
                    Map.entry("Ann", "gitlab.com/Ann/"),
                    Map.entry("bo", "@bo")),
                Map.Entry::getKey,
                Map.Entry::getValue))
        .containsExactly("@ann", "gitlab.com/Ann", "bo");
  }

  @Test
  void aComparisonWithNoPartsIsBySource() throws IOException {
    assertThat(run.load(plain("a.csv", 2), plain("b.csv", 1)).calendar().parts()).isNull();
    run.needsParts = true;
    assertThat(Run.parts(run.load(plain("a.csv", 2), plain("b.csv", 1)))).isEqualTo("a=2 b=1");
    assertThat(run.demo().load().calendar().parts().all()).hasSize(3);
    assertThat(Run.parts(run.load(plain("a.csv", 2)))).matches("demo=\\d+ a=2");
  }

  @Test
  void aSourceWithoutTheKeyGoesWholeIntoOther() throws IOException {
    run.demo().by = "language";
    assertThat(Run.parts(run.load(plain("runs.csv", 7)))).endsWith(" other=7");
    assertThat(run.warnings).singleElement().asString().contains("runs.csv goes whole into");
  }

  @Test
  void aKeyThatNoSourceHasIsRefusedBeforeFetching() throws IOException {
    run.period("2025").by = "author";
    assertThatThrownBy(() -> run.prepare("someone"))
        .isInstanceOf(Misuse.class)
        .hasMessageContainingAll("a git repository", "`by` can be source");
    // GitHub is a dead port here, so a fetch would fail with another message.
    PreparedQuery query = run.prepare("someone", file("runs.csv", "date,km,way\n2025-03-12,1,a\n"));
    assertThatThrownBy(query::load).hasMessageEndingWith("can be source, \"way\"");
  }

  @Test
  void aColumnCalledSourceWinsOnlyAmongTables() throws IOException {
    String table = file("visits.csv", "date,count,Source\n2025-03-12,3,mail\n2025-03-12,2,web\n");
    run.by = "source";
    assertThat(
            Run.parts(
                run.load(table, Files.copy(Path.of(table), folder.resolve("more.csv")).toString())))
        .isEqualTo("mail=6 web=4");
    assertThat(Run.parts(run.load(table, plain("shop.csv", 1)))).isEqualTo("mail=3 web=2 shop=1");
    assertThat(Run.parts(run.demo().load(table))).matches("demo=\\d+ visits=5");
  }

  private String saved(String name, String key, String unit) throws IOException {
    String json =
        """
        {'format':1, 'name':'NAME', 'from':'2025-03-12', 'to':'2025-03-12', 'total':5, 'unit':'UNIT',
         'by':'KEY', 'parts':[{'name':'a','total':3}, {'name':'b','total':2}],
         'days':[{'date':'2025-03-12', 'count':5, 'parts':{'a':3,'b':2}}]}""";
    return file(
        name + ".json",
        json.replace("NAME", name).replace("KEY", key).replace("UNIT", unit).replace('\'', '"'));
  }

  @Test
  void savedPartsStayUnlessOthersAreAskedFor() throws IOException {
    String team = saved("team", "source", "contributions");
    String code = saved("code", "language", "contributions");
    assertThat(Run.parts(run.load(team, plain("c.csv", 1)))).isEqualTo("a=3 b=2 c=1");
    assertThat(run.warnings).isEmpty();
    assertThat(Run.parts(run.load(code, team))).isEqualTo("a=3 b=2 other=5");
    run.by = "source";
    assertThat(Run.parts(run.load(team))).isEqualTo("a=3 b=2");
    assertThat(Run.parts(run.load(code, team))).isEqualTo("code=5 team=5");
    run.by = "kind";
    assertThatThrownBy(() -> run.load(code)).hasMessageContaining("can be source, \"language\"");
  }

  @Test
  void aSumKeepsAUnitOnlyIfEverySourceHasIt() throws IOException {
    String runs = saved("runs", "source", "walks");
    assertThat(run.load(runs, saved("rides", "source", "walks")).calendar().unit().words())
        .isEqualTo("walks");
    assertThat(run.load(runs, plain("c.csv", 1)).calendar().unit()).isEqualTo(Unit.CONTRIBUTIONS);
    run.unit = new Unit("laps");
    assertThat(run.load(runs, plain("c.csv", 1)).calendar().unit()).isEqualTo(run.unit);
    assertThat(run.warnings).singleElement().asString().contains("\"walks\"", "`unit`");
  }
}
