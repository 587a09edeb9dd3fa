package skyline.internal.calendar;

/** How an amount differs from an earlier one. */
public record Change(Amount before, Amount now) {
  /** 1 for a rise, -1 for a fall, and else 0. */
  public int direction() {
    return Integer.signum(now.compareTo(before));
  }

  /** With no sign. */
  public Amount size() {
    return direction() < 0 ? before.minus(now) : now.minus(before);
  }

  /** As in "38%", with no sign. A base of zero has no percentage, so there it is the amount. */
  public String figure() {
    return before.isZero() ? Wording.total(size()) : Wording.percent(size().shareOf(before));
  }

  /** As in "up 38%". */
  public String words() {
    return direction() == 0 ? "no change" : (direction() > 0 ? "up " : "down ") + figure();
  }
}
