package skyline.internal.output;

/** A picture's size in pixels. */
public record Size(int width, int height) {
  public static final int LONGEST_SIDE = 16_384;
}
