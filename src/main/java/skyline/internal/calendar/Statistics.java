package skyline.internal.calendar;

import java.time.DayOfWeek;
import java.time.LocalDate;

/**
 * A calendar's headline numbers. Of equal days, streaks, months or weekdays, the earliest counts.
 *
 * @param longestStreakStart the range's first day where there is no streak
 * @param finalStreak the streak that reaches the last day, or the day before, since a streak is not
 *     broken until its day is over
 */
public record Statistics(
    long total,
    int activeDays,
    LocalDate bestDay,
    int bestCount,
    int longestStreak,
    LocalDate longestStreakStart,
    int finalStreak,
    DateRange busiestMonth,
    DayOfWeek busiestWeekday) {

  public static Statistics of(Calendar calendar) {
    DateRange range = calendar.range();
    LocalDate bestDay = range.first();
    LocalDate streakStart = range.first();
    LocalDate inBusiestMonth = range.first();
    int active = 0;
    int streak = 0;
    int longest = 0;
    int finalStreak = 0;
    long monthTotal = 0;
    long mostInMonth = 0;
    long[] weekdayTotals = new long[7];
    for (LocalDate day : range.days()) {
      int count = calendar.count(day);
      active += Integer.signum(count);
      finalStreak = streak + Integer.signum(count);
      streak = count > 0 ? streak + 1 : 0;
      if (streak > longest) {
        longest = streak;
        streakStart = day.minusDays(streak - 1);
      }
      if (count > calendar.count(bestDay)) {
        bestDay = day;
      }
      monthTotal = count + (day.getDayOfMonth() == 1 ? 0 : monthTotal);
      if (monthTotal > mostInMonth) {
        mostInMonth = monthTotal;
        inBusiestMonth = day;
      }
      weekdayTotals[day.getDayOfWeek().getValue() - 1] += count;
    }
    return new Statistics(
        calendar.total(),
        active,
        bestDay,
        calendar.count(bestDay),
        longest,
        streakStart,
        finalStreak,
        monthOf(inBusiestMonth).overlap(range).orElseThrow(),
        DayOfWeek.of(indexOfLargest(weekdayTotals) + 1));
  }

  private static DateRange monthOf(LocalDate day) {
    return new DateRange(day.withDayOfMonth(1), day.withDayOfMonth(day.lengthOfMonth()));
  }

  private static int indexOfLargest(long[] totals) {
    int largest = 0;
    for (int i = 1; i < totals.length; i++) {
      if (totals[i] > totals[largest]) {
        largest = i;
      }
    }
    return largest;
  }
}
