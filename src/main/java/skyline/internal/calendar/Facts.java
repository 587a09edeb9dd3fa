package skyline.internal.calendar;

import java.time.LocalDate;
import java.time.format.TextStyle;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import skyline.internal.calendar.Fact.Kind;

/** The facts that mean something: an empty calendar has no best day, nor one month a busiest. */
public final class Facts {
  /** Fewer days than this give each weekday a single turn, which makes no habit. */
  private static final int DAYS_FOR_A_WEEKDAY = 14;

  private static final int ACTIVE_DAYS_FOR_A_WEEKDAY = 7;
  private static final int SHORTEST_STREAK = 3;
  private static final int MONTHS_TOLD_SINGLY = 24;

  /** Of fewer years, the busiest is plain from the strips. */
  private static final int YEARS_FOR_A_BUSIEST = 3;

  private static final List<Kind> OF_A_PERSON =
      List.of(
          Kind.EARLIER_TOTAL,
          Kind.ROSE_MOST,
          Kind.BEST_DAY,
          Kind.BUSIEST_YEAR,
          Kind.ACTIVE_DAYS,
          Kind.LONGEST_STREAK,
          Kind.CURRENT_STREAK,
          Kind.BUSIEST_MONTH,
          Kind.BUSIEST_WEEKDAY);
  private static final List<Kind> OF_A_PROJECT =
      List.of(
          Kind.EARLIER_TOTAL,
          Kind.ROSE_MOST,
          Kind.PEOPLE,
          Kind.AGE,
          Kind.BUSIEST_YEAR,
          Kind.BUSIEST_MONTH,
          Kind.ACTIVE_DAYS,
          Kind.BEST_DAY);

  private final Calendar calendar;
  private final Phrases phrases;
  private final DateRange range;
  private final Map<Kind, Fact> all = new EnumMap<>(Kind.class);

  public Facts(Calendar calendar, Statistics stats, Phrases phrases) {
    this.calendar = calendar;
    this.phrases = phrases;
    range = calendar.range();
    List<LocalDate> active = new ArrayList<>(range.days());
    active.removeIf(day -> calendar.count(day).isZero());
    String noun = phrases.counted(active.size(), "active-days");
    add(Kind.ACTIVE_DAYS, phrases.number(active.size()), noun, active, active.size() < 2);
    addStreak(Kind.LONGEST_STREAK, stats.longestStreakStart(), stats.longestStreak());
    if (stats.currentStreak() > 0) {
      LocalDate start = active.get(active.size() - stats.currentStreak());
      addStreak(Kind.CURRENT_STREAK, start, stats.currentStreak());
    }
    if (!active.isEmpty()) {
      String best = phrases.briefly(stats.bestCount(), calendar.unit());
      LocalDate day = stats.bestDay();
      add(
          Kind.BEST_DAY,
          best,
          phrases.text("best-day-on", "date", phrases.date(day)),
          List.of(day),
          false);
      addBusiestMonth(stats);
      addBusiestWeekday(stats);
      addBusiestYear();
    }
    addAuthorship(calendar.details().authorship());
    Calendar earlier = calendar.details().earlier();
    if (earlier != null) {
      String when = phrases.text("in-period", "period", phrases.period(earlier));
      add(Kind.EARLIER_TOTAL, phrases.total(earlier.total()), when, earlier.range().days(), false);
      addRise(earlier);
    }
  }

  /** Those that suit the subject and are worth telling, the most telling first. */
  public List<Fact> usual() {
    boolean isProject = calendar.details().authorship().projectStart() != null;
    return of(isProject ? OF_A_PROJECT : OF_A_PERSON).stream()
        .filter(fact -> !fact.isFeeble())
        .toList();
  }

  /** In that order, less those that the calendar lacks. */
  public List<Fact> of(List<Kind> kinds) {
    return kinds.stream().map(all::get).filter(Objects::nonNull).toList();
  }

