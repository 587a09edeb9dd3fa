package skyline.internal.source.table;

import static skyline.internal.source.table.Kind.AMOUNT;
import static skyline.internal.source.table.Kind.CLOCK;
import static skyline.internal.source.table.Kind.DATE;
import static skyline.internal.source.table.Kind.NO;
import static skyline.internal.source.table.Kind.NUMBER;
import static skyline.internal.source.table.Kind.NUMERIC_DATE;
import static skyline.internal.source.table.Kind.OFFSET;
import static skyline.internal.source.table.Kind.TEXT;
import static skyline.internal.source.table.Kind.YES;

import java.util.Collections;
import skyline.internal.calendar.Wording;
import skyline.internal.source.format.Counts;
import skyline.internal.source.format.DateReader;
import skyline.internal.source.format.Unreadable;

/** What one column holds over the whole file, which settles how each of its cells is read. */
@SuppressWarnings("EnumOrdinal") // Kinds are counted in an array, since every cell adds to it.
final class Column {
  static final String OR_CHOOSE = ", or set `countColumn` to another column or to \"rows\"";

  private static final int UNIX_TIME_DIGITS = 10;
  private static final int SECONDS_A_DAY = 86_400;

  final int index;
  final String heading;

  /** As a message calls it. */
  final String name;

  private final int[] kinds = new int[Kind.values().length];
  private boolean hasDecimalPoint;
  private boolean hasDecimalComma;
  private boolean hasSeconds;
  private long lastTime = -1;
  private boolean timesVary;
  private boolean allYears = true;
  private String lastCell = "";
  private Kind lastKind = Kind.EMPTY;

  Column(Row header, int index) {
    this.index = index;
    heading = header.cell(index);
    String number = "column " + (index + 1);
    boolean isShared = Collections.frequency(header.cells(), heading) > 1;
    name =
        heading.isEmpty()
            ? number
            : Wording.quoted(heading) + (isShared ? " (" + number + ")" : "");
  }

  /** As an option takes it. */
  String option() {
    return heading.isEmpty() ? Integer.toString(index + 1) : heading;
  }

  void note(String cell, Kind kind) {
    kinds[kind.ordinal()]++;
    lastCell = cell;
    lastKind = kind;
    allYears = allYears && (kind != NUMBER || isYear(cell));
    int colon = (kind == CLOCK || kind == DATE) && !timesVary ? cell.indexOf(':') : -1;
    hasSeconds |= kind == CLOCK && cell.length() > "HHH:MM".length();
    if (kind == NUMBER && !Counts.isDigits(cell)) {
      hasDecimalPoint = hasDecimalPoint || provesMark(cell, '.', ',');
      hasDecimalComma = hasDecimalComma || provesMark(cell, ',', '.');
    } else if (kind == NUMERIC_DATE && cell.length() >= UNIX_TIME_DIGITS) {
      noteTime(Long.parseLong(cell, 0, UNIX_TIME_DIGITS, 10) % SECONDS_A_DAY);
    } else if (colon > 0) {
      String clock = cell.substring(Math.max(0, colon - 2), colon + 3);
      noteTime(Integer.toUnsignedLong(clock.hashCode()));
    }
  }

  private static boolean isYear(String number) {
    return number.length() == 4 && (number.startsWith("19") || number.startsWith("20"));
  }

  /** Whether its numbers are seldom worth summing. "Sales this year" holds no years. */
  boolean isLabel() {
    return Names.isLabel(heading) || (allYears && Names.mentionsYear(heading));
  }

  /** Whether nothing but its numbers tells what it holds, and they may be years. */
  boolean mayBeYears() {
    return heading.isEmpty() && allYears && holdsOnly(NUMBER);
  }

  /** As "7.5" and "1,234,567" do for the point. */
  private static boolean provesMark(String number, char mark, char other) {
    boolean couldProve =
        number.indexOf(mark) >= 0 || number.indexOf(other) != number.lastIndexOf(other);
    return couldProve && Double.isNaN(Counts.decimal(number, other));
  }

