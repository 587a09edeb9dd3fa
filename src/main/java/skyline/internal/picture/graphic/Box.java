package skyline.internal.picture.graphic;

/** A rectangle in pixels from a picture's bottom left corner. */
public record Box(double left, double bottom, double right, double top) {
  public double width() {
    return right - left;
  }

  public double height() {
    return top - bottom;
  }

  public Box union(Box other) {
    return new Box(
        Math.min(left, other.left),
        Math.min(bottom, other.bottom),
        Math.max(right, other.right),
        Math.max(top, other.top));
  }

  public boolean overlaps(Box other) {
    return left < other.right && other.left < right && bottom < other.top && other.bottom < top;
  }

  public boolean contains(double x, double y) {
    return left <= x && x <= right && bottom <= y && y <= top;
  }

  /** Larger by that much on every side. */
  public Box padded(double by) {
    return new Box(left - by, bottom - by, right + by, top + by);
  }
}
