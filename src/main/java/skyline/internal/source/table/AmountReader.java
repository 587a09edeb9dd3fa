package skyline.internal.source.table;

import static skyline.internal.job.option.SourceOptions.READ_AS;
import static skyline.internal.source.table.CellKind.CLOCK;
import static skyline.internal.source.table.CellKind.NUMBER;
import static skyline.internal.source.table.CellKind.X;
import static skyline.internal.source.table.CellKind.YES;

import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;
import skyline.internal.calendar.Amount;
import skyline.internal.calendar.Unit;
import skyline.internal.calendar.Wording;
import skyline.internal.job.Job;
import skyline.internal.job.value.ReadAs;
import skyline.internal.source.sheet.SheetRow;
import skyline.internal.source.sheet.Worksheet;
import skyline.internal.source.text.CellWords;
import skyline.internal.source.text.Counts;
import skyline.internal.source.text.TwoReadings;
import skyline.internal.source.text.TwoReadings.Choice;
import skyline.internal.source.text.Unreadable;

/** Reads a column's cells as amounts. One cell, or the heading, may show how another is meant. */
final class AmountReader {
  private static final String OR_CHOOSE = ", or set `countColumn` to another column or to rows";

  private final TableColumn column;
  private final Job job;
  private final Unit named;
  private final boolean isClockTold;

  /** What begins a fraction where a cell has two readings; 0 if nothing shows it. */
  private final char mark;

  /** Whether "1,234" is a thousand or so, though nothing shows the mark. */
  private final boolean commaGroups;

  /** What the first number of "7:30" counts, if anything shows it. */
  private final @Nullable Unit clock;

  final boolean holdsDurations;

  /** Whether it has had to go by another cell's seconds, which the summary then says. */
  boolean readsMinutesAndSeconds;

  AmountReader(TableColumn column, TableColumn date, char separator, Job job) {
    this.column = column;
    this.job = job;
    named = HeadingUnit.of(column.heading);
    holdsDurations = column.count(CLOCK) > 0;
    // "7.5" and "1,234,567" are no numbers with a decimal comma, and so prove the point.
    boolean hasPoint = column.cells(NUMBER).anyMatch(cell -> Counts.decimal(cell, ',') == null);
    boolean hasComma = column.cells(NUMBER).anyMatch(cell -> Counts.decimal(cell, '.') == null);
    char shown = hasPoint == hasComma ? 0 : hasPoint ? '.' : ',';
    char unlessComma = job.has(READ_AS, ReadAs.DECIMAL_POINT) ? '.' : shown;
    mark = job.has(READ_AS, ReadAs.DECIMAL_COMMA) ? ',' : unlessComma;
    isClockTold = job.has(READ_AS, ReadAs.H_MM) || job.has(READ_AS, ReadAs.M_SS);
    commaGroups = !hasComma && separator != ';' && looksLikeThousands(date, separator);
    clock = clockUnit();
  }

  /** Semicolons and dates with dots are the habit of places where a comma begins a fraction. */
  private boolean looksLikeThousands(TableColumn date, char separator) {
    boolean hasDottedDates = date.cells(CellKind.DATE).anyMatch(cell -> cell.matches("\\d+\\..*"));
    return Vocabulary.WHOLE.hasWordOf(column.heading)
        || (!named.isMeasure()
            && ((separator == ',' && !hasDottedDates)
                || column.cells(NUMBER).anyMatch(cell -> cell.matches("\\d{3}"))));
  }

  private @Nullable Unit clockUnit() {
    if (isClockTold) {
      return job.has(READ_AS, ReadAs.H_MM) ? Unit.HOURS : Unit.MINUTES;
    }
    boolean hasSeconds = column.cells(CLOCK).anyMatch(cell -> cell.matches(".*[:.].*[:.].*"));
    if (named.is(Unit.HOURS)) {
      return hasSeconds ? null : Unit.HOURS;
    }
    return hasSeconds || named.is(Unit.MINUTES) ? Unit.MINUTES : null;
  }

  /** That of a column which holds no durations. */
  Unit unit() {
    return column.holdsOnly(YES, CellKind.NO, X) ? Unit.TIMES : named;
  }

