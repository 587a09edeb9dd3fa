package skyline.internal.source.sheet;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import skyline.internal.calendar.Calendars;
import skyline.internal.source.LoadedCalendar;
import skyline.internal.source.Run;
import skyline.internal.source.sheet.Workbooks.Raw;

class SheetsTest {
  private static final LocalDate DAY = LocalDate.of(2024, 3, 13);
  private final Run run = new Run();

  private LoadedCalendar read(Workbooks book) {
    return run.stdin(book.bytes()).load("-");
  }

  private static Workbooks withOneRow(Object date, Object amount) {
    return new Workbooks().sheet("a", List.of(List.of("date", "spent"), List.of(date, amount)));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          ``            | <v>1.125</v>                                  | 1.125 spent
          ``            | <v>5.4000000000000004</v>                     | 5.4 spent
          ``            | <v>1.25E-4</v>                                | 0.000125 spent
          ``            | <f>2*3</f><v>6</v>                            | 6 spent
          t='str'       | <f>TEXT(7,0)</f><v>7</v>                      | 7 spent
          t='b'         | <v>1</v>                                      | 1 times
          t='inlineStr' | <is><r><t>1</t></r><r><t>2</t></r><rPh><t>9</t></rPh></is> | 12 spent
          s='3'         | <v>1.5</v>                                    | 2160 minutes
          s='4'         | <v>1.7708333333333333E-2</v>                  | 25.5 minutes
          """)
  void aCellIsWhatItsTypeAndFormatSay(String attributes, String content, String total) {
    assertThat(Run.total(read(withOneRow(DAY, new Raw(attributes, content))))).isEqualTo(total);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          ``    | <f>2*3</f><v/>             | no saved value
          t='e' | <f>1/0</f><v>#DIV/0!</v>   | "#DIV/0!" is not a count
          s='5' | <v>0.79</v>                | "79%" is not a count
          t='s' | <v>99</v>                  | damaged
          """)
  void aCellWithNoAmountIsNeverZero(String attributes, String content, String cause) {
    assertThatThrownBy(() -> read(withOneRow(DAY, new Raw(attributes, content))))
        .hasMessageContaining(cause);
  }

