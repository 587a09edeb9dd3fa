package skyline.internal.calendar;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Collection;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A number that is exact to nine decimals, so that sums lose nothing.
 *
 * @param whole rounded down, which for a negative amount is away from zero
 * @param billionths from 0 to below a billion
 */
public record Amount(long whole, int billionths) implements Comparable<Amount> {
  public static final Amount ZERO = new Amount(0, 0);
  public static final Amount ONE = new Amount(1, 0);

  /** The most that one day may hold. */
  public static final Amount MOST = of(Integer.MAX_VALUE);

  public static final int DECIMALS = 9;
  private static final int BILLION = 1_000_000_000;

  public static Amount of(long whole) {
    return new Amount(whole, 0);
  }

  /** Rounded to nine decimals. Its whole part must fit a long. */
  public static Amount of(BigDecimal number) {
    BigDecimal rounded = number.setScale(DECIMALS, RoundingMode.HALF_UP);
    BigDecimal whole = rounded.setScale(0, RoundingMode.FLOOR);
    return new Amount(
        whole.longValueExact(), rounded.subtract(whole).movePointRight(DECIMALS).intValue());
  }

  /** For digits of zero or more, of which the last nine at most are decimals. */
  public static Amount of(long digits, int decimals) {
    long one = 1;
    for (int i = 0; i < decimals; i++) {
      one *= 10;
    }
    return new Amount(digits / one, (int) (digits % one * (BILLION / one)));
  }

  public static <T> Amount sum(Collection<T> things, Function<T, Amount> amountOf) {
    Amount sum = ZERO;
    for (T thing : things) {
      sum = sum.plus(amountOf.apply(thing));
    }
    return sum;
  }

  public Amount plus(Amount other) {
    if (isZero() || other.isZero()) {
      return isZero() ? other : this;
    }
    int sum = billionths + other.billionths;
    return new Amount(whole + other.whole + sum / BILLION, sum % BILLION);
  }

  public Amount minus(Amount other) {
    int left = billionths - other.billionths;
    return new Amount(whole - other.whole - (left < 0 ? 1 : 0), Math.floorMod(left, BILLION));
  }

  /** Multiplied by {@code times / per}, and rounded to nine decimals. */
  public Amount scaled(long times, long per) {
    return of(
        exact()
            .multiply(BigDecimal.valueOf(times))
            .divide(BigDecimal.valueOf(per), DECIMALS, RoundingMode.HALF_UP));
  }

  /** How many of {@code steps} equal steps up to {@code top} reach this amount; at most all. */
  public int stepsOf(int steps, Amount top) {
    return exact()
        .multiply(BigDecimal.valueOf(steps))
        .divide(top.exact(), 0, RoundingMode.CEILING)
        .min(BigDecimal.valueOf(steps))
        .intValue();
  }

  /** From 0 to 1, and 0 of nothing. */
  public double shareOf(Amount total) {
    return total.isZero() ? 0 : toDouble() / total.toDouble();
  }

  public Amount max(Amount other) {
    return other.exceeds(this) ? other : this;
  }

  public boolean exceeds(Amount other) {
    return compareTo(other) > 0;
  }

  public boolean isZero() {
    return whole == 0 && billionths == 0;
  }

  public boolean isNegative() {
    return whole < 0;
  }

  public boolean isWhole() {
    return billionths == 0;
  }

  public double toDouble() {
    return whole + (double) billionths / BILLION;
  }

  /** With no zeros after its last decimal, and no decimals if it is whole. */
  public BigDecimal exact() {
    return isWhole()
        ? BigDecimal.valueOf(whole)
        : BigDecimal.valueOf(billionths, DECIMALS)
            .stripTrailingZeros()
            .add(BigDecimal.valueOf(whole));
  }

  @Override
  public int compareTo(Amount other) {
    return whole == other.whole
        ? Integer.compare(billionths, other.billionths)
        : Long.compare(whole, other.whole);
  }

  // A record's own versions of these two are linked on first use, which delays every start.
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Amount amount && compareTo(amount) == 0;
  }

  @Override
  public int hashCode() {
    return 31 * Long.hashCode(whole) + billionths;
  }

  /** As a saved file has it: every digit, and no exponent. */
  @Override
  public String toString() {
    return isWhole() ? Long.toString(whole) : exact().toPlainString();
  }
}
