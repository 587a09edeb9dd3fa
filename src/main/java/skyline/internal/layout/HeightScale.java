package skyline.internal.layout;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import skyline.internal.calendar.Amount;
import skyline.internal.job.value.Scale;

/** Turns a day's count into its column's height. */
final class HeightScale {
  /** On the automatic scale, so that one contribution is three printed layers. */
  private static final double STEP_MM = 0.6;

  /** On the exact scales, so that an active day is still one printed layer. */
  private static final double LOWEST_MM = 0.2;

  /** The share of the height that ordinary days keep, however large the largest is. */
  private static final double ORDINARY_SHARE = 0.7;

  /** The share of the height given by rank, which keeps close counts apart. */
  private static final double RANK_SHARE = 0.05;

  private final Scale scale;
  private final boolean fixedTop;
  private final double fullHeightMm;
  private final double[] distinctCounts;
  private final double top;
  private final double largestOrdinary;

  /** Takes the amounts above zero. */
  HeightScale(
      List<Amount> activeCounts, Scale scale, @Nullable Amount maxCount, double fullHeightMm) {
    double[] counts = new double[Math.max(1, activeCounts.size())];
    Arrays.setAll(counts, i -> activeCounts.isEmpty() ? 1 : activeCounts.get(i).toDouble());
    Arrays.sort(counts);
    int last = counts.length - 1;
    this.scale = scale;
    this.fullHeightMm = fullHeightMm;
    fixedTop = maxCount != null;
    top = maxCount != null ? maxCount.toDouble() : counts[last];
    distinctCounts = Arrays.stream(counts).distinct().toArray();
    largestOrdinary = Math.min(counts[last * 95 / 100], 5.0 * counts[last / 2]);
  }

  double heightMm(Amount amount) {
    if (amount.isZero()) {
      return 0;
    }
    double count = amount.toDouble();
    double capped = Math.min(count, top);
    double stepShare = Math.min(STEP_MM / fullHeightMm, 0.6);
    double share =
        switch (scale) {
          case LINEAR -> capped / top;
          case SQRT -> Math.sqrt(capped / top);
          case LOG -> Math.log1p(capped) / Math.log1p(top);
          // With a fixed top, two people's cities are compared, so the curve must not follow the
          // data.
          case AUTO ->
              stepShare + (1 - stepShare) * (fixedTop ? Math.sqrt(capped / top) : fitted(count));
        };
    return Math.max(LOWEST_MM, share * fullHeightMm);
  }

  /** Linear over the ordinary days, and logarithmic above them where the rest would not fit. */
  private double fitted(double count) {
    double share;
    if (largestOrdinary / top >= ORDINARY_SHARE) {
      share = count / top;
    } else if (count <= largestOrdinary) {
      share = ORDINARY_SHARE * count / largestOrdinary;
    } else {
      double beyond = Math.log(count / largestOrdinary) / Math.log(top / largestOrdinary);
      share = ORDINARY_SHARE + (1 - ORDINARY_SHARE) * beyond;
    }
    double rank = (Arrays.binarySearch(distinctCounts, count) + 1.0) / distinctCounts.length;
    return (1 - RANK_SHARE) * share + RANK_SHARE * rank;
  }
}
