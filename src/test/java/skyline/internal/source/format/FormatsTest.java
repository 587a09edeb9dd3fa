package skyline.internal.source.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.LocalDate;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import skyline.internal.calendar.Amount;
import skyline.internal.calendar.Calendar;
import skyline.internal.calendar.Calendars;
import skyline.internal.report.Failure;
import skyline.internal.source.Run;

class FormatsTest {
  private static final Map<LocalDate, Integer> DAYS =
      Map.of(
          LocalDate.of(2024, 1, 1), 1, LocalDate.of(2024, 1, 2), 0, LocalDate.of(2024, 1, 3), 1234);
  private static final String PAGE = Markup.page("someone", DAYS);
  private static final String GRAPHQL = Markup.graphQl("someone", DAYS);

  private final Run run = new Run();

  static Stream<Arguments> formats() {
    return Stream.of(
        Arguments.of(PAGE, "someone"),
        Arguments.of(GRAPHQL, "someone"),
        Arguments.of("// saved by hand\n" + GRAPHQL, "someone"),
        Arguments.of(
            "<!DOCTYPE html><!-- <td data-date='2024-01-09'> --><SCRIPT>a<b; '<td data-date=x>'</Script>"
                + PAGE.replace("<td ", "<TD title='a > b'\r\n hidden ")
                    .replace(" on that", "\u00a0<b>on</b> that"),
            "someone"),
        Arguments.of(GRAPHQL.replace("-03\"", "-03T00:00:00.000+00:00\""), "someone"),
        Arguments.of(
            "\ufeff [{'date':'2024-01-03','count':'1234'},{'Date':'2024-01-01','Count':1.0}]",
            "calendar"),
        Arguments.of(
            "{'date':'2024-01-03','count':1234}\n{'date':'2024-01-01','count':1}", "calendar"),
        Arguments.of("{'2024-01-03':1234,'2024-01-01':1}", "calendar"),
        Arguments.of(
            "[{'timestamp':1704067200,'contributions':1},{'timestamp':1704240000,'contributions':1000},"
                + "{'timestamp':1704240900,'contributions':234}]",
            "calendar"),
        Arguments.of(
            "{'total':{'2024':1235},'contributions':[{'date':'2024-01-01','count':1,'level':1},"
                + "{'date':'2024-01-03','count':1234,'level':4}]}",
            "calendar"),
        Arguments.of(
            "{'contributions':[{'week':0,'days':[{'count':1},{'count':0},{'count':1234}]}],"
                + "'username':'someone','year':'2024'}",
            "someone"),
        Arguments.of(
            "<svg><rect data-date='2024-01-01' data-count='1'/><rect data-date='2024-01-02'>No"
                + " contributions on it</rect><rect data-date='2024-01-03' data-count='1234'/></svg>",
            "calendar"));
  }

