package skyline.internal.source.table;

import static java.util.Objects.requireNonNull;
import static skyline.internal.job.option.SourceOptions.COUNT_COLUMN;
import static skyline.internal.job.option.SourceOptions.DATE_COLUMN;
import static skyline.internal.job.option.SourceOptions.READ_AS;
import static skyline.internal.job.option.SourceOptions.UNIT;

import java.io.IOException;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import skyline.internal.calendar.Amount;
import skyline.internal.calendar.Formulas;
import skyline.internal.calendar.Tally;
import skyline.internal.calendar.Wording;
import skyline.internal.job.Job;
import skyline.internal.job.value.ReadAs;
import skyline.internal.report.Failure;
import skyline.internal.source.contract.Activity;
import skyline.internal.source.contract.SourceRequest;
import skyline.internal.source.date.DateOrders;
import skyline.internal.source.date.DateReader;
import skyline.internal.source.sheet.SheetRow;
import skyline.internal.source.text.TwoReadings;
import skyline.internal.source.text.TwoReadings.Choice;
import skyline.internal.source.text.Unreadable;

/** Reads one table with a row per day or a row per event, if it has only one reading. */
final class Table {
  static final int MOST_OFFERED = 30;

  final Survey survey;
  final SourceRequest request;
  private final Job job;
  final DateColumns dates;
  final CountColumns counts;
  final @Nullable TableColumn part;
  private final Map<TableColumn, Predicate<String>> conditions = new HashMap<>();
  final Set<String> filteredBy = new HashSet<>();

  Table(Head head, SourceRequest request) throws IOException {
    this.request = request;
    job = request.job();
    survey = Survey.of(head, job.find(COUNT_COLUMN));
    dates = new DateColumns(survey, job.find(DATE_COLUMN));
    part = request.by() == null ? null : TableColumn.find(request.by(), survey.columns);
    for (String key : request.filter().keys()) {
      TableColumn column = TableColumn.find(key, survey.columns);
      if (column != null) {
        conditions.merge(column, request.filter().on(key), Predicate::and);
        filteredBy.add(key);
      }
    }
    List<TableColumn> keys = new ArrayList<>(conditions.keySet());
    keys.add(part);
    counts = new CountColumns(survey, dates, job.find(COUNT_COLUMN), keys, expectsMeasure(job));
  }

  /** Whether the options speak of kilometres, hours or the like, which rows are not. */
  private static boolean expectsMeasure(Job job) {
    return (job.has(UNIT) && job.get(UNIT).isMeasure())
        || job.has(READ_AS, ReadAs.H_MM)
        || job.has(READ_AS, ReadAs.M_SS);
  }

  Activity read() throws IOException {
    if (!dates.rivals.isEmpty() || counts.isInDoubt) {
      throw choices(counts.isInDoubt);
    }
    return DateOrders.settle(request.boundary(), job, reader -> new RowSummer(this, reader).read());
  }

  /** The refusal that asks about the dates, the counts or both. */
  TwoReadings choices(boolean ofCounts) throws IOException {
    List<TwoReadings.Question> questions = new ArrayList<>();
    if (!dates.rivals.isEmpty()) {
      List<TableColumn> working = dates.rivals.stream().filter(DateColumns::wouldWork).toList();
      List<Choice> choices = choices("dateColumn", working.isEmpty() ? dates.rivals : working);
      questions.add(new TwoReadings.Question("it has several columns of dates", choices));
    }
    if (ofCounts) {
      List<Choice> choices = choices("countColumn", summable());
      choices.add(new Choice("countColumn", "rows", "to count each row as one"));
      questions.add(new TwoReadings.Question("it does not say what to count", choices));
      counts.rivals.stream()
          .filter(counts::holdsQuantities)
          .flatMap(column -> column.cells(CellKind.QUANTITY))
          .findFirst()
          .map(Wording::quoted)
          .map(cell -> "to sum amounts such as " + cell + ", write them as plain numbers")
          .ifPresent(advice -> questions.add(new TwoReadings.Question(advice, List.of())));
    }
    return new TwoReadings(0, questions);
  }

  private List<Choice> choices(String option, List<TableColumn> columns) {
    return new ArrayList<>(
        columns.stream().limit(MOST_OFFERED).map(c -> c.choice(option, survey.columns)).toList());
  }

  /** Tries all the rivals in one pass. One that only needs its spelling settled still works. */
  private List<TableColumn> summable() throws IOException {
    Map<TableColumn, AmountReader> open = new HashMap<>();
    Map<TableColumn, Tally> sums = new LinkedHashMap<>();
    for (TableColumn column : counts.rivals.stream().limit(2L * MOST_OFFERED).toList()) {
      open.put(column, amountsIn(column));
      sums.put(column, new Tally());
    }
    DateReader reader = DateReader.inAnyOrder();
    survey.forEachRow(
        row -> {
          LocalDate day = reader.read(dates.of(row));
          if (day == null || !isWanted(row)) {
            return;
          }
          for (TableColumn column : List.copyOf(open.keySet())) {
            survey.requireAligned(row, column.index);
            try {
              requireNonNull(sums.get(column)).add(day, requireNonNull(open.get(column)).of(row));
            } catch (TwoReadings e) {
              open.remove(column);
            } catch (Unreadable | Failure e) {
              open.remove(column);
              sums.remove(column);
            }
          }
        });
    sums.values().removeIf(sum -> sum.days().stream().map(sum::count).anyMatch(Amount::isNegative));
    return List.copyOf(sums.keySet());
  }

  AmountReader amountsIn(TableColumn column) {
    return new AmountReader(column, dates.first, survey.head.sheet.separator(), job);
  }

  /** Every condition is asked, so that the filter sees all the values there are. */
  boolean isWanted(SheetRow row) {
    if (conditions.isEmpty()) {
      return true;
    }
    boolean isWanted = true;
    for (Map.Entry<TableColumn, Predicate<String>> condition : conditions.entrySet()) {
      isWanted &= condition.getValue().test(Formulas.unescaped(row.cell(condition.getKey().index)));
    }
    return isWanted;
  }
}
