package skyline.internal.source.table;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.charset.Charset;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import skyline.internal.calendar.Calendars;
import skyline.internal.report.Failure;
import skyline.internal.source.Run;

class TableTest {
  private static final String MARCH = "2024-03-12=3 2024-03-14=12";

  private final Run run = new Run();

  @ParameterizedTest
  @ValueSource(
      strings = {
        "\ufeffDate;Count\r\n2024-03-12;3\r\n\r\n;\r\n2024-03-14;12\r\n",
        "sep=|\ndate|count\r2024-03-12|3\r2024-03-14|12",
        "My commits\nExported,2024-05-01\n\ncount,DATE\n12,2024/03/14\n3,2024/03/12\nTotal: 15,\n",
        "when it was\thow many\n12.03.2024\t3\n14.03.2024\t12\nTotal\t15\n",
        "[Report] commits\ndate count\n2024-03-12 3\n2024-03-14 12\n",
        "3/12/24,3\n3/14/24,12\n",
        "Day,Commits\n\"Mar 12, 2024\", 3\n\"Thursday, 14th March 2024\",12.0\n",
        "Datum;Anzahl\n12. März 2024;3,0\n14-Mar-24;12\n",
        "Datum;Anzahl\nDienstag, 12. Mrz 2024;3\nDo., 14.03.2024;12\n",
        "Exported,2024-05-01\nStart,Commits\n2024-03-12,3\n2024-03-14,12\n",
        "Konto:;DE12\nVon:;01.03.2024\nBis:;31.03.2024\n\nBuchung;Text;Ort;Anzahl\n12.03.2024;a;b;3\n14.03.2024;c;d;12\n",
        ",0\n2024-03-12 00:00:00-05:00,3\n2024-03-14 00:00:00-04:00,12\n",
        "date,count,ip\n2024-03-12,3,192.168.10.25\n2024-03-14,12,192.168.100.200\n",
        "date,count,note\n2024-03-12,3,\"a\rb\"\n2024-03-14,12,z\n",
        "date,km\n2024-03-12,3\n2024-03-14,12\n,15\n",
        "date,km\n2024-03-12,3\n2024-03-14,12\nMade by a watch,\n",
        "date, note, count\n2024-03-12, \"a, b\" , 3\n2024-03-14, c, 12\n",
        "Commits;Datum\n3;Tue, 12 Mar 2024\n12;Thu, 14 Mar 2024\n",
        "3|Tue, 12 Mar 2024\n12|Thu, 14 Mar 2024\n",
        "#,commits,Start\n1,3,2024-03-12\n2,12,2024-03-14\n",
        "count,date\n3,2024-03-12\n12,2024-03-14\n15,Total\n",
        ",ds,y\n0,20240312,3\n1,20240314,12\n",
        "      3 2024-03-12\n     12 2024-03-14\n",
        "| date | count |\n|---|---|\n| 2024-03-12 | 3 |\n| 2024-03-14 | 12 |\n",
        "date,repo,id,count\n2024-03-12,a,7,1\n2024-03-12,b,8,2\ndate,repo,id,count\n2024-03-14,\"c\nd\",9,12\n"
      })
  void tablesAreReadAsPeopleSaveThem(String text) {
    assertThat(run.activeDaysIn(text)).isEqualTo(MARCH);
    assertThat(run.warnings).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-16", "x-UTF-16LE-BOM", "windows-1252"})
  void windowsEncodingsGiveTheSameDays(String encoding) {
    byte[] bytes =
        "Activité\ndate,count\n2024-03-12,3\n2024-03-14,12\n".getBytes(Charset.forName(encoding));
    assertThat(Calendars.activeDays(run.stdin(bytes).load("-").calendar())).isEqualTo(MARCH);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"1234", "\"1,234\"", "1 234", "1\u202f234", "1'234", "\"1.234,00\"", "1.234E+03"})
  void countsMayBeGrouped(String count) {
    assertThat(run.activeDaysIn("date,count\n2024-03-12," + count)).isEqualTo("2024-03-12=1234");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "2024-03-12T23:30:00-05:00",
        "2024-03-12 23:30:00.123 -0500",
        "Tue Mar 12 23:30:00 2024 -0500",
        "Tue, 12 Mar 2024 23:30:00 -0500",
        "Tue Mar 12 2024 23:30:00 GMT-0500 (Eastern Standard Time)",
        "March 12 2024 at 11:30 PM UTC",
        "1710286200",
        "1710286200.25",
        "1710286200000"
      })
  void anEventIsOnItsOwnDayUnlessAZoneIsChosen(String moment) {
    assertThat(run.activeDaysIn(moment + "\n" + moment)).isEqualTo("2024-03-12=2");
    assertThat(run.zone("Europe/Berlin").activeDaysIn(moment)).isEqualTo("2024-03-13=1");
  }

  @Test
  void eventsOfOneDayAreEachMovedByTheirOwnTime() {
    assertThat(
            run.zone("Asia/Tokyo")
                .activeDaysIn("2024-03-12T14:59Z\n2024-03-12T15:00Z\n2024-03-12 12:05 AM UTC\n"))
        .isEqualTo("2024-03-12=2 2024-03-13=1");
  }

  @Test
  void idsAreNotCounts() {
    assertThat(
            run.activeDaysIn(
                "id,created_at,title\n41,2024-03-12T10:00Z,a\n42,2024-03-12T11:00Z,b\n"))
        .isEqualTo("2024-03-12=2");
  }

  @Test
  void oneLateDateSettlesTheOrder() {
    assertThat(run.activeDaysIn("01/02/2024\n".repeat(500) + "01/13/2024\n"))
        .isEqualTo("2024-01-02=500 2024-01-13=1");
  }

  @Test
  void noRowOrFaultIsLostBetweenBatches() {
    String row = "2024-03-12,1\n";
    int rows = 100_000;
    String table = "date,count\n" + row.repeat(rows);
    assertThat(run.activeDaysIn(table)).isEqualTo("2024-03-12=" + rows);
    assertThatThrownBy(() -> run.read(table + "2024-03-13,\"1\"2\n" + row))
        .hasMessageContaining("line " + (rows + 2) + ": the row has a stray quotation mark");
  }

  @Test
  void unixTimesThatAreAllMidnightInUtcAreDates() {
    run.zone("America/Los_Angeles");
    assertThat(run.activeDaysIn("1710201600,3\n1710374400,12\n")).isEqualTo(MARCH);
    assertThat(run.activeDaysIn("1710201600\n1710374401\n")).isEqualTo("2024-03-11=1 2024-03-13=1");
  }

  @Test
  void aChosenZoneSettlesItsOwnAbbreviation() {
    assertThat(run.zone("UTC").activeDaysIn("2024-03-12 20:00 PST\n")).isEqualTo("2024-03-13=1");
    assertThat(run.warnings).isEmpty();
    assertThatThrownBy(() -> run.read("2024-03-12 02:00 IST\n"))
        .hasMessageContaining("\"IST\" is not known");
    assertThat(run.zone("Asia/Kolkata").activeDaysIn("2024-03-12 02:00 IST\n"))
        .isEqualTo("2024-03-12=1");
    assertThat(run.zone("Asia/Shanghai").activeDaysIn("Fri Mar  1 20:00:00 CST 2024\n"))
        .isEqualTo("2024-03-01=1");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "2024-03-12 23:30:00 -0500 ann@example.com",
        "1710304200 -0500",
        "1710304200 -0500 Ann Lee",
        "1710304200,-0500",
        "9fceb02 Tue Mar 12 23:30:00 2024 -0500 Fix two things, again",
        "Tue, 12 Mar 2024 23:30:00 -0500 Ann",
        "Date:   Tue Mar 12 23:30:00 2024 -0500",
        "10.0.0.1 - - [12/Mar/2024:23:30:00 -0500] \"GET / HTTP/1.1\" ok"
      })
  void anOffsetBelongsToItsTimeAndIsNoCount(String line) {
    assertThat(run.activeDaysIn(line + "\n" + line)).isEqualTo("2024-03-12=2");
    assertThat(run.zone("UTC").activeDaysIn(line)).isEqualTo("2024-03-13=1");
  }

  @Test
  void aCellThatAnotherEncodingHasGarbledSaysSo() {
    for (String text :
        List.of("Datum;n\n3. März 2024;3", "3. März 2024;3", "Datum;Pas\n2024-03-03;1\u00a0200")) {
      assertThatThrownBy(() -> run.stdin(text.getBytes(ISO_8859_1)).load("-"))
          .hasMessageContaining("save the file as UTF-8");
    }
  }

  static Stream<Arguments> badTables() {
    return Stream.of(
        Arguments.of(
            "date,count\n01/02/2024,3\n03/04/2024,1\n", "day from the month in \"01/02/2024\""),
        Arguments.of(
            "24-03-13,3\n23-03-13,1\n24-03-14,1\n24-04-01,1\n13-03-13,1\n13-03-31,1",
            "day from the year"),
        Arguments.of("date,count\n2024-03-12,3\n\n2024-02-30,1\n", "line 4: \"2024-02-30\""),
        Arguments.of("date,count\n2024-02-30,1\n", "line 2: \"2024-02-30\""),
        Arguments.of("2024-02-30,1\n2024-03-12,3\n", "line 1: \"2024-02-30\""),
        Arguments.of("2024-02-30\n2024-03-12\n", "line 1: \"2024-02-30\""),
        Arguments.of("13/03/2024,1\n14/03/2024,1\n03/15/2024,1\n", "line 3: \"03/15/2024\""),
        Arguments.of("date,count\n2024-03-12,1\n,4\n", "line 3: the row with \"4\" has no date"),
        Arguments.of("date,count\n2024-03-12,-3\n", "2024-03-12 add up to -3"),
        Arguments.of("date,count\n2024-03-12,99999999999\n", "\"99999999999\" is not a count"),
        Arguments.of("date,distance\n2024-03-12,3 km\n", "\"3 km\" is not a count"),
        Arguments.of("date;count\n2024-03-12;1,000\n", "thousands or a fraction"),
        Arguments.of("date,count\n2024-03-12,1,234\n", "\"1,234\" is split"),
        Arguments.of("date,note\n2024-03-12,\"open\n2024-03-13,lost\n", "line 2"),
        Arguments.of("date,count\n0001-01-01,1\n9999-12-31,1\n", "100 years"),
        Arguments.of("date,count\n2024-03,3\n2024-04,12\n", "line 2: \"2024-03\""),
        Arguments.of("date,count\nMar 2024,3\n", "line 2: \"Mar 2024\""),
        Arguments.of("date,count\nMar 12,24\n", "line 2: \"Mar 12\""),
        Arguments.of("2024-03 3\n", "no calendar format"),
        Arguments.of("id,n\n1234567890,3\n", "no calendar format"),
        Arguments.of("date\n2024-03-12T10:00Z\n2024-03-12T99:00Z\n", "line 3"),
        Arguments.of("date,count\n45363,3\n", "spreadsheet's day number"),
        Arguments.of("date,count\n", "no rows"),
        Arguments.of("date,hours\n2024-03-12,\n", "column of counts is empty"),
        Arguments.of(
            "date,practice\n2024-03-12,45min\n2024-03-13,1h 5m\n", "\"45min\" is not a count"),
        Arguments.of("date,views\n2024-03-12,900\n2024-03-13,1.2K\n2024-03-14,3K\n", "\"1.2K\""),
        Arguments.of("date,steps\n2024-03-12,#REF!\n2024-03-13,#REF!\n", "\"#REF!\""),
        Arguments.of(
            "date,duration\n2024-03-12,7:30:00\n2024-03-13,8\n", "\"8\" could be hours or minutes"),
        Arguments.of("date,n\n2024-03-12,2147483647\n2024-03-12,1\n", "past the limit"),
        Arguments.of(
            "date count week\n2024-03-12 3 11\n2024-03-13  11\n", "line 3: a cell is missing"),
        Arguments.of("03/14/2024,-4.50\n", "add up to -4.5"),
        Arguments.of(
            "date,steps\n2024-03-12,9\ndate,kcal\n2024-03-12,8\n", "line 3: a table with other"),
        Arguments.of(
            "commit 9fceb02d (HEAD)\nDate:   Tue Mar 12 23:30:00 2024 -0500\n", "--format=%aI"),
        Arguments.of("date,count\n2024-03-12,\n2024-03-13,\n", "column of counts is empty"),
        Arguments.of("date\n2024-03-12 10:00\n2024-03-12 10:0\n", "line 3"),
        Arguments.of("On 2024-03-12 I wrote 3 pages\n", "no calendar format"),
        Arguments.of("Dear diary,\nnothing happened.\n", "no calendar format"));
  }

  @ParameterizedTest
  @MethodSource("badTables")
  void whatCannotBeReadIsNamed(String text, String cause) {
    assertThatThrownBy(() -> run.read(text))
        .isInstanceOf(Failure.class)
        .hasMessageContaining(cause);
  }
}
