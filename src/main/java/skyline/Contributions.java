package skyline;

import static skyline.internal.job.option.SourceOptions.BY;
import static skyline.internal.job.option.SourceOptions.UNIT;

import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import skyline.internal.calendar.Amount;
import skyline.internal.calendar.Calendar;
import skyline.internal.calendar.Caption;
import skyline.internal.calendar.DateRange;
import skyline.internal.calendar.Part;
import skyline.internal.calendar.Parts;
import skyline.internal.calendar.Period;
import skyline.internal.calendar.Tally;
import skyline.internal.calendar.Unit;
import skyline.internal.calendar.Wording;
import skyline.internal.job.Job;
import skyline.internal.output.FileNames;
import skyline.internal.report.Failure;
import skyline.internal.source.LoadedCalendar;

/** Somebody's count, or exact amount, for each day of a period. Immutable. */
public final class Contributions {

  private final LoadedCalendar loaded;

  /** What it was read with, so that no file that was read is overwritten. */
  private final Job query;

  Contributions(LoadedCalendar loaded, Job query) {
    this.loaded = loaded;
    this.query = query;
  }

  /**
   * A calendar from the map's first day to its last. A day that it leaves out is idle.
   *
   * @throws UsageException if it is empty, holds a count below zero, or spans over 100 years
   */
  public static Contributions of(String name, Map<LocalDate, Integer> counts) {
    return from(name, null, Map.of(Part.OTHER, counts), BigDecimal::valueOf);
  }

  /** As {@link #of}, for amounts that may have a fraction. Nine decimals are kept. */
  public static Contributions ofAmounts(String name, Map<LocalDate, BigDecimal> amounts) {
    return from(name, null, Map.of(Part.OTHER, amounts), amount -> amount);
  }

  /**
   * As {@link #of}, with each day split into parts.
   *
   * @param by what tells the parts apart, as in "language"
   * @param parts each part's counts, by its name
   */
  public static Contributions ofParts(
      String name, String by, Map<String, Map<LocalDate, Integer>> parts) {
    return from(name, SkylineException.translating(() -> BY.parse(by)), parts, BigDecimal::valueOf);
  }

  /** As {@link #ofParts}, for amounts that may have a fraction. */
  public static Contributions ofPartAmounts(
      String name, String by, Map<String, Map<LocalDate, BigDecimal>> parts) {
    return from(name, SkylineException.translating(() -> BY.parse(by)), parts, amount -> amount);
  }

  private static <N> Contributions from(
      String givenName,
      @Nullable String by,
      Map<String, Map<LocalDate, N>> parts,
      Function<N, BigDecimal> exact) {
    String name = Wording.oneLine(givenName, Wording.LONGEST_NAME);
    Tally tally = new Tally();
    try {
      parts.forEach(
          (part, counts) -> {
            if (part.isBlank()) {
              throw new Failure("give each part a name");
            }
            tally.declare(part.strip(), null);
            counts.forEach(
                (day, count) -> tally.add(day, part.strip(), amount(day, exact.apply(count))));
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
    Parts split = by == null ? null : Parts.of(by, tally, range);
    return new Contributions(
        new LoadedCalendar(
            new Calendar(name, range, tally::count, Unit.CONTRIBUTIONS, split, today, ""),
            name,
            Caption.of(range, today),
            Caption.slug(range, today),
            "a map",
            List.of(),
            List.of(),
            LoadedCalendar.OtherDays.UNKNOWN),
        Job.DEFAULT);
  }

  private static Amount amount(LocalDate day, BigDecimal count) {
    if (count.signum() < 0 || count.compareTo(Amount.MOST.exact()) > 0) {
      String most = Wording.total(Amount.MOST);
      throw new Failure(
          "the count for " + day + " is " + count + "; give zero or more, up to " + most);
    }
    return Amount.of(count);
  }

  /** The same numbers, called something else, as in "km". Nothing is converted. */
  public Contributions withUnit(String words) {
    Calendar renamed = loaded.calendar().in(SkylineException.translating(() -> UNIT.parse(words)));
    return new Contributions(loaded.with(renamed), query);
  }

  /** Whose they are: a login, or a file's or a folder's name. */
  public String name() {
    return loaded.calendar().name();
  }

  /** What is counted, as in "contributions". */
  public String unit() {
    return loaded.calendar().unit().words();
  }

  /**
   * The sum of all the days, as a whole count.
   *
   * @throws UsageException if it has a fraction, which {@link #totalAmount} gives
   */
  public long total() {
    return whole(loaded.calendar().total(), "totalAmount()");
  }

  /** The exact sum of all the days. Like every amount, it has no zeros after its last decimal. */
  public BigDecimal totalAmount() {
    return loaded.calendar().total().exact();
  }

  /**
   * Every day of the period, idle ones included, in a new map.
   *
   * @throws UsageException if a day has a fraction, which {@link #amounts} gives
   */
  public SortedMap<LocalDate, Integer> days() {
    return eachDay(count -> (int) whole(count, "amounts()"));
  }

  /** As {@link #days}, with any fractions. */
  public SortedMap<LocalDate, BigDecimal> amounts() {
    return eachDay(Amount::exact);
  }

  /**
   * The day's count in each part, largest first, in a new map. Empty where there are no parts.
   *
   * @throws UsageException if a part has a fraction, which {@link #partAmountsOn} gives
   */
  public Map<String, Integer> partsOn(LocalDate day) {
    return eachPart(day, count -> (int) whole(count, "partAmountsOn(day)"));
  }

  /** As {@link #partsOn}, with any fractions. */
  public Map<String, BigDecimal> partAmountsOn(LocalDate day) {
    return eachPart(day, Amount::exact);
  }

  private <N> SortedMap<LocalDate, N> eachDay(Function<Amount, N> number) {
    SortedMap<LocalDate, N> days = new TreeMap<>();
    Calendar calendar = loaded.calendar();
    calendar.range().days().forEach(day -> days.put(day, number.apply(calendar.count(day))));
    return days;
  }

  private <N> Map<String, N> eachPart(LocalDate day, Function<Amount, N> number) {
    Map<String, N> counts = new LinkedHashMap<>();
    Parts parts = loaded.calendar().parts();
    if (parts != null) {
      parts.on(day).forEach(share -> counts.put(share.part(), number.apply(share.count())));
    }
    return counts;
  }

  private static long whole(Amount amount, String exactCall) {
    if (!amount.isWhole()) {
      throw new UsageException(amount + " is no whole count; call " + exactCall, null);
    }
    return amount.whole();
  }

  /** A safe name for a file, without its extension, as in "octocat-2024-skyline". */
  public String fileStem() {
    return FileNames.stem(loaded);
  }

  LoadedCalendar loaded() {
    return loaded;
  }

  Job query() {
    return query;
  }
}