  /** Durations are in seconds, in which they add up exactly. */
  Amount of(SheetRow row) throws Unreadable {
    String cell = row.cell(column.index);
    if (holdsDurations && CellWords.isClock(cell)) {
      return seconds(cell, row.line());
    }
    Amount number =
        row.typed().get(column.index) ? Counts.decimal(cell, '.') : number(cell, row.line());
    Amount amount = number == null ? word(cell, row.line()) : number;
    if (amount.exceeds(Amount.MOST) || -amount.whole() > Amount.MOST.whole()) {
      throw Unreadable.ofText(row.line(), cell, Counts.NOT_A_COUNT + "; mend it" + OR_CHOOSE);
    }
    // A plain number among durations is in the unit of their first part.
    Unit plain = clock != null && isClockTold ? clock : named;
    if (holdsDurations && !amount.isZero() && plain.milliseconds() == 0) {
      throw hoursOrMinutes(cell, row.line());
    }
    return holdsDurations ? amount.scaled(plain.milliseconds(), 1000) : amount;
  }

  private @Nullable Amount number(String cell, long line) throws TwoReadings {
    Amount point = Counts.decimal(cell, '.');
    boolean hasMark = cell.indexOf(',') >= 0 || cell.indexOf('.') >= 0;
    Amount comma = hasMark && (point == null || mark != '.') ? Counts.decimal(cell, ',') : null;
    if (point == null || comma == null || point.equals(comma) || mark == ',') {
      return comma == null ? point : comma;
    }
    if (commaGroups && cell.indexOf(',') >= 0) {
      return point;
    }
    throw new TwoReadings(
        line,
        Wording.quoted(cell) + " could be thousands or a fraction",
        Choice.of(ReadAs.DECIMAL_POINT, "for " + point),
        Choice.of(ReadAs.DECIMAL_COMMA, "for " + comma));
  }

  private Amount seconds(String cell, long line) throws TwoReadings {
    String[] parts = cell.replace("-", "").split(":", -1);
    BigDecimal sum = BigDecimal.ZERO;
    for (String part : parts) {
      sum = sum.multiply(BigDecimal.valueOf(60)).add(new BigDecimal(part));
    }
    if (parts.length == 2 && clock == null && sum.signum() != 0) {
      throw hoursOrMinutes(cell, line);
    }
    readsMinutesAndSeconds |=
        parts.length == 2 && sum.signum() != 0 && named.milliseconds() == 0 && !isClockTold;
    int times =
        (parts.length == 2 && Unit.HOURS.equals(clock) ? 60 : 1) * (cell.startsWith("-") ? -1 : 1);
    return Amount.of(sum.multiply(BigDecimal.valueOf(times)));
  }

  private static TwoReadings hoursOrMinutes(String cell, long line) {
    return new TwoReadings(
        line,
        Wording.quoted(cell) + " could be hours or minutes",
        Choice.of(ReadAs.H_MM, "for hours"),
        Choice.of(ReadAs.M_SS, "for minutes"));
  }

  private Amount word(String cell, long line) throws Unreadable {
    return switch (CellKind.ofWord(cell)) {
      case EMPTY, NO -> Amount.ZERO;
      case YES -> Amount.ONE;
      case X -> x(cell, line);
      default ->
          throw cell.equals(Worksheet.UNSAVED)
              ? new Unreadable(
                  line,
                  "a formula has no saved value; open the workbook in a spreadsheet and save it")
              : Unreadable.ofText(line, cell, Counts.NOT_A_COUNT + "; write it as one" + OR_CHOOSE);
    };
  }

  private Amount x(String cell, long line) throws TwoReadings {
    boolean isTold = job.has(READ_AS, ReadAs.X_YES) || job.has(READ_AS, ReadAs.X_NO);
    if (!isTold && column.count(YES, NUMBER, CLOCK) > 0) {
      throw new TwoReadings(
          line,
          Wording.quoted(cell) + " could be a yes or a no",
          Choice.of(ReadAs.X_YES, "for 1"),
          Choice.of(ReadAs.X_NO, "for 0"));
    }
    return job.has(READ_AS, ReadAs.X_NO) ? Amount.ZERO : Amount.ONE;
  }
}
