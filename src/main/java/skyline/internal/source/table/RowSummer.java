package skyline.internal.source.table;

import static java.util.Objects.requireNonNullElse;
import static skyline.internal.job.option.SourceOptions.COUNT_COLUMN;
import static skyline.internal.job.option.SourceOptions.DATE_COLUMN;
import static skyline.internal.job.option.SourceOptions.READ_AS;
import static skyline.internal.job.option.SourceOptions.UNIT;

import java.io.IOException;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import skyline.internal.calendar.Amount;
import skyline.internal.calendar.Formulas;
import skyline.internal.calendar.Part;
import skyline.internal.calendar.Unit;
import skyline.internal.calendar.Wording;
import skyline.internal.job.Job;
import skyline.internal.job.value.ReadAs;
import skyline.internal.source.contract.Activity;
import skyline.internal.source.contract.SourceKeys;
import skyline.internal.source.date.DateReader;
import skyline.internal.source.sheet.SheetRow;
import skyline.internal.source.text.CellWords;
import skyline.internal.source.text.Counts;
import skyline.internal.source.text.TwoReadings;
import skyline.internal.source.text.TwoReadings.Choice;
import skyline.internal.source.text.Unreadable;

/** One way through a table's rows, with day and month in one order. */
final class RowSummer {
  private final Table table;
  private final Survey survey;
  private final Job job;
  private final DateColumns dates;
  private final DateReader reader;
  private final Sums sums = new Sums();
  private final @Nullable TableColumn summed;
  private final @Nullable AmountReader amounts;
  private final List<TableColumn> withTotals;
  private @Nullable LocalDate above;
  private int undated;

  RowSummer(Table table, DateReader reader) {
    this.table = table;
    survey = table.survey;
    job = table.request.job();
    dates = table.dates;
    summed = table.counts.summed;
    amounts = summed == null ? null : table.amountsIn(summed);
    this.reader = reader;
    // An event's own time makes it no total.
    boolean isOfEvents = summed == null && table.counts.isLog && !job.has(READ_AS, ReadAs.TOTALS);
    withTotals = survey.columns.stream().filter(c -> !isOfEvents && c.mayHoldTotals()).toList();
  }

  Activity read() throws IOException {
    survey.forEachRow(this::add);
    List<String> notes = new ArrayList<>(sums.settleTotals(job, summed == null));
    if (sums.tally.days().isEmpty()) {
      throw new Unreadable(
          survey.lastDatedLine == 0 && undated == 0
              ? "it has a header but no rows"
              : dates.first.name + " holds no dates; set `dateColumn` to another column");
    }
    if (summed != null && summed.filled() == 0) {
      String advice = "fill " + summed.name + ", or set `countColumn` to another";
      throw new Unreadable("its column of counts is empty; " + advice);
    }
    if (table.counts.isInDoubtAfter(sums)) {
      throw table.choices(true);
    }
    if (amounts != null && amounts.readsMinutesAndSeconds) {
      notes.add(
          "Durations with one colon are read as minutes and seconds; `readAs` h:mm reads hours.");
    }
    if (undated > 0) {
      String rows = Wording.counted(undated, "row");
      notes.add("Skipped " + rows + " with no date in " + dates.first.name + ".");
    }
    if (survey.endLine < Long.MAX_VALUE) {
      notes.add("Of its several tables, the one from line " + survey.header.line() + " is read.");
    }
    if (summed == null && !job.has(COUNT_COLUMN) && !table.counts.rivals.isEmpty()) {
      notes.add("Each row counts as one; `countColumn` sums a column instead.");
    }
    return activity(notes);
  }

  private Activity activity(List<String> notes) throws Unreadable {
    String sheet = survey.head.sheet.name();
    String via =
        (sheet.isEmpty() ? "a table" : "the table " + Wording.quoted(sheet))
            + (" (dates from " + dates.first.name + ", ")
            + (summed == null ? "rows counted)" : "counts from " + summed.name + ")");
    Unit unit = amounts == null ? Unit.ENTRIES : amounts.unit();
    if (amounts != null && amounts.holdsDurations) {
      unit = requireNonNullElse(job.find(UNIT), Unit.MINUTES);
      if (unit.milliseconds() == 0) {
        throw new Unreadable("it holds durations, so `unit` must be hours, minutes or seconds");
      }
      sums.tally.convert(Unit.SECONDS, unit);
    }
    String by = table.part == null ? null : Formulas.unescaped(table.part.key());
    List<String> offered =
        survey.columns.stream()
            .filter(column -> !column.equals(dates.first) && !column.equals(summed))
            .map(TableColumn::key)
            .distinct()
            .toList();
    SourceKeys keys = new SourceKeys(by, table.filteredBy, offered, true);
    return new Activity(sums.tally, via).in(unit).with(keys).noting(notes);
  }

