package skyline.internal.picture;

/** Scales a city's picture about the frame's bottom left corner, then moves it by some pixels. */
record CityPlacement(double scale, double right, double up) {
  static final CityPlacement UNMOVED = new CityPlacement(1, 0, 0);

  double x(double x) {
    return scale * x + right;
  }

  double y(double y) {
    return scale * y + up;
  }

  /** The placed hull's highest point between two verticals of the picture. */
  double top(Hull hull, double from, double to) {
    return y(hull.top((from - right) / scale, (to - right) / scale));
  }

  double bottom(Hull hull, double from, double to) {
    return y(hull.bottom((from - right) / scale, (to - right) / scale));
  }
}
