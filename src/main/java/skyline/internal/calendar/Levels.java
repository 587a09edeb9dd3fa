package skyline.internal.calendar;

import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * The profile's four colour levels: equal bands up to the highest count that is no outlier.
 *
 * <p>GitHub does not publish its rule. This one was fitted to real calendars, in which only the
 * year's first three outlying counts are set aside, not its three highest.
 */
public record Levels(int top) {
  private static final double OUTLYING_DEVIATIONS = 3.78;
  private static final int MOST_OUTLIERS = 3;
  private static final int DAYS_ON_A_PROFILE = 54 * 7;

  /** A calendar of several years takes the bands of its busiest, so all share one scale. */
  public static Levels of(Calendar calendar) {
    DateRange range = calendar.range();
    int top = 1;
    for (DateRange year : range.length() <= DAYS_ON_A_PROFILE ? List.of(range) : range.years()) {
      top = Math.max(top, highestUsualCount(calendar, year));
    }
    return new Levels(top);
  }

  private static int highestUsualCount(Calendar calendar, DateRange year) {
    int[] counts = new int[year.length()];
    for (int i = 0; i < counts.length; i++) {
      counts[i] = calendar.count(year.first().plusDays(i));
    }
    double limit = outlierLimit(counts);
    Set<Integer> outliers = new HashSet<>();
    int usual = 0;
    int highest = 0;
    for (int count : counts) {
      if (count > limit && outliers.size() < MOST_OUTLIERS) {
        outliers.add(count);
      }
      usual = outliers.contains(count) ? usual : Math.max(usual, count);
      highest = Math.max(highest, count);
    }
    // In a nearly idle year every active day stands out, and then none is an outlier.
    return usual > 0 ? usual : highest;
  }

  private static double outlierLimit(int[] counts) {
    double sum = 0;
    for (int count : counts) {
      sum += count;
    }
    double mean = sum / counts.length;
    double squares = 0;
    for (int count : counts) {
      squares += (count - mean) * (count - mean);
    }
    return mean + OUTLYING_DEVIATIONS * Math.sqrt(squares / Math.max(1, counts.length - 1));
  }

  /** 0 for an idle day, else 1 to 4. */
  public int level(int count) {
    return (int) Math.min(4, (4L * count + top - 1) / top);
  }
}
