package skyline.internal.source.table;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.LocalDate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import skyline.internal.calendar.Calendar;
import skyline.internal.calendar.Share;
import skyline.internal.source.Run;
import skyline.internal.source.contract.TableColumns;

class ColumnChoiceTest {
  private static final LocalDate DAY = LocalDate.of(2024, 3, 13);
  private static final String BOOKS =
      """
      Book Id,Title,My Rating,Pages,Read Count,Date Read,Date Added
      1,A,4,320,1,2024/02/14,2023/12/20
      2,B,0,210,0,,2024/01/15
      3,C,5,150,1,2024/03/20,2024/01/16
      """;

  private final Run run = new Run();

  private long total(String text) {
    return run.read(text).calendar().total();
  }

  @Test
  void aRatingIsNamedEvenWhereDatesRepeat() {
    assertThat(total("date,rating\n2024-03-01,4\n2024-03-01,5\n")).isEqualTo(2);
    assertThat(run.warnings).singleElement().asString().contains("to sum \"rating\"");
  }

  @Test
  void aNumberedRowWithNoDateIsNoComment() {
    run.columns = new TableColumns("paid", "total");
    assertThat(total("name,paid,total\n#1001,2024-03-01,4\n#1002,,5\n# a note,,\n")).isEqualTo(4);
    assertThat(run.warnings).singleElement().asString().contains("skipped 1 row");
  }

  @Test
  void durationsAfterASpaceAreNoTimesOfDay() {
    assertThat(total("date hours\n2024-03-01 7:30\n2024-03-02 1:00\n")).isEqualTo(510);
  }

  @Test
  void unnamedNumbersThatMayBeYearsAreSummedWithAWarning() {
    assertThat(total("2024-03-01,1999\n2024-03-02,2005\n")).isEqualTo(4004);
    assertThat(run.warnings).singleElement().asString().contains("to count rows");
  }

  @Test
  void unnamedNumbersBesideDatesThatRepeatMayBeIds() {
    assertThat(total("2024-03-01,41\n2024-03-01,42\n")).isEqualTo(83);
    assertThat(run.warnings).singleElement().asString().contains("to count rows");
  }

  @Test
  void numbersAreOfferedBeforeYesAndNo() {
    total("when,favorite,km\n2024-03-01T10:00Z,yes,5\n2024-03-02T11:00Z,no,7\n");
    assertThat(run.warnings).singleElement().asString().contains("to sum \"km\" or \"favorite\"");
  }

  /** The rows are parted by spaces, and each is given a day of its own. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          pushups       | 50 - NA NaN - 80     | 130  |
          done          | yes no TRUE false    | 2    |
          ran           | x - x                | 2    |
          Value         | YES_MANUAL NO SKIP   | 1    |
          commit        | 14 0 2               | 16   |
          '#'           | 8 0 2                | 10   |
          level         | 4 0 2                | 6    |
          km            | 7.5 0.2 1.234        | 10   | rounded
          steps         | 1.234 1.234.567      | 1235801 |
          hours         | 7:30 0:00 1:15       | 525  | minutes
          order_id      | 7 8 9                | 3    |
          commit        | 9fceb02 1234567      | 2    | each row
          message       | fix 42 docs          | 3    | each row
          race          | 5K 10K Marathon      | 3    | each row
          start         | 20240301 20240302    | 2    | to use "start"
          place         | 1st 2nd              | 2    |
          zone          | +0100 -0500 +05:30   | 3    |
          Hour          | 9 14                 | 2    | to sum "Hour"
          sleep         | 7:30 6:00            | 2    | to sum "sleep"
          My Rating     | 4 3.5                | 2    | to sum "My Rating"
          Order Number  | 1001 1002            | 2    | to sum "Order Number"
          Lines of code | 700 50 800           | 1550 |
          Sales this year | 700 50             | 750  |
          time spent    | 0:30 2:30            | 180  | minutes
          title,year    | a,1999 b,2005        | 2    |
          title,rewatch | a,yes b,no           | 2    | to sum "rewatch"
          site,steps    | a,9 b,8              | 17   | to count rows
          task,hours    | a,1:00 b,0:30        | 90   | minutes
          time,duration | 9:00,1:00 8:00,0:30  | 2    | "duration"
          """)
  void whatIsBesideTheDatesIsSummedOrCounted(String header, String rows, long total, String doubt) {
    StringBuilder text = new StringBuilder("date," + header + "\n");
    LocalDate day = DAY;
    for (String row : rows.split(" ")) {
      text.append(day).append(',').append(row).append('\n');
      day = day.plusDays(1);
    }
    assertThat(total(text.toString())).isEqualTo(total);
    if (doubt == null) {
      assertThat(run.warnings).isEmpty();
    } else {
      assertThat(String.join("\n", run.warnings)).contains(doubt);
    }
  }

  @Test
  void theWholeFileDecides() {
    assertThat(total("date,steps\n" + "2024-03-12,\n".repeat(30_000) + "2024-03-13,900\n"))
        .isEqualTo(900);
    assertThat(total("date,km\n" + "2024-03-12,1.250\n".repeat(400) + "2024-03-13,2.5\n"))
        .isEqualTo(503);
    run.columns = new TableColumns("finished", null);
    assertThat(total("title,finished\n" + "A,\n".repeat(400) + "B,2024-03-13\n")).isEqualTo(1);
  }

  /** 2,000 rows that all differ, with the row's number for %d. */
  private static String differing(String row) {
    return IntStream.range(1000, 3000).mapToObj(row::formatted).collect(joining());
  }