  @ParameterizedTest
  @MethodSource("formats")
  void eachFormatIsKnownByItsContent(String text, String name) {
    Calendar calendar = run.read(Markup.json(text)).calendar();
    assertThat(Calendars.activeDays(calendar)).isEqualTo("2024-01-01=1 2024-01-03=1234");
    assertThat(calendar.name()).isEqualTo(name);
    assertThat(run.warnings).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "[{'date':'12.03.2024','count':3},{'date':'14.03.2024','count':12}]",
        "{'3/12/2024':3,'3/14/2024':12}",
        "{'format':1,'days':[{'date':'12/03/2024','count':3},{'date':'14/03/2024','count':12}]}"
      })
  void jsonSettlesTheOrderOfItsDatesAsATableDoes(String text) {
    assertThat(run.activeDaysIn(Markup.json(text))).isEqualTo("2024-03-12=3 2024-03-14=12");
  }

  @ParameterizedTest
  @ValueSource(strings = {"<div>", "<!---->", "<b>x</b>"})
  void aPageIsReadHoweverMuchMarkupSurroundsIt(String padding) {
    assertThat(run.read("<h2>" + padding.repeat(200_000) + PAGE).calendar().total())
        .isEqualTo(Amount.of(1235));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{'contributions':[{'date':'2024-03-12','count':3},{'date':'2024-03-14','count':12},{'date':'2024-03-12','count':3}]}",
        "{'2024-03-12':3,'2024-03-14':12,'2024-03-12':3}",
        "{'1710201600':3,'1710374400':12}",
        "{'1710270000':1,'1710270900':2,'1710442800':12}",
        "[{'days':[0,0,3,0,12,0,0],'total':15,'week':1710028800}]",
        "[{'week':1710025200,'days':[0,0,3,0,12,0,0]}][{'week':1710028800,'days':[0,0,3,0,12,0,0]}]"
      })
  void aForgesCalendarHoldsEachDayOnceInAnyZone(String text) {
    assertThat(run.zone("America/Los_Angeles").activeDaysIn(Markup.json(text)))
        .isEqualTo("2024-03-12=3 2024-03-14=12");
    assertThat(run.warnings).isEmpty();
  }

  @Test
  void pagesThatOverlapHoldEachDayOnceThoughTheyShareIds() {
    String later =
        Markup.page("someone", Map.of(LocalDate.of(2024, 1, 3), 1234, LocalDate.of(2024, 1, 4), 7));
    assertThat(run.activeDaysIn(PAGE + later.replace("day-2024-01-04", "day-2024-01-01")))
        .isEqualTo("2024-01-01=1 2024-01-03=1234 2024-01-04=7");
  }

  @Test
  void aQuotedCommaPartsThousandsAndIsNeverAFraction() {
    assertThat(Run.total(run.read("{\"2024-01-01\":\"1,234\"}"))).startsWith("1234 ");
    assertThatThrownBy(() -> run.read("{\"2024-01-01\":\"1,234\",\"2024-01-02\":\"2,5\"}"))
        .hasMessageContaining("decimal comma");
  }

  @Test
  void aPlainListThatRepeatsADateSumsIt() {
    assertThat(
            run.activeDaysIn(
                Markup.json("[{'date':'2024-03-12','count':3},{'date':'2024-03-12','count':3}]")))
        .isEqualTo("2024-03-12=6");
  }

  @Test
  void theDaysWinOverAStatedTotal() {
    assertThat(run.read(GRAPHQL.replace("1235", "1240")).calendar().total())
        .isEqualTo(Amount.of(1235));
    assertThat(run.warnings).singleElement().asString().contains("1,240", "1,235");
  }

  static Stream<Arguments> faults() {
    return Stream.of(
        Arguments.of(PAGE.replace("1 contribution on", "1 Beitrag am"), "count for 2024-01-01"),
        Arguments.of(
            PAGE.replaceAll("[\\d,]+ contributions? on", "No contributions on"), "add up to 0"),
        Arguments.of(PAGE.replace("2024-01-02", "2024-01-04"), "no count for 2024-01-02"),
        Arguments.of("<html><body>Sign in</body></html>", "no contribution calendar"),
        Arguments.of(GRAPHQL.replace("2024-01-02", "2024-01-04"), "no count for 2024-01-02"),
        Arguments.of(GRAPHQL.replace(":1234", ":null"), "\"null\" is not a count"),
        Arguments.of(GRAPHQL.substring(0, GRAPHQL.length() - 4), "cut short"),
        Arguments.of(GRAPHQL + GRAPHQL, "more follows"),
        Arguments.of("{'data':null,'errors':[{'message':'Bad query'}]}", "Bad query"),
        Arguments.of(
            "{'format':1,'days':[{'date':'2024-01-01','count':1},\n{'date':'2024-01-02'}]}",
            "line 2: an entry has no \"count\""),
        Arguments.of("[{'date':'01/02/2024','count':1}]", "day from the month in \"01/02/2024\""),
        Arguments.of("{'format':2,'days':{}}", "newer Skyline"),
        Arguments.of(
            "{'year':2024,'contributions':[{'days':[{'count':1}]},{'days':[]}]}",
            "a week has 0 days"),
        Arguments.of("{'data':".repeat(5000), "nested too deeply"),
        Arguments.of("{'name':'left-pad'}", "no calendar format"),
        Arguments.of("[[1,2]]", "an object was expected"),
        Arguments.of("{'2024-03-12':3,'2024-03-12':4}", "two different counts"),
        Arguments.of("[{'week':1710028800,'days':[1,2]}]", "seven counts"),
        Arguments.of(
            "{'by':'x','days':[{'date':'2024-03-12','count':3,'parts':{'a':2,'b':2}}]}",
            "add up to more than its count"),
        Arguments.of(
            "{'format':1,'days':[{'date':'2024-03-12','count':3,'parts':{'a':3}}]}", "no \"by\""),
        Arguments.of("{'by':'x','parts':[{'name':'a','color':'red'}],'days':[]}", "not a colour"),
        Arguments.of(
            "[{'week':1710028800,\n'days':'x'}]", "line 2: a list was expected, not \"x\""),
        Arguments.of(
            "{'year':2024,'contributions':[{'days':[3]}]}",
            "line 1: an object was expected, not \"3\""),
        Arguments.of("{'year':2024,'contributions':[{'days':[{}]}]}", "a day has no \"count\""),
        Arguments.of(
            "{'by':'x','days':[{'date':'2024-03-12','count':3,'parts':{'a':1,\n'a':2}}]}",
            "line 2: the part \"a\" is given twice"),
        Arguments.of(
            "{'by':'x','days':[{'date':'2024-03-12','count':3,'parts':[]}]}",
            "an object was expected"),
        Arguments.of("[]", "no calendar format"));
  }

  @ParameterizedTest
  @MethodSource("faults")
  void aFaultIsNamedAndNeverReadAsZero(String text, String cause) {
    assertThatThrownBy(() -> run.read(Markup.json(text)))
        .isInstanceOf(Failure.class)
        .hasMessageContaining(cause);
  }
}