  /** A cell is mostly like the one above it, which is quicker to tell than its kind. */
  Kind kindOf(String cell, DateReader dates) {
    boolean anyDigitWillDo = lastKind == DATE || lastKind == CLOCK;
    boolean isAlike = cell.length() == lastCell.length();
    for (int i = 0; isAlike && i < cell.length(); i++) {
      char own = cell.charAt(i);
      char last = lastCell.charAt(i);
      isAlike =
          own == last || (anyDigitWillDo && own >= '0' && own <= '9' && last >= '0' && last <= '9');
    }
    return isAlike ? lastKind : Kind.of(cell, dates);
  }

  /** Any number will do that is equal for equal times of day. */
  private void noteTime(long time) {
    timesVary |= lastTime >= 0 && time != lastTime;
    lastTime = time;
  }

  boolean hasTime() {
    return lastTime >= 0;
  }

  /** Daily figures may carry a time too, but then it is the same in every row. */
  boolean hasTimesOfDay() {
    return timesVary;
  }

  int count(Kind... wanted) {
    int count = 0;
    for (Kind kind : wanted) {
      count += kinds[kind.ordinal()];
    }
    return count;
  }

  /** The cells that hold something. */
  int filled() {
    return count(YES, NO, NUMBER, NUMERIC_DATE, DATE, CLOCK, OFFSET, AMOUNT, TEXT);
  }

  boolean holdsOnly(Kind... wanted) {
    return filled() > 0 && count(wanted) == filled();
  }

  boolean holdsMostly(Kind... wanted) {
    return filled() > 0 && 2 * count(wanted) >= filled();
  }

  /** The number in the row's cell, or for a duration its minutes. */
  double value(Row row, char separator) throws Unreadable {
    String cell = row.cell(index);
    long seconds = Kind.seconds(cell);
    if (seconds >= 0) {
      if (hasSeconds && seconds > 0 && cell.indexOf(':') == cell.lastIndexOf(':')) {
        throw refusal(row, "could be hours or minutes; write every duration as H:MM:SS");
      }
      return seconds / 60.0;
    }
    double value = number(row, separator);
    if (value > 0 && count(CLOCK) > 0) {
      throw refusal(row, "could be hours or minutes; write every duration as H:MM");
    }
    return value;
  }

  private double number(Row row, char separator) throws Unreadable {
    String cell = row.cell(index);
    char mark = hasDecimalComma ? ',' : '.';
    char other = hasDecimalComma ? '.' : ',';
    double value = Counts.decimal(cell, mark);
    // Semicolons are the separator of places where a comma begins a fraction.
    boolean isInDoubt =
        hasDecimalPoint == hasDecimalComma
            && (cell.indexOf('.') >= 0
                || (cell.indexOf(',') >= 0 && (hasDecimalComma || separator == ';')));
    if (Double.isNaN(value)) {
      value = Counts.decimal(cell, other);
    } else if (isInDoubt && Math.abs(Counts.decimal(cell, other) - value) > 0) {
      throw refusal(row, "could be thousands or a fraction; write counts as plain digits");
    }
    if (value >= 0 && value <= Integer.MAX_VALUE) {
      return value;
    }
    return switch (cell.isEmpty() ? NO : Kind.ofWord(cell)) {
      case MISSING, NO -> 0;
      case YES -> 1;
      default -> throw notACount(row);
    };
  }

  private Unreadable notACount(Row row) {
    return refusal(
        row,
        "is not a count, which is a plain number from 0 to "
            + Wording.number(Integer.MAX_VALUE)
            + "; write it as one"
            + OR_CHOOSE);
  }

  /** Blames the row's cell, or the file's encoding if that has garbled it. */
  Unreadable refusal(Row row, String problem) {
    return Unreadable.ofText(row.line(), row.cell(index), problem);
  }
}
