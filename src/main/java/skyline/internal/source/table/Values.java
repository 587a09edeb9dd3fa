package skyline.internal.source.table;

import skyline.internal.calendar.Wording;
import skyline.internal.source.format.Counts;
import skyline.internal.source.format.Unreadable;

/** Reads a column's cells as values. One cell may show how another is meant. */
final class Values {
  static final String OR_CHOOSE = ", or set `countColumn` to another column or to \"rows\"";
  private static final String NOT_A_COUNT =
      "is not a count, which is a plain number from 0 to " + Wording.number(Integer.MAX_VALUE);

  private final boolean hasDecimalPoint;
  private final boolean hasDecimalComma;
  private final boolean hasDurations;
  private final boolean hasSeconds;

  Values(Column column) {
    // "7.5" and "1,234,567" are no numbers with a decimal comma, and so prove the point.
    hasDecimalPoint = column.cells(Kind.NUMBER).anyMatch(c -> Double.isNaN(Counts.decimal(c, ',')));
    hasDecimalComma = column.cells(Kind.NUMBER).anyMatch(c -> Double.isNaN(Counts.decimal(c, '.')));
    hasDurations = column.count(Kind.CLOCK) > 0;
    hasSeconds = column.cells(Kind.CLOCK).anyMatch(cell -> cell.length() > "HHH:MM".length());
  }

  /** A number, or for a duration its minutes. */
  double of(String cell, long line, char separator) throws Unreadable {
    if (hasDurations && Kind.isClock(cell)) {
      String[] parts = cell.split(":", -1);
      double minutes = 60.0 * Integer.parseInt(parts[0]) + Integer.parseInt(parts[1]);
      if (hasSeconds && parts.length == 2 && minutes > 0) {
        throw Unreadable.ofText(line, cell, "could be hours or minutes; write all as H:MM:SS");
      }
      return parts.length == 2 ? minutes : minutes + Counts.decimal(parts[2], '.') / 60;
    }
    double value = number(cell, line, separator);
    if (hasDurations && value > 0) {
      throw Unreadable.ofText(line, cell, "could be hours or minutes; write all as H:MM");
    }
    return value;
  }

  private double number(String cell, long line, char separator) throws Unreadable {
    char other = hasDecimalComma ? '.' : ',';
    double value = Counts.decimal(cell, hasDecimalComma ? ',' : '.');
    // Semicolons are the separator of places where a comma begins a fraction.
    boolean isInDoubt =
        hasDecimalPoint == hasDecimalComma
            && (cell.contains(".")
                || (cell.contains(",") && (hasDecimalComma || separator == ';')));
    if (Double.isNaN(value)) {
      value = Counts.decimal(cell, other);
    } else if (isInDoubt && Math.abs(Counts.decimal(cell, other) - value) > 0) {
      throw Unreadable.ofText(line, cell, Counts.UNDECIDED);
    }
    if (value >= 0 && value <= Integer.MAX_VALUE) {
      return value;
    }
    return switch (Kind.ofWord(cell)) {
      case EMPTY, MISSING, NO -> 0;
      case YES -> 1;
      default -> throw Unreadable.ofText(line, cell, NOT_A_COUNT + "; write it as one" + OR_CHOOSE);
    };
  }
}
