package skyline.internal.calendar;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FactTest {
  private static List<Fact> facts(
      String from, String to, boolean ongoing, Map<String, Integer> counts) {
    Calendar calendar =
        new Calendar(
            "",
            new DateRange(LocalDate.parse(from), LocalDate.parse(to)),
            day -> Amount.of(counts.getOrDefault(day.toString(), 0)),
            Unit.CONTRIBUTIONS,
            null,
            ongoing ? LocalDate.parse(to) : null,
            "");
    return new Facts(calendar, Statistics.of(calendar), Phrases.english())
        .of(List.of(Fact.Kind.values()).subList(0, 6));
  }

  private static List<String> lines(List<Fact> facts) {
    return facts.stream()
        .map(
            fact ->
                fact.value()
                    + " "
                    + fact.caption()
                    + (fact.days().isEmpty()
                        ? ""
                        : ", " + fact.days().size() + " from " + fact.days().get(0)))
        .toList();
  }

  @Test
  void eachFactKnowsItsDays() {
    Map<String, Integer> counts =
        Map.of("2024-01-31", 1, "2024-02-01", 2, "2024-02-02", 2, "2024-02-08", 3, "2024-03-09", 4);
    assertThat(lines(facts("2024-01-15", "2024-03-10", true, counts)))
        .containsExactly(
            "4 best day, 9 Mar 2024, 1 from 2024-03-09",
            "5 active days, 5 from 2024-01-31",
            "3 days longest streak, 3 from 2024-01-31",
            "1 day current streak, 1 from 2024-03-09",
            "February busiest month, 29 from 2024-02-01",
            "Thursday busiest weekday, 8 from 2024-01-18");
  }

  @Test
  void theUsualFactsSuitTheSubjectAndNoneIsFeeble() {
    Calendar sparse =
        Calendars.of(
            "",
            DateRange.ofYears(2020, 2024),
            day -> day.getDayOfYear() == 40 ? day.getYear() % 4 : 0);
    Statistics stats = Statistics.of(sparse);
    assertThat(new Facts(sparse, stats, Phrases.english()).usual())
        .map(fact -> fact.kind().word())
        .containsExactly("best-day", "busiest-year", "active-days", "busiest-month");
    Authorship team =
        new Authorship(
            LocalDate.of(2009, 3, 1), Map.of(LocalDate.of(2021, 2, 9), Set.of("ann", "bo")));
    Calendar project = sparse.with(new Details(List.of(), List.of(), team, null));
    assertThat(lines(new Facts(project, stats, Phrases.english()).usual()))
        .startsWith(
            "2 people", "15 years since Mar 2009", "2023 busiest year, 365 from 2023-01-01");
  }

  @Test
  void whatMeansNothingIsLeftOut() {
    assertThat(lines(facts("2024-01-01", "2024-12-31", true, Map.of())))
        .containsExactly("0 active days", "0 days longest streak");
    assertThat(facts("2024-02-01", "2024-02-07", false, Map.of("2024-02-07", 1)))
        .extracting(Fact::kind)
        .containsExactly(Fact.Kind.BEST_DAY, Fact.Kind.ACTIVE_DAYS, Fact.Kind.LONGEST_STREAK);
  }

  @ParameterizedTest
  @CsvSource({"2024-03-09, 2", "2024-03-10, 2", "2024-03-11, 0"})
  void aStreakIsCurrentUntilAWholeDayIsMissed(String today, int days) {
    assertThat(
            facts("2024-01-01", today, true, Map.of("2024-03-08", 1, "2024-03-09", 1)).stream()
                .filter(fact -> fact.kind() == Fact.Kind.CURRENT_STREAK)
                .flatMap(fact -> fact.days().stream()))
        .hasSize(days);
  }

  @ParameterizedTest
  @CsvSource({"1 1 0 0, 2", "1 1 1 0, 3", "1 1 1 1, 4", "1 0 0 0, 0"})
  void westOfUtcTheStreakIsTheUsersThoughTheCalendarHasBegunTomorrow(String counts, int days) {
    Calendar plain =
        Calendars.of(
            "",
            LocalDate.of(2024, 3, 1),
            Stream.of(counts.split(" ")).map(Integer::valueOf).toList());
    Calendar calendar =
        new Calendar(
            "", plain.range(), plain::count, plain.unit(), null, LocalDate.of(2024, 3, 3), "");
    assertThat(Statistics.of(calendar).currentStreak()).isEqualTo(days);
  }

  @ParameterizedTest
  @CsvSource({
    "2023-06-30, Jun 2023",
    "2024-06-01, Jun 2024",
    "2023-07-01, July",
    "2024-05-31, May"
  })
  void aMonthThatComesTwiceHasItsYear(String day, String value) {
    assertThat(facts("2023-06-11", "2024-06-10", false, Map.of(day, 1)))
        .filteredOn(fact -> fact.kind() == Fact.Kind.BUSIEST_MONTH)
        .extracting(Fact::value)
        .containsExactly(value);
  }

  @Test
  void aRepositoryThatAddsNoCommitLeavesTheProjectsFacts() {
    Authorship team =
        new Authorship(LocalDate.of(2009, 3, 1), Map.of(LocalDate.of(2021, 2, 9), Set.of("ann")));
    assertThat(Authorship.sum(List.of(new Authorship(null, Map.of()), team))).isEqualTo(team);
    assertThat(Authorship.sum(List.of(team, Authorship.UNKNOWN))).isEqualTo(Authorship.UNKNOWN);
  }
}
