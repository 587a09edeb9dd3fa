package skyline.internal.calendar;

import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * The profile's four colour levels: equal bands up to the highest count that is no outlier.
 *
 * <p>GitHub does not publish its rule. This one was fitted to real calendars, in which only the
 * year's first three outlying counts are set aside, not its three highest.
 */
public record Levels(Amount top) {
  private static final double OUTLYING_DEVIATIONS = 3.78;
  private static final int MOST_OUTLIERS = 3;
  private static final int DAYS_ON_A_PROFILE = 54 * 7;

  /** A calendar of several years takes the bands of its busiest, so all share one scale. */
  public static Levels of(Calendar calendar) {
    DateRange range = calendar.range();
    Amount top = Amount.ZERO;
    for (DateRange year : range.length() <= DAYS_ON_A_PROFILE ? List.of(range) : range.years()) {
      top = top.max(highestUsualCount(year.days().stream().map(calendar::count).toList()));
    }
    return new Levels(top);
  }

  private static Amount highestUsualCount(List<Amount> counts) {
    double limit = outlierLimit(counts);
    Set<Amount> outliers = new HashSet<>();
    Amount usual = Amount.ZERO;
    for (Amount count : counts) {
      if (count.toDouble() > limit && outliers.size() < MOST_OUTLIERS) {
        outliers.add(count);
      }
      usual = outliers.contains(count) ? usual : usual.max(count);
    }
    // In a nearly idle year every active day stands out, and then none is an outlier.
    return usual.isZero() ? Collections.max(counts) : usual;
  }

  private static double outlierLimit(List<Amount> counts) {
    double mean = Amount.sum(counts, count -> count).toDouble() / counts.size();
    double squares = 0;
    for (Amount count : counts) {
      squares += (count.toDouble() - mean) * (count.toDouble() - mean);
    }
    return mean + OUTLYING_DEVIATIONS * Math.sqrt(squares / Math.max(1, counts.size() - 1));
  }

  /** 0 for an idle day, else 1 to 4. */
  public int level(Amount count) {
    return count.isZero() ? 0 : count.stepsOf(4, top);
  }
}
