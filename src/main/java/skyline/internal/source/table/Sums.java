package skyline.internal.source.table;

import static skyline.internal.job.option.SourceOptions.READ_AS;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import skyline.internal.calendar.Amount;
import skyline.internal.calendar.Tally;
import skyline.internal.calendar.Wording;
import skyline.internal.job.Job;
import skyline.internal.job.value.ReadAs;
import skyline.internal.source.text.TwoReadings;
import skyline.internal.source.text.TwoReadings.Choice;

/** Sums a table's rows by day and part, and settles those that say that they are totals. */
final class Sums {
  /** A total of rounded figures is this near to their sum. */
  private static final double NEAR = 0.01;

  /** A dated row that says "Total", with the sum of the plain rows above it. */
  private record Total(
      long line,
      boolean mayBeName,
      LocalDate day,
      @Nullable String part,
      Amount value,
      Amount above) {}

  final Tally tally = new Tally();
  private final Map<LocalDate, int[]> rowsByDay = new HashMap<>();
  private final List<Total> totals = new ArrayList<>();
  private Amount last = Amount.ZERO;
  private boolean falls;
  private boolean rises;
  Amount sum = Amount.ZERO;
  int rows;

  boolean alwaysRises = true;

  void add(LocalDate day, @Nullable String part, Amount value) {
    int step = rows++ == 0 ? 0 : value.compareTo(last);
    alwaysRises &= (step > 0 || rows == 1) && value.isWhole() && !value.isZero();
    rises |= step > 0;
    falls |= step < 0;
    last = value;
    sum = sum.plus(value);
    rowsByDay.computeIfAbsent(day, unseen -> new int[1])[0]++;
    tally.add(day, part, value);
  }

  boolean datesRepeat() {
    return rows > rowsByDay.size();
  }

  boolean isOneWay() {
    return rises != falls;
  }

  /** Holds back a row that may be the total of others. */
  void addTotal(long line, String label, LocalDate day, @Nullable String part, Amount value) {
    tally.add(day, Amount.ZERO);
    if (!value.isZero()) {
      boolean mayBeName =
          !Vocabulary.TOTAL.has(label) || Vocabulary.key(label).matches("total|sum");
      totals.add(new Total(line, mayBeName, day, part, value, sum));
    }
  }

  /** Skips or counts the rows that were held back, and says which. Counted rows prove nothing. */
  List<String> settleTotals(Job job, boolean countsRows) throws TwoReadings {
    if (totals.isEmpty()) {
      return List.of();
    }
    boolean areSums =
        !countsRows
            && IntStream.range(0, totals.size()).allMatch(this::isSum)
            && totals.stream().anyMatch(total -> !total.mayBeName() || rowsOn(total.day()) > 1);
    String rows = Wording.counted(totals.size(), "row") + " labelled as a total";
    if (job.has(READ_AS, ReadAs.TOTALS) || (!job.has(READ_AS, ReadAs.NO_TOTALS) && areSums)) {
      return List.of("Skipped " + rows + ".");
    }
    if (!job.has(READ_AS, ReadAs.NO_TOTALS)
        && (countsRows || IntStream.range(0, totals.size()).anyMatch(this::mayBeSum))) {
      throw new TwoReadings(
          totals.get(0).line(),
          "a dated row says that it is a total, which may also be a name",
          Choice.of(ReadAs.TOTALS, "to skip such rows"),
          Choice.of(ReadAs.NO_TOTALS, "to count them"));
    }
    totals.forEach(total -> add(total.day(), total.part(), total.value()));
    return List.of("Counted " + rows + ".");
  }

  /** A label that may be a name, as "Total" or "Total Body" may, must be the sum of its own day. */
  private boolean isSum(int index) {
    Total total = totals.get(index);
    return covered(index)
        .limit(total.mayBeName() ? 1 : Long.MAX_VALUE)
        .anyMatch(total.value()::equals);
  }

  private boolean mayBeSum(int index) {
    Total total = totals.get(index);
    return (rowsOn(total.day()) > 1 && total.value().exceeds(tally.count(total.day())))
        || covered(index).anyMatch(sum -> Math.abs(sum.shareOf(total.value()) - 1) <= NEAR);
  }

  /** What it could be the total of: its day, all rows, or those up to another total or an end. */
  private Stream<Amount> covered(int index) {
    Total total = totals.get(index);
    Amount before = index == 0 ? Amount.ZERO : totals.get(index - 1).above();
    Amount after = index == totals.size() - 1 ? sum : totals.get(index + 1).above();
    Amount above = total.above();
    return Stream.of(tally.count(total.day()), sum, above, above.minus(before), after.minus(above));
  }

  private int rowsOn(LocalDate day) {
    return rowsByDay.getOrDefault(day, new int[1])[0];
  }
}
