package skyline;

import java.time.LocalDate;
import java.time.ZoneId;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import skyline.internal.calendar.Calendar;
import skyline.internal.calendar.Caption;
import skyline.internal.calendar.DateRange;
import skyline.internal.calendar.Part;
import skyline.internal.calendar.Parts;
import skyline.internal.calendar.Period;
import skyline.internal.calendar.Tally;
import skyline.internal.calendar.Unit;
import skyline.internal.calendar.Wording;
import skyline.internal.output.FileNames;
import skyline.internal.report.Failure;
import skyline.internal.source.LoadedCalendar;

/** Somebody's count for each day of a period. Immutable. */
public final class Contributions {
  private static final int LONGEST_NAME = 100;

  private final LoadedCalendar loaded;
  private final List<String> inputs;

  Contributions(LoadedCalendar loaded, List<String> inputs) {
    this.loaded = loaded;
    this.inputs = inputs;
  }

  /**
   * A calendar from the map's first day to its last. A day that it leaves out is idle.
   *
   * @throws UsageException if it is empty, holds a count below zero, or spans over 100 years
   */
  public static Contributions of(String name, Map<LocalDate, Integer> counts) {
    return from(name, null, Map.of(Part.OTHER, counts));
  }

  /**
   * As {@link #of}, with each day split into parts.
   *
   * @param by what tells the parts apart, as in "language"
   * @param parts each part's counts, by its name
   */
  public static Contributions ofParts(
      String name, String by, Map<String, Map<LocalDate, Integer>> parts) {
    return from(name, Values.words("by", by), parts);
  }

  private static Contributions from(
      String givenName, @Nullable String by, Map<String, Map<LocalDate, Integer>> parts) {
    String name = Wording.oneLine(givenName, LONGEST_NAME);
    Tally tally = new Tally();
    try {
      parts.forEach(
          (part, counts) -> {
            tally.declare(Values.words("parts", part), null);
            counts.forEach(
                (day, count) -> {
                  if (count < 0) {
                    throw new Failure(
                        "the count for " + day + " is " + count + "; give zero or more");
                  }
                  tally.add(day, part, count);
                });
          });
    } catch (Failure e) {
      throw new UsageException(String.valueOf(e.getMessage()), e);
    }
    DateRange range =
        tally
            .span()
            .filter(span -> !Period.isTooLong(span))
            .orElseThrow(
                () ->
                    new UsageException(
                        "give at least one day, and at most " + Period.MOST_YEARS + " years",
                        null));
    LocalDate today = LocalDate.now(ZoneId.systemDefault());
    Calendar calendar =
        new Calendar(
            name,
            range,
            tally::count,
            Unit.CONTRIBUTIONS,
            by == null ? null : Parts.of(by, tally, range),
            range.last().equals(today));
    return new Contributions(
        new LoadedCalendar(
            calendar,
            name,
            Caption.of(range, today),
            Caption.slug(range, today),
            "a map",
            List.of()),
        List.of());
  }

  /** The same counts of something else, as in "km". */
  public Contributions withUnit(String words) {
    Calendar old = loaded.calendar();
    Calendar renamed =
        new Calendar(
            old.name(), old.range(), old::count, Values.unit(words), old.parts(), old.isOngoing());
    return new Contributions(
        new LoadedCalendar(
            renamed, loaded.label(), loaded.caption(), loaded.slug(), loaded.via(), loaded.notes()),
        inputs);
  }

  /** Whose they are: a login, or a file's or a folder's name. */
  public String name() {
    return loaded.calendar().name();
  }

  /** What is counted, as in "contributions". */
  public String unit() {
    return loaded.calendar().unit().words();
  }

  /** The sum of all the days. */
  public long total() {
    return loaded.calendar().total();
  }

  /** Every day of the period, idle ones included, in a new map. */
  public SortedMap<LocalDate, Integer> days() {
    SortedMap<LocalDate, Integer> days = new TreeMap<>();
    loaded.calendar().range().days().forEach(day -> days.put(day, loaded.calendar().count(day)));
    return days;
  }

  /** The day's count in each part, largest first, in a new map. Empty where there are no parts. */
  public Map<String, Integer> partsOn(LocalDate day) {
    Map<String, Integer> counts = new LinkedHashMap<>();
    Parts parts = loaded.calendar().parts();
    if (parts != null) {
      parts.on(day).forEach(share -> counts.put(share.part(), share.count()));
    }
    return counts;
  }

  /** A safe name for a file, without its extension, as in "octocat-2024-skyline". */
  public String fileStem() {
    return FileNames.stem(name(), loaded.slug());
  }

  LoadedCalendar loaded() {
    return loaded;
  }

  List<String> inputs() {
    return inputs;
  }
}
