package skyline.internal.picture;

/** A rectangle in pixels from a picture's bottom left corner. */
public record Box(double left, double bottom, double right, double top) {
  public double width() {
    return right - left;
  }

  public double height() {
    return top - bottom;
  }

  /** Larger by that much on every side. */
  public Box padded(double by) {
    return new Box(left - by, bottom - by, right + by, top + by);
  }
}