  @ParameterizedTest
  @CsvSource(
      quoteCharacter = '`',
      value = {
        "false, s='1', 45364",
        "true, s='1', 43902",
        "false, s='2', 45364.99",
        "false, s='2', 45363.9999999999",
        "false, t='d', 2024-03-13T23:30:00"
      })
  void datesAreReadInBothSystems(boolean from1904, String attributes, String value) {
    Workbooks book = withOneRow(new Raw(attributes, "<v>" + value + "</v>"), 1);
    book.from1904 = from1904;
    assertThat(Calendars.activeDays(read(book).calendar())).isEqualTo("2024-03-13=1");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          General                | NUMBER
          0.0 "days"             | NUMBER
          0.00\\h;[Red]-0.00     | NUMBER
          0.00E+00               | NUMBER
          [$-409]d-mmm-yy;@      | DATE
          mmmm                   | DATE
          m/d/yy h:mm AM/PM      | DATE_AND_TIME
          mm:ss.0                | CLOCK
          [h]:mm                 | ELAPSED
          0.0%                   | PERCENT
          """)
  void aFormatsCodeTellsItsKind(String code, CellFormat kind) {
    assertThat(CellFormat.ofCode(code)).isEqualTo(kind);
  }

  @Test
  void aMergedDateBelongsToEachOfItsRowsAndAMergedNumberToOne() {
    Workbooks book =
        new Workbooks()
            .sheet(
                "a",
                List.of(List.of("date", "km"), List.of(DAY, 2), List.of("", 3), List.of(DAY, "")));
    book.merged = "A2:A3";
    assertThat(Run.total(read(book))).isEqualTo("5 km");
    book.merged = "B3:B4";
    run.readAs("date-above");
    assertThat(Run.total(read(book))).isEqualTo("5 km");
  }

  @ParameterizedTest
  @CsvSource({"april, 2", "2, 1", "1, 4", "all, 7", ".old, 8"})
  void aSheetIsChosenByNameBeforeNumber(String sheet, int total) {
    Workbooks book = new Workbooks().sheet("Notes", List.of(List.of("Saved", DAY)));
    int km = 1;
    for (String name : List.of("March", "April", "1", ".old")) {
      book.sheet(name, List.of(List.of("date", "km"), List.of(DAY, km)));
      km *= 2;
    }
    assertThatThrownBy(() -> read(book))
        .hasMessageEndingWith(
            "give `sheet` \"March\", or `sheet` \"April\", or `sheet` \"1\", or `sheet` all to sum them");
    run.sheet = sheet;
    assertThat(Run.total(read(book))).isEqualTo(total + " km");
  }

  @Test
  void aHiddenSheetIsNotReadForWantOfAnother() {
    Workbooks book =
        new Workbooks()
            .sheet(".old", List.of(List.of("date", "km"), List.of(DAY, 8)))
            .sheet("Notes", List.of(List.of("Nothing yet")));
    assertThatThrownBy(() -> read(book)).hasMessageEndingWith("give `sheet` \".old\"");
    run.sheet = "all";
    assertThatThrownBy(() -> read(book)).hasMessageEndingWith("give `sheet` \".old\"");
    run.sheet = "new";
    assertThatThrownBy(() -> read(book)).hasMessageContaining("no sheet \"new\"");
    run.sheet = ".old";
    assertThat(Run.total(read(book))).isEqualTo("8 km");
  }

  @Test
  void whatUnpacksPastTheLimitIsRefusedByItsStatedSize() {
    byte[] bytes = withOneRow(DAY, 1).bytes();
    int name = new String(bytes, ISO_8859_1).lastIndexOf("xl/sheet0.xml");
    // In the zip's directory, the unpacked size stands 22 bytes before the name.
    ByteBuffer size = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    size.putInt(name - 22, 201 << 20);
    assertThatThrownBy(() -> run.stdin(bytes).load("-")).hasMessageContaining("limit of 200 MB");
    size.putInt(name - 22, 40);
    assertThatThrownBy(() -> run.stdin(bytes).load("-")).hasMessageContaining("damaged");
  }

  @Test
  void aWorkbookCannotDefineEntities() {
    Map<String, String> files = withOneRow(DAY, new Raw("", "<v>&n;</v>")).files();
    files.compute("xl/sheet0.xml", (name, xml) -> "<!DOCTYPE worksheet [<!ENTITY n '5'>]>" + xml);
    assertThatThrownBy(() -> run.stdin(Workbooks.zip(files)).load("-"))
        .hasMessageContaining("damaged");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          [{'at':'2024-03-13','km':1.125},{'AT':'2024-03-14','km':null}]        |            | 1.125 km
          [{'at':'2024-03-13','run':{'km':2,'laps':[1,2]}}][{'at':'2024-03-14'}] |           | 2 km
          {'at':'2024-03-13','km':2} {'km':3,'at':'2024-03-14'}                 |            | 5 km
          {'page':1,'data':{'runs':[{'at':'2024-03-13','km':2}],'tags':[{'a':1}]}} |         | 2 km
          {'a':[{'at':'2024-03-13','km':2}],'b':[{'at':'2024-03-13','km':3}]}   | sheet=b    | 3 km
          {'format':'json','span':7,'data':[{'date':'2024-03-13','km':2}]}      |            | 2 km
          {'days':[{'date':'2024-03-13','count':1,'km':2}]}                     | countColumn=km | 2 km
          [{'at':'2024-03-13','run':{'km':2,'kcal':9}}]                 | countColumn=run.km | 2 km
          """)
  void recordsAreRowsWhereverTheirListStands(String json, String options, String total) {
    assertThat(Run.total(run.with(options).read(json.replace('\'', '"')))).isEqualTo(total);
  }

  @ParameterizedTest
  @CsvSource({"yes", "y", "done", "ja", "×"})
  void aMergedTickCountsOnce(String tick) {
    Workbooks book =
        new Workbooks()
            .sheet("a", List.of(List.of("date", "gym"), List.of(DAY, tick), List.of(DAY, "")));
    book.merged = "B2:B3";
    assertThat(Run.total(read(book))).startsWith("1 ");
  }
}