  @Test
  void oneCellBelowThousandsOfDifferentOnesStillDecides() {
    assertThat(total("date,km\n" + differing("2024-03-12,0.%d\n") + "2024-03-13,1.250\n"))
        .isEqualTo(401);
    String thousands = differing("2024-03-12,%d\n").replaceAll(",(\\d)", ",$1.");
    assertThat(total("date,km\n" + thousands + "2024-03-13,1.25\n")).isEqualTo(4000);
    assertThat(total("date,km\n" + thousands + "2024-03-13,1.000.000\n")).isEqualTo(4_999_000);
    assertThat(total("date,item,n\n" + differing("2024-03-12,a%d,1\n") + "2024-03-12,Total,2000"))
        .isEqualTo(2000);
    String midnights = "date,item,size\n" + differing("2024-03-12 00:00:00.%d,a,2\n");
    assertThat(total(midnights)).isEqualTo(4000);
    assertThat(total(midnights + "2024-03-12 09:30:00.1234,a,2\n")).isEqualTo(2001);
  }

  @Test
  void aLogStaysEventsWhateverItsSecondColumnIsCalled() {
    assertThat(total("time,level\n2024-03-12T10:00Z,30\n2024-03-12T11:00Z,40\n")).isEqualTo(2);
    assertThat(total("time,ok\n2024-03-12T10:00Z,yes\n2024-03-12T11:00Z,no\n")).isEqualTo(2);
  }

  @Test
  void chosenColumnsLeaveNoDoubtButTheRowsThatAreSkipped() {
    assertThatThrownBy(() -> run.read(BOOKS)).hasMessageContaining("`countColumn`");
    run.columns = new TableColumns("date read", "4");
    assertThat(run.read(BOOKS).via()).contains("dates from \"Date Read\", counts from \"Pages\"");
    assertThat(run.warnings).singleElement().asString().contains("skipped 1 row");
    assertThat(total(BOOKS)).isEqualTo(470);

    run.warnings.clear();
    run.columns = new TableColumns("7", "ROWS");
    assertThat(run.read(BOOKS).via()).contains("dates from \"Date Added\", rows counted");
    assertThat(run.warnings).isEmpty();
  }

  @Test
  void aWrongNameListsTheRightOnes() {
    run.columns = new TableColumns("finished", null);
    assertThatThrownBy(() -> run.read(BOOKS))
        .hasMessageContainingAll("\"finished\"", "`dateColumn`", "\"Date Added\"");
    run.columns = new TableColumns("Title", "rows");
    assertThatThrownBy(() -> run.read(BOOKS)).hasMessageContaining("\"Title\" holds no dates");
  }

  @Test
  void ofSeveralTablesTheOneWithTheChosenColumnIsRead() {
    String export =
        """
        Body
        Date,Weight,BMI
        2024-03-12,70,22

        Activities
        Date,Calories,Steps,Floors,Minutes,Distance
        2024-03-12,"2,345","10,234",3,40,7.5

        Sleep
        Start Time,End Time,Minutes Asleep
        2024-03-12 11:30PM,2024-03-13 7:01AM,400
        """;
    assertThatThrownBy(() -> run.read(export)).hasMessageContaining("line 6: a table with other");
    run.columns = new TableColumns(null, "steps");
    assertThat(total(export)).isEqualTo(10_234);
    assertThat(run.warnings).singleElement().asString().contains("lines 6 to 7");
    run.columns = new TableColumns(null, "rows");
    assertThatThrownBy(() -> run.read(export)).hasMessageContaining("line 6: a table with other");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          13,a,3 13,b,5 13,Total,8                             | 8  | skipped, on line 4
          13,TOTAL:,8 13,a,3 13,b,5 14,a,1                     | 9  | skipped, on line 2
          13,a,3 14,a,4 14,Subtotal,7 15,a,5 15,Grand Total,12 | 12 | skipped, in 2 rows
          13,Shell,3 13,Total,4                                | 7  | counted, on line 3
          """)
  void aTotalIsSkippedOnlyIfItIsTheSumOfOtherRows(String rows, long total, String doubt) {
    assertThat(total("date,kind,count" + (" " + rows).replaceAll(" (?=\\d)", "\n2024-03-")))
        .isEqualTo(total);
    assertThat(run.warnings).singleElement().asString().contains(doubt);
  }

  @Test
  void roundedPartsAddUpToTheRoundedDay() {
    run.by = "KIND";
    Calendar calendar =
        run.read("date,count,kind\n2024-03-13,1.4,a\n2024-03-13,1.3,b\n2024-03-13,1.2,\n")
            .calendar();
    assertThat(calendar.total()).isEqualTo(4);
    assertThat(calendar.parts().key()).isEqualTo("kind");
    assertThat(calendar.parts().on(DAY))
        .containsExactly(new Share("a", 2), new Share("b", 1), new Share("other", 1));
  }
}