  private void add(SheetRow row) throws Unreadable {
    LocalDate day = reader.read(dates.of(row));
    day = day == null ? dayOfUndated(row) : day;
    if (day == null) {
      return;
    }
    above = day;
    if (!table.isWanted(row)) {
      sums.tally.add(day, Amount.ZERO);
      return;
    }
    Amount value = valueOf(row);
    for (TableColumn column : withTotals) {
      String label = row.cell(column.index);
      // Counted rows have no sum by which to tell a total from "Total Recall".
      if (summed == null ? Vocabulary.TOTAL.has(label) : Vocabulary.mentionsTotal(label)) {
        sums.addTotal(row.line(), label, day, partOf(row), value);
        return;
      }
    }
    sums.add(day, partOf(row), value);
  }

  private Amount valueOf(SheetRow row) throws Unreadable {
    if (summed == null || amounts == null) {
      return Amount.ONE;
    }
    survey.requireAligned(row, summed.index);
    return amounts.of(row);
  }

  private @Nullable String partOf(SheetRow row) throws Unreadable {
    TableColumn part = table.part;
    if (part == null) {
      return null;
    }
    String name = Formulas.unescaped(row.cell(part.index));
    if (name.indexOf('\ufffd') >= 0) {
      throw Unreadable.ofText(row.line(), name, "is not a name");
    }
    return name.isEmpty() ? Part.OTHER : name;
  }

  /** Null for a row to skip. */
  private @Nullable LocalDate dayOfUndated(SheetRow row) throws Unreadable {
    String cell = row.cell(dates.first.index);
    boolean mayFollow = above != null && cell.isEmpty();
    if (mayFollow && job.has(READ_AS, ReadAs.DATE_ABOVE) && !isRemark(row) && !isTotal(row)) {
      return above;
    }
    if (!Head.isAside(row) && !Vocabulary.TOTAL.hasWordOf(cell) && !survey.isHeader(row)) {
      skipOrRefuse(row, cell, mayFollow);
    }
    return null;
  }

  private void skipOrRefuse(SheetRow row, String cell, boolean mayFollow) throws Unreadable {
    boolean isSkipped = job.has(READ_AS, ReadAs.SKIP_UNDATED);
    if (Counts.isDigit(cell, 0) || (!isSkipped && cell.chars().anyMatch(Character::isDigit))) {
      throw DateReader.notADate(row.line(), dates.of(row));
    }
    if (table.isWanted(row) && !addsNothing(row) && !isTotal(row)) {
      if (!isSkipped && (!job.has(DATE_COLUMN) || dates.all.size() < 2)) {
        throw undated(row, mayFollow);
      }
      undated++;
    }
  }

  private boolean isRemark(SheetRow row) {
    return survey.isHeader(row) || (Head.isAside(row) && !Vocabulary.TOTAL.has(row.lead()));
  }

  /** Under either reading, as a footnote does. */
  private boolean addsNothing(SheetRow row) {
    return summed != null && CellKind.ofWord(row.cell(summed.index)) == CellKind.EMPTY;
  }

  /** Whether it lies below all the dated rows and is their sum. It may have no label. */
  private boolean isTotal(SheetRow row) throws Unreadable {
    return summed != null
        && row.line() > survey.lastDatedLine
        && sums.rows > 1
        && (Head.isAside(row)
            || row.filled().stream().allMatch(c -> Counts.isNumber(c) || CellWords.isClock(c)))
        && valueOf(row).equals(sums.sum);
  }

  private TwoReadings undated(SheetRow row, boolean mayFollow) {
    String doubt = "the row with " + Wording.quoted(row.lead()) + " has no date";
    Choice skip = Choice.of(ReadAs.SKIP_UNDATED, "to skip such rows");
    Choice follow = Choice.of(ReadAs.DATE_ABOVE, "to date it as the row above");
    List<Choice> choices = mayFollow ? List.of(follow, skip) : List.of(skip);
    return new TwoReadings(row.line(), doubt, choices);
  }
}
