package skyline.internal.source.table;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import skyline.internal.report.Failure;
import skyline.internal.source.LoadedCalendar;
import skyline.internal.source.Run;

/** In the tables below, a space ends a row, "~" is a space, and "@13" is 13 March 2024. */
class ReadingsTest {
  private final Run run = new Run();

  private String total(String table) {
    return Run.total(run.read(table.replace(' ', '\n').replace('~', ' ').replace("@", "2024-03-")));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          date,pushups @13,50 @14,- @15,NA @16,80           | 130 pushups
          date,km @13,7.5 @14,0.2 @15,1.234                 | 8.934 km
          date,Distance~(mi) @13,0.000125 @14,1             | 1.000125 mi
          date,Number~of~Pages @13,700 @14,50               | 750 pages
          date,amount @13,30 @13,-10 @14,4                  | 24 contributions
          date,steps @13,1.234 @14,1.234.567                | 1235801 steps
          date,views @13,"1,234"                            | 1234 views
          date,count @13,1.125                              | 1.125 contributions
          date,reviews,commits @13,9,3                      | 3 commits
          date,site,steps @13,a,9 @14,b,8                   | 17 steps
          date,time,km @13,9:00,5 @14,8:00,6                | 11 km
          date,done @13,yes @14,no @15,TRUE                 | 2 times
          date,ran @13,x @14,- @15,X                        | 2 times
          date,Value @13,YES_MANUAL @14,NO @15,SKIP         | 1 times
          date,commit @13,14 @14,0 @15,2                    | 16 commits
          date,No. @13,7 @14,0 @15,5                        | 12 contributions
          date,hours @13,7:30 @14,0:00 @15,1:15             | 525 minutes
          date,hours @13,7:30 @14,8                         | 930 minutes
          date,minutes @13,7:30                             | 7.5 minutes
          date,time_mmss @13,7:30                           | 7.5 minutes
          date,duration @13,1:02:00 @14,45:30               | 107.5 minutes
          date~hours @01~7:30 @02~1:00                      | 510 minutes
          date,order_id @13,7 @14,8                         | 2 entries
          date,Order~Number @13,1001 @14,1002               | 2 entries
          date,message @13,fix @14,42 @15,docs              | 3 entries
          date,race @13,5K @14,10K @15,Marathon             | 3 entries
          date,zone @13,+0100 @14,-0500                     | 2 entries
          date,title,year,rating @13,a,1999,4 @14,b,2005,3  | 2 entries
          date,title,rewatch @13,a,yes @14,b,no             | 2 entries
          date,time,duration @13,9:00,1:00 @14,8:00,0:30    | 2 entries
          when,who,added @13T10:00Z,a,7 @13T11:30Z,b,9      | 2 entries
          when,who,value @13T10:00Z,a,7 @13T11:30Z,b,9      | 16 contributions
          when,steps @13T10:00Z,1 @13T11:30Z,2              | 3 steps
          date,site,steps @13~00:00,a,1 @13~00:00,b,2       | 3 steps
          start,end,what @13~23:00,@14~07:00,sleep          | 1 entries
          date,kind,n @13,a,3 @13,b,5 @13,Total,8           | 8 contributions
          date,kind,n @13,TOTAL:,8 @13,a,3 @13,b,5 @14,a,1  | 9 contributions
          date,kind,n @13,a,3 @14,b,5 @31,Month~total,8     | 8 contributions
          date,film,n @13,Total~Recall,3 @14,Up,5           | 8 contributions
          date,film @13,Total~Recall @14,Up                 | 2 entries
          date,who,invoice @13,a,1041 @14,b,1057            | 2 entries
          date,visits,share @13,5,79%                       | 5 visits
          date,Steps~(Fitbit) @13,5                         | 5 steps
          date,Page(s) @13,30                               | 30 pages
          date,Hour(s) @13,7.5                              | 7.5 hours
          date,Duration(s) @13,90                           | 90 seconds
          date,Time~spent(s) @13,90                         | 90 seconds
          date,Runtime(s) @13,90                            | 90 seconds
          date,Sleep~(s) @13,90                             | 90 seconds
          date,Usage~(kWh) @13,5                            | 5 kwh
          date,Rain~(24h) @13,5                             | 5 rain
          date,Time~(h:mm) @13,1:30                         | 90 minutes
          date,Time~(mm:ss) @13,1:30                        | 1.5 minutes
          date,Lines~of~code @13,5                          | 5 lines of code
          date,Kilowatt~hours @13,5                         | 5 kilowatt hours
          date,Distance date,km @13,5                       | 5 km
          date,kind,n @13,Shell,3 @13,Total,4               | 7 contributions
          """)
  void oneReadingNeedsNoOptionAndSaysWhatItCounts(String table, String total) {
    assertThat(total(table)).isEqualTo(total);
    assertThat(run.warnings).isEmpty();
  }

  /** Each reading is its option, then after ">" the total that it gives. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          date,pages,total @13,10,10 @14,20,30      | countColumn=pages>30 countColumn=total>40 countColumn=rows>2
          date,km,duration @13,5,0:30:00            | countColumn=km>5 countColumn=duration>30 countColumn=rows>1
          date,Rating,pages @13,4,320               | countColumn=pages>320 countColumn=Rating>4 countColumn=rows>1
          date,a,b,share,loss @13,1,2,79%,-4        | countColumn=a>1 countColumn=b>2 countColumn=rows>1
          date,price,check @13,$10.22,1041          | countColumn=check>1041 countColumn=rows>1
          date,time @13,0:25:00 @14,0:31:00         | countColumn=time>56 countColumn=rows>2
          date,rating @13,4 @14,5                   | countColumn=rating>9 countColumn=rows>2
          date,Hour @13,9 @14,14                    | countColumn=Hour>23 countColumn=rows>2
          date,No. @13,1 @14,2 @15,3                | countColumn=No.>6 countColumn=rows>3
          date,gym,note @13,yes,a @14,no,b          | countColumn=gym>1 countColumn=rows>2
          @13,1999 @14,2005                         | countColumn=2>4004 countColumn=rows>2
          @13,41 @13,42                             | countColumn=2>83 countColumn=rows>2
          key,at,votes a,@13~9:15,0 b,@13~9:15,1    | countColumn=votes>1 countColumn=rows>2
          added,read @01,@13 @02,                   | dateColumn=added>2 dateColumn=read>1
          date,done @13,✓ ,✓                        | readAs=date-above>2 readAs=skip-undated>1
          Datum;km @13;5,250 @14;10,125             | readAs=decimal-point>15375 readAs=decimal-comma>15.375
          date,km @13,"5,250"                       | readAs=decimal-point>5250 readAs=decimal-comma>5.25
          date,km @13,5.250                         | readAs=decimal-point>5.25 readAs=decimal-comma>5250
          date,duration @13,25:30                   | readAs=h:mm>1530 readAs=m:ss>25.5
          date,hours @13,1:00:00 @14,0:30           | readAs=h:mm>90 readAs=m:ss>60.5
          date,gym @13,✓ @14,x                      | readAs=x-yes>2 readAs=x-no>1
          date,hours @13,2 ,3 ,4 @14,1              | readAs=date-above>10 readAs=skip-undated>3
          date,at,n @01,a,40 @08,Total,40 @15,b,35  | readAs=totals>75 readAs=no-totals>115
          date,at,n @13,a,3.3 @13,b,3.3 @13,Sum,6.7 | readAs=totals>6.6 readAs=no-totals>13.3
          date,as,n @13,Yoga,20 @13,Total~Body,20   | readAs=totals>20 readAs=no-totals>40
          date,what @13,run @13,swim @13,Total      | readAs=totals>2 readAs=no-totals>3
          01/02/2024,1 03/04/2024,2                 | readAs=dmy>3 readAs=mdy>3
          """)
  void twoReadingsAreRefusedWithExactlyTheOptionsThatWork(String table, String readings) {
    String message = catchThrowableOfType(Failure.class, () -> total(table)).getMessage();
    assertThat(
            Pattern.compile("`(\\w+)` \"?([^ \",]+)")
                .matcher(message)
                .results()
                .map(offer -> offer.group(1) + "=" + offer.group(2)))
        .containsExactly(readings.replaceAll(">\\S+", "").split(" "));
    for (String reading : readings.split(" ", -1)) {
      ReadingsTest told = new ReadingsTest();
      told.run.with(reading.split(">", -1)[0]);
      assertThat(told.total(table)).startsWith(reading.split(">", -1)[1] + " ");
      assertThat(told.run.warnings).isEmpty();
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          date,hours @13,7:30 @14,1:15               | unit=hours             | 8.75 hours
          date,hours @13,0:20 @13,0:20 @13,0:20      | unit=hours             | 1 hours
          date,sleep @13,7:30 @14,8                  | countColumn=2 readAs=h:mm | 930 minutes
          date,minutes @13,90                        | unit=hours             | 1.5 hours
          at,msPlayed @13,1500                       | unit=seconds           | 1.5 seconds
          date,type,km @13,Run,5 @14,Ride,n/a!       | where=type=run         | 5 km
          date,a,b @13,p,q @14,p,r @15,s,q @16,t,q   | where=a=p where=a=s where=B=q | 2 entries
          date,type @13,Run @14,                     | where=type=            | 1 entries
          date,km,h @13,2,1 ,3,1 Total,5,2           | countColumn=km readAs=date-above | 5 km
          date,who,km @13,a,2 ,b,3 ,Total,5          | readAs=date-above      | 5 km
          """)
  void optionsConvertAndNarrow(String table, String options, String total) {
    run.with(options);
    assertThat(total(table)).isEqualTo(total);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          date,as,km @13T07:00,a,5 @14T08:00,b,3 | unit=km            | does not say what to count
          date,time @13,7:30 @14,1:15            | readAs=h:mm        | does not say what to count
          date,hours @13,7:30                    | unit=km            | must be hours, minutes or seconds
          date,type @13,Run @14,run @15,Ride     | where=type=Swim    | can take "Ride", "Run"
          date,type @13,Run                      | where=kind=Run     | its keys are "type"
          date,who,n @13,a,5 @13,b,-1            | by=who             | "b" on 2024-03-13 add up to -1
          date,km @13,1 ,2 @14,3                 | countColumn=km     | has no date
          date,km @13,1 2024-02-30,2             | readAs=skip-undated | "2024-02-30" is not a date
          date,km @13,1                          | dateColumn=nope    | its columns are "date", "km"
          what,date a,@13                        | dateColumn=what    | "a" has no date
          date,laps @13,3 @14,rest @15,rest      |                    | "rest" is not a count
          date,gym @13,yes @14,no @15,sick       |                    | "sick" is not a count
          date,steps @13,8,432                   |                    | split over two columns
          date,hours,rate @13,2h,50              |                    | such as "2h"
          #~Start~date:~20250101 #~End~date:~20251231 day,users 0001,5 | readAs=skip-undated | not a date
          13/03/2024,1                           | readAs=mdy         | "13/03/2024" is not a date
          """)
  void whatTheOptionsCannotGiveIsNamed(String table, String options, String cause) {
    run.with(options);
    assertThatThrownBy(() -> total(table)).isInstanceOf(Failure.class).hasMessageContaining(cause);
  }

  @Test
  void aPartHasItsCommonestSpellingAndItsRefunds() {
    LoadedCalendar loaded =
        run.with("by=shop")
            .read(
                "day,shop,n\n2024-03-13,Café,5\n2024-03-13,CAFE\u0301 ,-2\n2024-03-14,Café,1\n2024-03-14,,1\n");
    assertThat(Run.parts(loaded)).isEqualTo("Café=4 other=1");
  }

  /** 2,000 rows that all differ, with the row's number for %d. */
  private static String differing(String row) {
    return IntStream.range(1000, 3000).mapToObj(row::formatted).collect(joining());
  }

  @Test
  void oneCellBelowThousandsOfDifferentOnesStillDecides() {
    assertThat(total("date,steps " + "@12, ".repeat(30_000) + "@13,900")).isEqualTo("900 steps");
    String thousands = differing("@12,%d ").replaceAll(",(\\d)", ",$1.");
    assertThat(total("date,km " + thousands + "@13,1.25")).isEqualTo("4000.25 km");
    assertThat(total("date,km " + thousands + "@13,1.000.000")).isEqualTo("4999000 km");
    assertThat(total("date,item,n " + differing("@12,a%d,1 ") + "@12,Total,2000"))
        .startsWith("2000 ");
    String midnights = "date,item,size " + differing("@12~00:00:00.%d,a,2 ");
    assertThat(total(midnights)).isEqualTo("4000 size");
    assertThat(total(midnights + "@12~09:30:00.1234,a,2")).isEqualTo("2001 entries");
  }

  @Test
  void aTotalThatOnlyRisesMayBeARunningOne() {
    String table = IntStream.range(10, 20).mapToObj(i -> " @" + i + "," + i * i).collect(joining());
    assertThatThrownBy(() -> total("date,total" + table)).hasMessageContaining("`countColumn`");
  }

  @Test
  void ofSeveralTablesTheOneWithTheChosenColumnIsRead() {
    String export =
        "Body Date,Weight,BMI @12,70,22 Activities Date,Calories,Steps @12,\"2,345\",\"10,234\""
            + " Sleep Start~Time,End~Time,Minutes~Asleep @12~11:30PM,@13~7:01AM,400";
    assertThatThrownBy(() -> total(export)).hasMessageContaining("line 5: a table with other");
    run.with("countColumn=steps");
    assertThat(total(export)).isEqualTo("10234 steps");
  }
}
