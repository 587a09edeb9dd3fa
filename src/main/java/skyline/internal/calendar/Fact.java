package skyline.internal.calendar;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/**
 * One thing worth saying about a calendar, in words.
 *
 * @param value as in "38 days"
 * @param caption as in "longest streak"
 * @param days the days that it is about, in order
 */
public record Fact(Kind kind, String value, String caption, List<LocalDate> days) {
  /** Fewer days than this give each weekday a single turn, which makes no habit. */
  private static final int DAYS_FOR_A_WEEKDAY = 14;

  /** In the order in which facts are listed. */
  public enum Kind {
    BEST_DAY,
    ACTIVE_DAYS,
    LONGEST_STREAK,
    CURRENT_STREAK,
    BUSIEST_MONTH,
    BUSIEST_WEEKDAY
  }

  /** The facts that mean something: an empty calendar has no best day, nor one month a busiest. */
  public static List<Fact> of(Calendar calendar, Statistics stats) {
    DateRange range = calendar.range();
    List<LocalDate> active = new ArrayList<>(range.days());
    active.removeIf(day -> calendar.count(day).isZero());
    boolean any = !active.isEmpty();
    List<Fact> facts = new ArrayList<>();
    if (any) {
      String best = calendar.unit().briefly(stats.bestCount());
      LocalDate day = stats.bestDay();
      facts.add(new Fact(Kind.BEST_DAY, best, "best day, " + Wording.date(day), List.of(day)));
    }
    String noun = stats.activeDays() == 1 ? "active day" : "active days";
    facts.add(new Fact(Kind.ACTIVE_DAYS, Wording.number(active.size()), noun, List.copyOf(active)));
    facts.add(
        streak(Kind.LONGEST_STREAK, "longest", stats.longestStreakStart(), stats.longestStreak()));
    if (stats.currentStreak() > 0) {
      LocalDate start = active.get(active.size() - stats.currentStreak());
      facts.add(streak(Kind.CURRENT_STREAK, "current", start, stats.currentStreak()));
    }
    if (any && !stats.busiestMonth().equals(range)) {
      facts.add(busiestMonth(stats.busiestMonth(), range));
    }
    if (any && range.length() >= DAYS_FOR_A_WEEKDAY) {
      List<LocalDate> days = new ArrayList<>(range.days());
      days.removeIf(day -> day.getDayOfWeek() != stats.busiestWeekday());
      String weekday = name(stats.busiestWeekday());
      facts.add(new Fact(Kind.BUSIEST_WEEKDAY, weekday, "busiest weekday", List.copyOf(days)));
    }
    return List.copyOf(facts);
  }

  private static Fact streak(Kind kind, String which, LocalDate start, int length) {
    List<LocalDate> days =
        length == 0 ? List.of() : new DateRange(start, start.plusDays(length - 1)).days();
    return new Fact(kind, Wording.counted(length, "day"), which + " streak", days);
  }

  /** With its year, where the range holds another month of that name. */
  private static Fact busiestMonth(DateRange month, DateRange range) {
    LocalDate first = month.first().withDayOfMonth(1);
    boolean repeats =
        range.contains(first.plusYears(1)) || range.contains(first.minusMonths(11).minusDays(1));
    String name = repeats ? Caption.monthAndYear(first) : name(first.getMonth());
    return new Fact(Kind.BUSIEST_MONTH, name, "busiest month", month.days());
  }

  private static String name(Enum<?> monthOrWeekday) {
    String name = monthOrWeekday.name();
    return name.charAt(0) + name.substring(1).toLowerCase(Locale.ROOT);
  }
}