  private void add(Kind kind, String value, String caption, List<LocalDate> days, boolean feeble) {
    all.put(kind, new Fact(kind, value, caption, List.copyOf(days), null, feeble));
  }

  private void addStreak(Kind kind, LocalDate start, int length) {
    List<LocalDate> days =
        length == 0 ? List.of() : new DateRange(start, start.plusDays(length - 1)).days();
    add(
        kind,
        phrases.counted(length, "days"),
        phrases.text(kind.word()),
        days,
        length < SHORTEST_STREAK);
  }

  /** With its year, where the range holds another month of that name. */
  private void addBusiestMonth(Statistics stats) {
    DateRange month = stats.busiestMonth();
    LocalDate first = month.first().withDayOfMonth(1);
    boolean repeats =
        range.contains(first.plusYears(1)) || range.contains(first.minusMonths(11).minusDays(1));
    String name =
        repeats
            ? phrases.notation().monthAndYear(first)
            : phrases.notation().month(first.getMonth(), TextStyle.FULL);
    if (!month.equals(range)) {
      add(
          Kind.BUSIEST_MONTH,
          name,
          phrases.text("busiest-month"),
          month.days(),
          stats.activeDays() < 2);
    }
  }

  private void addBusiestWeekday(Statistics stats) {
    if (range.length() >= DAYS_FOR_A_WEEKDAY) {
      List<LocalDate> days = new ArrayList<>(range.days());
      days.removeIf(day -> day.getDayOfWeek() != stats.busiestWeekday());
      boolean isChance = stats.activeDays() < ACTIVE_DAYS_FOR_A_WEEKDAY;
      String name = phrases.notation().weekday(stats.busiestWeekday(), TextStyle.FULL);
      add(Kind.BUSIEST_WEEKDAY, name, phrases.text("busiest-weekday"), days, isChance);
    }
  }

  private void addBusiestYear() {
    if (range.years().size() > 1) {
      List<DateRange> years = calendar.activeYears();
      DateRange busiest = Collections.max(years, Comparator.comparing(calendar::total));
      String name = phrases.notation().year(busiest.first().getYear());
      boolean isPlain = years.size() < YEARS_FOR_A_BUSIEST;
      add(Kind.BUSIEST_YEAR, name, phrases.text("busiest-year"), busiest.days(), isPlain);
    }
  }

  private void addAuthorship(Authorship authorship) {
    int people = authorship.people().isEmpty() ? 0 : authorship.count(range);
    if (people > 0) {
      String noun = phrases.counted(people, "people");
      add(Kind.PEOPLE, phrases.number(people), noun, List.of(), people == 1);
    }
    LocalDate start = authorship.projectStart();
    if (start != null && !start.isAfter(range.last())) {
      long months = ChronoUnit.MONTHS.between(start, range.last().plusDays(1));
      String age =
          months < MONTHS_TOLD_SINGLY
              ? phrases.counted(months, "months")
              : phrases.counted(months / 12, "years");
      List<LocalDate> days = range.contains(start) ? List.of(start) : List.of();
      add(
          Kind.AGE,
          age,
          phrases.text("since", "date", phrases.notation().monthAndYear(start)),
          days,
          months < 2);
    }
  }

  /** The named part that gained most, by its amount. */
  private void addRise(Calendar earlier) {
    Parts parts = calendar.parts();
    Parts before = earlier.parts();
    if (parts == null || before == null) {
      return;
    }
    Amount most = Amount.ZERO;
    for (Part part : parts.all()) {
      Amount gain = part.total().minus(before.total(part.name()));
      if (!part.isOther() && gain.exceeds(most)) {
        most = gain;
        String value = phrases.part(parts.key(), part.name()) + " +" + phrases.total(gain);
        all.put(
            Kind.ROSE_MOST,
            new Fact(
                Kind.ROSE_MOST, value, phrases.text("rose-most"), List.of(), part.name(), false));
      }
    }
  }
}
