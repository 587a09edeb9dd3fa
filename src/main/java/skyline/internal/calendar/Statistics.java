package skyline.internal.calendar;

import java.time.LocalDate;

/** A calendar's headline numbers. Of equal best days, the earliest counts. */
public record Statistics(
    long total, int activeDays, LocalDate bestDay, int bestCount, int longestStreak) {
  public static Statistics of(Calendar calendar) {
    LocalDate bestDay = calendar.range().first();
    int active = 0;
    int streak = 0;
    int longest = 0;
    for (LocalDate day : calendar.range().days()) {
      int count = calendar.count(day);
      active += Integer.signum(count);
      streak = count > 0 ? streak + 1 : 0;
      longest = Math.max(longest, streak);
      if (count > calendar.count(bestDay)) {
        bestDay = day;
      }
    }
    return new Statistics(calendar.total(), active, bestDay, calendar.count(bestDay), longest);
  }
}
