package skyline.internal.calendar;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;

/** An amount as it is shown. It is rounded nowhere else. */
final class Rounding {
  private static final int LEAST_SHOWN_WHOLE = 10_000;

  private Rounding() {}

  /** A fraction has one decimal below 10,000, and two digits below 1. */
  static BigDecimal ofTotal(Amount total) {
    return rounded(total, 1);
  }

  /** As {@link #ofTotal}, with a second decimal below 10. */
  static BigDecimal ofColumn(Amount count) {
    return rounded(count, count.whole() < 10 ? 2 : 1);
  }

  private static BigDecimal rounded(Amount amount, int decimals) {
    if (amount.isWhole()) {
      return amount.exact();
    }
    BigDecimal shown = amount.exact().setScale(decimals, RoundingMode.HALF_UP);
    if (amount.whole() == 0) {
      return amount.exact().round(new MathContext(2)).stripTrailingZeros();
    }
    // Three times twenty minutes is an hour, though each is cut off at its ninth decimal.
    boolean isAllButWhole = Math.abs(amount.toDouble() - Math.rint(amount.toDouble())) < 1e-6;
    if (isAllButWhole || shown.longValue() >= LEAST_SHOWN_WHOLE) {
      return amount.exact().setScale(0, RoundingMode.HALF_UP);
    }
    return shown.setScale(
        Math.max(1, shown.stripTrailingZeros().scale()), RoundingMode.UNNECESSARY);
  }
}
