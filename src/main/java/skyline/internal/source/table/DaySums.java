package skyline.internal.source.table;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import skyline.internal.calendar.Period;
import skyline.internal.calendar.Tally;
import skyline.internal.calendar.Wording;
import skyline.internal.source.format.Unreadable;

/** Sums a table's values by day and part, and rounds them only when all are in. */
final class DaySums {
  /** Fixed point, in which six decimals and a minute's sixtieths are both exact. */
  private static final long ONE = 6_000_000;

  /** Changed in place, since a log may add to it a million times. */
  private static final class Sum {
    final String part;
    long value;

    Sum(String part) {
      this.part = part;
    }
  }

  private static final class Day {
    long sum;
    final Map<String, Sum> parts = new HashMap<>();
  }

  /** A row labelled as a total, with the sum of the plain rows above it. */
  private record Total(long line, LocalDate day, String part, double value, long above) {}

  private final Map<LocalDate, Day> days = new HashMap<>();
  private final Map<String, String> names = new HashMap<>();
  private final List<Total> totals = new ArrayList<>();
  private long sum;
  private boolean hasFractions;
  boolean datesRepeat;

  /** An empty part leaves the value unplaced. */
  void add(LocalDate date, String part, double value) throws Unreadable {
    int daysBefore = days.size();
    Day day = days.computeIfAbsent(date, key -> new Day());
    long fixed = fixed(value);
    datesRepeat |= days.size() == daysBefore;
    hasFractions |= fixed % ONE != 0;
    sum += fixed;
    day.sum += fixed;
    // All days share one copy of a name, so that a million rows do not keep a million.
    day.parts.computeIfAbsent(names.computeIfAbsent(part, name -> name), Sum::new).value += fixed;
    if (days.size() > Period.MOST_YEARS * 366) {
      throw new Unreadable("its dates are past the limit of " + Period.MOST_YEARS + " years");
    }
    if (day.sum > Integer.MAX_VALUE * ONE) {
      throw new Unreadable(
          "the count for " + date + " is past the limit of " + Wording.number(Integer.MAX_VALUE));
    }
  }

  /** Holds back a row that may be the total of others. */
  void addTotal(long line, LocalDate day, String part, double value) {
    totals.add(new Total(line, day, part, value, sum));
  }

  private static long fixed(double value) {
    return value == 0 ? 0 : Math.max(1, Math.round(value * ONE));
  }

  /** What is skipped or rounded is added to {@code doubts}. */
  Tally tally(List<String> doubts) throws Unreadable {
    Set<Long> bounds = new HashSet<>(List.of(0L, sum));
    totals.forEach(total -> bounds.add(total.above()));
    List<Total> kept = totals.stream().filter(total -> !isSum(total, bounds)).toList();
    for (Total total : kept) {
      add(total.day(), total.part(), total.value());
    }
    totals.removeAll(new HashSet<>(kept));
    doubt(doubts, "a total of other rows is skipped", totals);
    doubt(doubts, "a \"Total\" that is not the sum of other rows is counted", kept);
    if (hasFractions) {
      doubts.add("fractions are summed by day and rounded, and an active day stays at least 1");
    }
    Tally tally = new Tally();
    days.forEach((date, day) -> round(date, day, tally));
    return tally;
  }

  /** A total covers its day, or the rows from it to another total or an end of the table. */
  private boolean isSum(Total total, Set<Long> bounds) {
    long value = fixed(total.value());
    return value > 0
        && (value == days.getOrDefault(total.day(), new Day()).sum
            || value == sum
            || bounds.contains(total.above() - value)
            || bounds.contains(total.above() + value));
  }

  private static void doubt(List<String> doubts, String what, List<Total> rows) {
    List<Total> filled = rows.stream().filter(row -> row.value() > 0).toList();
    if (!filled.isEmpty()) {
      String where =
          filled.size() == 1 ? "on" : "in " + Wording.counted(filled.size(), "row") + " from";
      doubts.add(what + ", " + where + " line " + filled.get(0).line());
    }
  }

  /** Rounds the day, and then its parts by their largest remainders, so that they add up to it. */
  private static void round(LocalDate date, Day day, Tally tally) {
    List<Sum> parts = new ArrayList<>(day.parts.values());
    long spare = Math.max(Long.signum(day.sum), (day.sum + ONE / 2) / ONE);
    spare -= parts.stream().mapToLong(sum -> sum.value / ONE).sum();
    if (spare > 0) {
      parts.sort(
          Comparator.<Sum>comparingLong(sum -> -(sum.value % ONE)).thenComparing(sum -> sum.part));
    }
    for (Sum sum : parts) {
      int count = (int) (sum.value / ONE + (spare-- > 0 ? 1 : 0));
      if (sum.part.isEmpty()) {
        tally.add(date, count);
      } else {
        tally.add(date, sum.part, count);
      }
    }
  }
}
