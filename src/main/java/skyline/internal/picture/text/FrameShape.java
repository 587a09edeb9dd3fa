package skyline.internal.picture.text;

/** The kinds of frame that call for different arrangements, from narrow to wide. */
public enum FrameShape {
  UPRIGHT,
  SQUARE,
  LANDSCAPE,
  BANNER,
  THIN;

  /** The aspects at which one kind gives way to the next. */
  private static final double[] LIMITS = {0.78, 1.3, 2.3, 4.2};

  public static FrameShape of(int width, int height) {
    int index = 0;
    while (index < LIMITS.length && width >= LIMITS[index] * height) {
      index++;
    }
    return values()[index];
  }

  public boolean isAtLeast(FrameShape other) {
    return compareTo(other) >= 0;
  }
}
