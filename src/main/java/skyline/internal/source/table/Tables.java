package skyline.internal.source.table;

import static skyline.internal.job.option.SourceOptions.DATE_COLUMN;
import static skyline.internal.job.option.SourceOptions.SHEET;
import static skyline.internal.job.option.SourceOptions.UNIT;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import skyline.internal.calendar.Phrases;
import skyline.internal.calendar.Spellings;
import skyline.internal.calendar.Unit;
import skyline.internal.calendar.Wording;
import skyline.internal.job.Job;
import skyline.internal.source.contract.Activity;
import skyline.internal.source.contract.SourceKeys;
import skyline.internal.source.contract.SourceRequest;
import skyline.internal.source.contract.Units;
import skyline.internal.source.sheet.Sheet;
import skyline.internal.source.text.Document;
import skyline.internal.source.text.TwoReadings;
import skyline.internal.source.text.TwoReadings.Choice;
import skyline.internal.source.text.Unreadable;

/** Reads a file's table, or those of its sheets that are meant. */
public final class Tables {
  private Tables() {}

  /** Text, which holds one. */
  public static Activity read(Document content, SourceRequest request) throws IOException {
    return read(Head.ofText(content, request.job().find(DATE_COLUMN)), "", request);
  }

  public static Activity read(List<Sheet> sheets, SourceRequest request) throws IOException {
    List<Head> heads = chosen(sheets, request.job());
    List<Activity> read = new ArrayList<>();
    for (Head head : heads) {
      String where = sheets.size() == 1 ? "" : "in " + Wording.quoted(head.sheet.name()) + ", ";
      read.add(read(head, where, request));
    }
    return read.size() == 1 ? read.get(0) : sum(read, request);
  }

  private static Activity read(Head head, String where, SourceRequest request) throws IOException {
    try {
      return new Table(head, request).read();
    } catch (TwoReadings e) {
      throw e.about(where, head.sample());
    } catch (Unreadable e) {
      throw where.isEmpty() ? e : new Unreadable(where + e.getMessage());
    }
  }

  private static List<Head> chosen(List<Sheet> sheets, Job job) throws IOException {
    String typed = sheets.get(0).name().isEmpty() ? null : job.find(SHEET);
    Sheet named = typed == null ? null : find(typed, sheets);
    if (named != null) {
      return List.of(new Head(named, job.find(DATE_COLUMN)));
    }
    String lack =
        typed == null || typed.equalsIgnoreCase("all")
            ? null
            : "it has no sheet " + Wording.quoted(typed);
    List<Sheet> shown = sheets.stream().filter(sheet -> !sheet.isHidden()).toList();
    List<Head> dated = dated(shown, job);
    if (dated.isEmpty()) {
      refuseHiddenOrUnknown(sheets, lack, job);
      // Reading the first names what it lacks.
      return List.of(new Head((shown.isEmpty() ? sheets : shown).get(0), job.find(DATE_COLUMN)));
    }
    if (typed == null ? dated.size() == 1 : lack == null) {
      return dated;
    }
    List<Choice> choices = choices(dated, sheets);
    choices.add(new Choice("sheet", "all", "to sum them"));
    String doubt = lack == null ? "several of its sheets hold dated rows" : lack;
    throw new TwoReadings(0, doubt, choices).about("", dated.get(0).sample());
  }

  private static void refuseHiddenOrUnknown(List<Sheet> sheets, @Nullable String lack, Job job)
      throws IOException {
    List<Head> hidden = dated(sheets.stream().filter(Sheet::isHidden).toList(), job);
    if (!hidden.isEmpty()) {
      String doubt = lack == null ? "only hidden sheets hold dated rows" : lack;
      throw new TwoReadings(0, doubt, choices(hidden, sheets)).about("", hidden.get(0).sample());
    }
    if (lack != null) {
      throw new Unreadable(lack + "; leave out `sheet`");
    }
  }

  private static List<Head> dated(List<Sheet> sheets, Job job) throws IOException {
    List<Head> dated = new ArrayList<>();
    for (Sheet sheet : sheets) {
      Head head = new Head(sheet, job.find(DATE_COLUMN));
      if (head.hasDatedRows()) {
        dated.add(head);
      }
    }
    return dated;
  }

  private static List<Choice> choices(List<Head> heads, List<Sheet> sheets) {
    List<Choice> choices = new ArrayList<>();
    for (Head head : heads.subList(0, Math.min(heads.size(), Table.MOST_OFFERED))) {
      String name = head.sheet.name();
      boolean isFound = head.sheet.equals(find(name, sheets));
      choices.add(Choice.named("sheet", name, sheets.indexOf(head.sheet) + 1, isFound));
    }
    return choices;
  }

  /** A name wins over a number, since sheets are often called "2024". */
  private static @Nullable Sheet find(String typed, List<Sheet> sheets) {
    String name = Spellings.folded(typed);
    return Stream.concat(
            sheets.stream().filter(sheet -> Spellings.folded(sheet.name()).equals(name)),
            sheets.stream()
                .filter(sheet -> Integer.toString(sheets.indexOf(sheet) + 1).equals(name)))
        .findFirst()
        .orElse(null);
  }

  private static Activity sum(List<Activity> sheets, SourceRequest request) {
    List<String> doubts = new ArrayList<>();
    Unit unit = Units.unify(sheets, request.job().find(UNIT), doubts::add);
    List<String> notes = new ArrayList<>();
    for (Activity sheet : sheets) {
      notes.add(
          Phrases.english().total(sheet.counts().total(), unit) + " from " + sheet.via() + ".");
      notes.addAll(sheet.remarks().notes());
    }
    return new Activity(Activity.sum(sheets), Wording.counted(sheets.size(), "sheet"))
        .in(unit)
        .with(SourceKeys.ofSum(sheets, request.filter().keys()))
        .noting(notes)
        .doubting(doubts);
  }
}
