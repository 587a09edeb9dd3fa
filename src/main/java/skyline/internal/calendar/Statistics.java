package skyline.internal.calendar;

import java.time.DayOfWeek;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * A calendar's headline numbers. Of equal days, streaks, months or weekdays, the earliest counts.
 *
 * @param longestStreakStart the range's first day where there is no streak
 * @param currentStreak the streak that reaches the user's today, or the day before, since a streak
 *     is not broken until its day is over
 */
public record Statistics(
    Amount total,
    int activeDays,
    LocalDate bestDay,
    Amount bestCount,
    int longestStreak,
    LocalDate longestStreakStart,
    int currentStreak,
    DateRange busiestMonth,
    DayOfWeek busiestWeekday) {

  public static Statistics of(Calendar calendar) {
    DateRange range = calendar.range();
    LocalDate today = calendar.today();
    LocalDate bestDay = range.first();
    LocalDate streakStart = range.first();
    LocalDate inBusiestMonth = range.first();
    int active = 0;
    int streak = 0;
    int longest = 0;
    int current = 0;
    Amount monthTotal = Amount.ZERO;
    Amount mostInMonth = Amount.ZERO;
    List<Amount> weekdays = new ArrayList<>(Collections.nCopies(7, Amount.ZERO));
    for (LocalDate day : range.days()) {
      Amount count = calendar.count(day);
      streak = count.isZero() ? 0 : streak + 1;
      active += Integer.signum(streak);
      if (streak > 0 && today != null && !day.plusDays(1).isBefore(today)) {
        current = streak;
      }
      if (streak > longest) {
        longest = streak;
        streakStart = day.minusDays(streak - 1);
      }
      if (count.exceeds(calendar.count(bestDay))) {
        bestDay = day;
      }
      monthTotal = day.getDayOfMonth() == 1 ? count : monthTotal.plus(count);
      if (monthTotal.exceeds(mostInMonth)) {
        mostInMonth = monthTotal;
        inBusiestMonth = day;
      }
      int weekday = day.getDayOfWeek().getValue() - 1;
      weekdays.set(weekday, weekdays.get(weekday).plus(count));
    }
    return new Statistics(
        calendar.total(),
        active,
        bestDay,
        calendar.count(bestDay),
        longest,
        streakStart,
        current,
        monthOf(inBusiestMonth).overlap(range).orElseThrow(),
        DayOfWeek.of(weekdays.indexOf(Collections.max(weekdays)) + 1));
  }

  private static DateRange monthOf(LocalDate day) {
    return new DateRange(day.withDayOfMonth(1), day.withDayOfMonth(day.lengthOfMonth()));
  }
}
