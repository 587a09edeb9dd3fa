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
}
