package skyline.internal.source.table;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import skyline.internal.calendar.Period;
import skyline.internal.calendar.Tally;
import skyline.internal.calendar.Wording;
import skyline.internal.source.format.Unreadable;

/** Sums a table's values by day and part, and rounds them only when all are in. */
final class DaySums {
  /** Fixed point, in which six decimals and a minute's sixtieths are both exact. */
  private static final long ONE = 6_000_000;

  private static final class Day {
    long sum;
    final Map<String, Long> parts = new HashMap<>();
  }

  /** A row labelled as a total, with the sum of the plain rows above it. */
  private record Total(
      long line, String label, LocalDate day, String part, long value, long above) {}

  private final Map<LocalDate, Day> days = new HashMap<>();
  private final List<Total> totals = new ArrayList<>();
  private long sum;
  private boolean datesRepeat;
  private boolean hasFractions;

  /** An empty part leaves the value unplaced. */
  void add(LocalDate day, String part, double value) throws Unreadable {
    addFixed(day, part, fixed(value));
  }

  /** Holds back a row that may be the total of others. */
  void addTotal(long line, String label, LocalDate day, String part, double value) {
    totals.add(new Total(line, Names.key(label), day, part, fixed(value), sum));
  }

  private static long fixed(double value) {
    return value == 0 ? 0 : Math.max(1, Math.round(value * ONE));
  }

  private void addFixed(LocalDate date, String part, long value) throws Unreadable {
    Day day = days.get(date);
    datesRepeat |= day != null;
    if (day == null) {
      day = new Day();
      days.put(date, day);
      if (days.size() > Period.MOST_YEARS * 366) {
        throw new Unreadable("its dates are past the limit of " + Period.MOST_YEARS + " years");
      }
    }
    hasFractions |= value % ONE != 0;
    day.sum += value;
    sum += value;
    if (rounded(day.sum) > Integer.MAX_VALUE) {
      throw new Unreadable(
          "the count for " + date + " is past the limit of " + Wording.number(Integer.MAX_VALUE));
    }
    if (value > 0 && !part.isEmpty()) {
      day.parts.merge(part, value, Long::sum);
    }
  }

  boolean datesRepeat() {
    return datesRepeat;
  }

  /** What is skipped or rounded is added to {@code doubts}. */
  Tally tally(List<String> doubts) throws Unreadable {
    settleTotals(doubts);
    Tally tally = new Tally();
    for (Map.Entry<LocalDate, Day> entry : days.entrySet()) {
      share(entry.getKey(), entry.getValue(), tally);
    }
    if (hasFractions) {
      doubts.add("fractions are summed by day and rounded, and an active day stays at least 1");
    }
    return tally;
  }

  private static long rounded(long value) {
    return value == 0 ? 0 : Math.max(1, (value + ONE / 2) / ONE);
  }

  /** Rounds the day, and then its parts by their largest remainders, so that they add up to it. */
  private static void share(LocalDate date, Day day, Tally tally) {
    List<Map.Entry<String, Long>> parts = new ArrayList<>(day.parts.entrySet());
    long unplaced = day.sum;
    long spare = rounded(day.sum);
    for (long value : day.parts.values()) {
      unplaced -= value;
      spare -= value / ONE;
    }
    spare -= unplaced / ONE;
    parts.add(Map.entry("", unplaced));
    parts.sort(
        Comparator.<Map.Entry<String, Long>>comparingLong(part -> -(part.getValue() % ONE))
            .thenComparing(Map.Entry::getKey));
    for (Map.Entry<String, Long> part : parts) {
      int count = (int) (part.getValue() / ONE + (spare-- > 0 ? 1 : 0));
      if (part.getKey().isEmpty()) {
        tally.add(date, count);
      } else {
        tally.add(date, part.getKey(), count);
      }
    }
  }

  /** A total covers its day, the whole table, or the rows up to its like above or below. */
  private void settleTotals(List<String> doubts) throws Unreadable {
    Map<String, List<Total>> byLabel = new HashMap<>();
    totals.forEach(
        total -> byLabel.computeIfAbsent(total.label(), key -> new ArrayList<>()).add(total));
    List<Total> kept = new ArrayList<>();
    List<Total> skipped = new ArrayList<>();
    for (List<Total> alike : byLabel.values()) {
      for (int i = 0; i < alike.size(); i++) {
        Total total = alike.get(i);
        Day day = days.get(total.day());
        List<Long> covered =
            List.of(
                day == null ? 0 : day.sum,
                sum,
                total.above() - (i == 0 ? 0 : alike.get(i - 1).above()),
                (i + 1 == alike.size() ? sum : alike.get(i + 1).above()) - total.above());
        (total.value() > 0 && covered.contains(total.value()) ? skipped : kept).add(total);
      }
    }
    for (Total total : kept) {
      addFixed(total.day(), total.part(), total.value());
    }
    kept.removeIf(total -> total.value() == 0);
    if (!skipped.isEmpty()) {
      doubts.add("a total of other rows is skipped, " + where(skipped));
    }
    if (!kept.isEmpty()) {
      doubts.add("a \"Total\" that is not the sum of other rows is counted, " + where(kept));
    }
  }

  private static String where(List<Total> totals) {
    long first = totals.stream().mapToLong(Total::line).min().orElseThrow();
    return totals.size() == 1
        ? "on line " + first
        : "in " + Wording.counted(totals.size(), "row") + " from line " + first;
  }
}
